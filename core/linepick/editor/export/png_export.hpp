// How large an exported picture is to be.
#pragma once

#include <string>
#include <vector>

#include <linepick/editor/image_request.hpp>

namespace linepick {

struct PngSize {
  double longer_side = 2000;
  std::optional<double> pixels_per_unit{};  // overrules that
  std::optional<double> dpi{};              // that it is to be printed at
};

// "2000" for the longer side, "10/mm" or "10 px/mm", or a scale on paper: "1:50", "1:50 at 150
// dpi". Throws an Error that says what would do.
PngSize parse_png_size(std::string_view text, Unit unit);
// One of each kind that suits the drawing.
std::vector<std::string> example_png_sizes(const Drawing& drawing);

struct PngOptions {
  PngSize size{};
  bool with_backdrop = false;
  bool with_grid = false;
};

// Of the page, or else of all that is shown. It refers to the drawing. Its framing throws an Error
// if that takes too many pixels.
ImageRequest image_request_for(const Drawing& drawing, const Source* source,
                               const PngOptions& choices);
void check_png_size(Point pixels);

}  // namespace linepick
