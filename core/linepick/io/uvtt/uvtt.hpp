// Universal VTT: a tabletop map's walls, doors, lights and picture, as JSON. One unit is one square
// of its grid. docs/maps.md has the rules.
#pragma once

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

ReadResult read_uvtt(std::string_view bytes, const ReadOptions& options = {},
                     SourceMap* map = nullptr);

// How a drawing lies on a map.
struct MapFrame {
  Point origin;   // the point of the drawing that is 0, 0 on the map
  double square;  // in the drawing's unit
  Page place;     // of the picture, in squares
  double pixels_per_square;
  std::shared_ptr<const std::string> base64;  // of the picture; null for none
};

LossReport write_uvtt_in(const MapFrame& frame, const Drawing& drawing, Output& out);
// With the drawing's own numbers, and its own picture if it has one.
LossReport write_uvtt(const Drawing& drawing, Output& out);
PatchResult patch_uvtt(const Source& source, const Drawing& drawing, const Progress& progress);

}  // namespace linepick
