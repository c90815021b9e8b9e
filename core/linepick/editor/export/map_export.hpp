// Any drawing as a tabletop map: its walls in squares, over a picture that covers whole ones.
#pragma once

#include <linepick/editor/image_request.hpp>
#include <linepick/io/uvtt/uvtt.hpp>

namespace linepick {

struct MapSize {
  double square = 1;  // in the drawing's unit
  int pixels = 0;     // a square. With 0, the picture keeps its own, or else gets about 100.
};

// A square of its grid, or a unit, or else a round length that makes a few dozen.
double usual_square_of(const Drawing& drawing);

class MapExport {
 public:
  // Throws an Error if the picture would be too large.
  MapExport(Drawing drawing, MapSize size);

  // "48 x 27 squares of 5 ft and 100 pixels: 4800 x 2700 in all".
  std::string summary() const;
  // The drawing's own picture, or else its lines and backdrop. This is for the host's thread.
  void paint(const RenderImage& render_image, const Source* source);
  // And this for any, afterwards.
  LossReport write(Output& out) const;

 private:
  bool keeps_its_picture() const;
  std::string encoded_picture() const;

  Drawing drawing_;
  MapSize size_;
  Box area_;  // in the drawing
  Point squares_;
  Image picture_;
};

}  // namespace linepick
