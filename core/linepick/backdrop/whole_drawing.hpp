// A drawing's lines over its backdrop, as one SVG.
//
// This is the way out when the changes cannot be made in the file itself, and what a recovery copy
// then is. It depends on no patching, so the backdrop is as it was when the file was opened.
#pragma once

#include <linepick/io/loss_report.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// The source may be null.
LossReport write_svg_with_backdrop(const Drawing& drawing, const Source* source, Output& out);

}  // namespace linepick
