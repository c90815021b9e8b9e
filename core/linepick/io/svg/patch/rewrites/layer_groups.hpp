// Makes a drawing's changes to its layers in the groups that stand for them.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// The origin of a layer that stays out of the file.
inline constexpr LayerId unwritten_layer = UINT16_MAX;

// As `layer_origins`, but a layer with neither a group nor a line in the source is a new one, once
// there is more to say of it. A file with no shapes has one, and so may a shape that draws nothing.
LayerOrigins svg_layer_origins(const Source& source, const Drawing& drawing);

// The source's bytes with a group for each layer that has come to need one, if any has. The new
// layers' groups are empty, and come last.
std::optional<std::string> add_layer_groups(const Source& source, const Drawing& drawing,
                                            const LayerOrigins& origins);
// What the origins are in a source that has been read again with the same lines.
LayerOrigins remap_layer_origins(const Source& again, const Source& source, LayerOrigins origins);

void set_layer_name(ElementDraft& group, const Layer& layer);

}  // namespace linepick::svg
