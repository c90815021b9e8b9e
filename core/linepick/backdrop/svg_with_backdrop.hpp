// Writes one new SVG file that has a drawing together with the backdrop (the text and
// pictures) of its source, the file that it was opened from.
//
// This is the fallback, for saves and for recovery copies, when the edits cannot be patched into
// the source. It depends on no patching, so the backdrop is as it was when the file was opened.
#pragma once

#include <linepick/io/loss_report.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// With a null source, or one that has no backdrop, this is the same as `write_svg`.
LossReport write_svg_with_backdrop(const Drawing& drawing, const Source* source, Output& out);

}  // namespace linepick
