// SVG, the native format: what is written here is read back exactly. See docs/formats.md.
//
//   xml/         XML readers, the tokenizer, and editing of one start tag
//   dom/         the element tree, its vocabulary, and the grammars of attribute values
//   css/         selectors, the cascade and computed styles
//   shapes/      path data and basic shapes, as outlines
//   extensions/  the `linepick:` attributes that hold what SVG cannot, read and written
//   reading/     from the tree to a drawing
//   writing/     which elements and attributes a drawing needs, and the writer of fresh files
//   patch/       saving in place: the same decisions, applied to the source's own text
#pragma once

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// If `map` is given, it is filled in with which bytes drew which lines, for `patch_svg`.
ReadResult read_svg(std::string_view bytes, const ReadOptions& options = {},
                    SourceMap* map = nullptr);
LossReport write_svg(const Drawing& drawing, Output& out);
// Returns the bytes of the source, the file as it was opened, with the drawing's edits patched in.
PatchResult patch_svg(const Source& source, const Drawing& drawing, const Progress& progress);
// Returns the source with its style sheet copied into its elements, and with no transform or clip
// that is measured by an element's own box. It returns nothing if the source has none of those.
std::optional<std::string> simplify_svg(const Source& source);
// Makes a valid file of the first bytes of one, by closing the elements that are still open.
void close_truncated_svg(std::string& start, const Progress& progress);

// Writes plain groups for the layers, at a size that other programs paste correctly.
LossReport write_svg_for_pasting(const Drawing& drawing, Output& out);

}  // namespace linepick
