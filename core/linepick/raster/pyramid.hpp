// An image pyramid (a mipmap): a picture at full size and at each repeated halving of it. A view is
// sampled bilinearly from the nearest level that is large enough, so its cost depends only on its
// own size and it does not alias. The levels take a third more memory than the picture.
#pragma once

#include <linepick/geometry/box.hpp>
#include <linepick/raster/image.hpp>

namespace linepick {

class Pyramid {
 public:
  explicit Pyramid(Image picture);

  // Renders an image of the given size, in which the picture fills the box `covered`. The box is in
  // that image's pixels, and the rest of the image is transparent.
  Image view(PixelSize size, const Box& covered) const;

 private:
  std::vector<Image> levels_;
};

}  // namespace linepick
