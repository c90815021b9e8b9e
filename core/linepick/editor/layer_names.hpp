// Layers as the user sees and names them.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// A sublayer is "parent / name".
std::string full_layer_name(const Drawing& drawing, std::size_t id);

// Those with that name or full name, bottom first. Letter case counts only if that finds any.
// Throws an Error, which lists some of the names, if there is none.
std::vector<LayerId> layers_named(const Drawing& drawing, std::string_view name);

// The one that a reader made, for what the file itself does not show. `source` may be null.
std::optional<LayerId> layer_of_hidden_shapes(const Source* source, const Drawing& drawing);

}  // namespace linepick
