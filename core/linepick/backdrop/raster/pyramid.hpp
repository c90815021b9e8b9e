// A picture at its own size and at each half of that, so that any view of it is quick and smooth.
#pragma once

#include <linepick/backdrop/raster/image.hpp>
#include <linepick/geometry/box.hpp>

namespace linepick {

class Pyramid {
 public:
  explicit Pyramid(Image picture);

  // So many pixels, of which the picture covers that box.
  Image view(PixelSize size, const Box& covered) const;

 private:
  std::vector<Image> levels_;
};

}  // namespace linepick
