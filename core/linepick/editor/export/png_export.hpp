// Exports a drawing as a PNG, and works out its size in pixels from what the user typed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <linepick/editor/export/export_formats.hpp>

namespace linepick {

struct PngSize {
  double longer_side = 2000;                // in pixels
  std::optional<double> pixels_per_unit{};  // if present, it overrules `longer_side`
  std::optional<double> dpi{};              // the print resolution to record in the file
};

// Takes the longer side ("2000"), pixels per length ("10/mm", "10 px/mm"), or a scale on paper
// ("1:50", "1:50 at 150 dpi"). Throws an Error that gives examples.
PngSize parse_png_size(std::string_view text, Unit unit);
// Returns an example of each of those forms, with numbers that suit the drawing.
std::vector<std::string> example_png_sizes(const Drawing& drawing);
// Throws an Error if a picture of that size would be too large.
void check_png_size(Point pixels);

struct PngOptions {
  PngSize size{};
  // Shows the underlay, which is a picture that was placed beneath the lines for tracing.
  bool with_underlay = false;
  bool with_grid = false;
};

// Returns what the renderer needs to paint the PNG. It frames the page or, with no page, all that
// is visible. Throws an Error if the picture would be too large.
ImageRequest image_request_for(const Drawing& drawing, const PngOptions& options);

// This is `ExportFormat::paint` for PNG.
FileWriter paint_png(const Drawing& drawing, const ExportOptions& options,
                     const RenderImage& render_image);

}  // namespace linepick
