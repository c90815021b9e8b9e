// Rewrites the source so that each layer that needs a group has one.
//
// A layer needs a group if it is new. So does one whose shapes stand loose in the file, once it is
// renamed, hidden or reordered. layer_patch.hpp then makes those changes in the groups.
//
// The "source" is the file as it was opened. A layer's "origin" is its id in the source, and is
// absent for a new layer.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// This is the origin of a layer that need not be in the file at all.
inline constexpr LayerId unwritten_layer = UINT16_MAX;

// Works as `layer_origins` does, except for a source layer with neither a group nor a line, such as
// the only layer of an empty file. That counts as new if it has changed or needs a group for its
// lines, and is otherwise `unwritten_layer`.
LayerOrigins svg_layer_origins(const Source& source, const Drawing& drawing);

// Returns the source's bytes with the groups added, or nothing if none is needed. The groups of new
// layers are empty, and come last.
std::optional<std::string> add_layer_groups(const Source& source, const Drawing& drawing,
                                            const LayerOrigins& origins);
// Translates the origins into the layers of `reread`, which is the source after a rewrite. Throws
// an Error if the rewrite did not keep the lines and the empty layers.
LayerOrigins remap_layer_origins(const Source& reread, const Source& source, LayerOrigins origins);

void set_layer_name(ElementDraft& group, const Layer& layer);

}  // namespace linepick::svg
