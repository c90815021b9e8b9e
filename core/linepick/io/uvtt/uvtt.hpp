// Reads, writes and patches Universal VTT, the JSON format in which virtual tabletop programs
// exchange a map's walls, doors, lights and picture. Its unit is one square of the map's grid, and
// its y axis points down. docs/maps.md has the rules.
#pragma once

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

ReadResult read_uvtt(std::string_view bytes, const ReadOptions& options = {},
                     SourceMap* map = nullptr);

// How a drawing's coordinates relate to a map's, and the picture that the map is to have.
struct MapFrame {
  Point origin;    // the point of the drawing that becomes 0, 0 on the map
  double square;   // the side of a square, in the drawing's unit
  Page rectangle;  // what the picture covers, in squares
  double pixels_per_square;
  std::shared_ptr<const std::string> base64;  // the encoded picture, or null for none
};

// Writes a fresh file in the given frame, for an export that has painted its own picture.
LossReport write_uvtt_in_frame(const MapFrame& frame, const Drawing& drawing, Output& out);
// Writes a fresh file in which one unit of the drawing is one square, with the drawing's picture.
LossReport write_uvtt(const Drawing& drawing, Output& out);
// Applies the drawing's changes to `source`, the file that it was read from, and keeps the rest of
// that file as it is.
PatchResult patch_uvtt(const Source& source, const Drawing& drawing, const Progress& progress);

}  // namespace linepick
