// SVG, the native format: what is written here is read back exactly. See docs/formats.md.
#pragma once

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

ReadResult read_svg(std::string_view bytes, const ReadOptions& options = {},
                    SourceMap* map = nullptr);
LossReport write_svg(const Drawing& drawing, Output& out);
PatchResult patch_svg(const Source& source, const Drawing& drawing, const Progress& progress);
// The source with its style sheet written into its elements, and with no transform or clip that is
// measured by an element's own box. Absent if it has none of those.
std::optional<std::string> simplify_svg(const Source& source);

// As `write_svg`, with that markup under the lines. The prologue declares the entities that it
// uses.
LossReport write_svg_over(std::string_view prologue, std::string_view markup,
                          const Drawing& drawing, Output& out);

// With plain groups for layers, and at a size that other programs paste right.
LossReport write_svg_for_pasting(const Drawing& drawing, Output& out);

}  // namespace linepick
