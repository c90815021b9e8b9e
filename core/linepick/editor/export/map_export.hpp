// Exports any drawing as a map for tabletop games, in the Universal VTT format: its walls, measured
// in grid squares, over a picture that covers a whole number of squares. The picture is the
// drawing's underlay (an image placed beneath the lines) if it has one. Otherwise it shows the
// drawing itself.
#pragma once

#include <optional>
#include <string>

#include <linepick/editor/export/export_formats.hpp>

namespace linepick {

struct MapSize {
  std::optional<double> square{};  // its side in the drawing's unit; by default `usual_square_of`
  // The number of pixels along a square's side. With 0, an underlay keeps its resolution, and other
  // maps get up to 100.
  int pixels = 0;
};

// Returns 1 for a small drawing with no unit. Otherwise it returns the grid's spacing or, failing
// that, a round length that gives a few dozen squares.
double usual_square_of(const Drawing& drawing);

// Returns "48 x 27 squares of 5 ft and 100 pixels: 4800 x 2700 in all". Throws an Error if the
// picture would be too large.
std::string describe_map(const Drawing& drawing, const MapSize& size);

// This is `ExportFormat::paint` for maps.
FileWriter paint_map(const Drawing& drawing, const ExportOptions& options,
                     const RenderImage& render_image);

}  // namespace linepick
