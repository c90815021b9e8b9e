// Scales and centres a whole drawing to fit a sheet of paper.
#pragma once

#include <optional>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// The lengths are in millimetres.
struct PaperLayout {
  Point size;
  double margin = 0;
  bool fits_content = true;  // whether texts, pictures and annotations count towards the fit
};

struct LayoutResult {
  Edit edit;
  double scale = 1;  // the lines' new physical size divided by the old one
  Point size{};      // of the lines' new bounding box, in millimetres
};

// Converts the drawing to millimetres, makes the paper its page, and scales the centre lines of all
// its layers uniformly to just fit inside the margins. Widths and dashes keep their physical size.
//
// The lines on `ignored_layer`, such as a file's invisible shapes, move with the rest but do not
// count towards the fit. A path there that filled the old page is stretched to fill the new one.
LayoutResult lay_out(const Drawing& drawing, const PaperLayout& paper,
                     std::optional<LayerId> ignored_layer = {});

}  // namespace linepick
