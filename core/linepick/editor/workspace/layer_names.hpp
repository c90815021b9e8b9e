// Converts between layers and the names by which the user knows them.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// Returns the layer's name, or "parent / name" for a sublayer.
std::string full_layer_name(const Drawing& drawing, std::size_t id);

// Returns the layers that have this name or full name, from the bottom up. If none matches exactly,
// it ignores case and surrounding spaces. If there is still none, it throws an Error that lists
// some of the names.
std::vector<LayerId> layers_named(const Drawing& drawing, std::string_view name);

// Returns the layer that the file's reader added to hold shapes that the file hides, if there is
// one. `source` may be null.
std::optional<LayerId> layer_of_hidden_shapes(const Source* source, const Drawing& drawing);

}  // namespace linepick
