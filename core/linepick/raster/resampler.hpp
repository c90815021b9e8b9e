// Works out the pixels of a target from a picture that is placed in it by any affine transform.
//
// Each is the average of a box of the decoded part's pixels, weighted by area. The box is as large
// as the target's pixel, which is at most two of the part's, so a shrunk picture does not alias.
// When the picture is enlarged, a box of one pixel is bilinear interpolation, and a smaller one
// shows the pixels as squares with smooth edges. The cost depends only on the target's size.
#pragma once

#include <linepick/geometry/transform.hpp>
#include <linepick/model/content/picture.hpp>
#include <linepick/raster/picture_part.hpp>

namespace linepick {

class Resampler {
 public:
  // `from_target` maps the target's pixels into the picture's unit square.
  Resampler(const Picture& picture, const Transform& from_target);

  // Returns what is needed of the picture in order to paint this box of the target.
  PictureView view_for(const Box& pixels) const;
  // Returns the pixels of a box of the target, which must be in whole pixels. They are transparent
  // outside the picture's window.
  Image resample(const PicturePart& part, const Box& pixels) const;

 private:
  Transform from_target_;
  Point pixel_size_;  // how far one of the target's pixels reaches along each axis of the picture
  Box window_;        // in the unit square
  bool is_smoothed_;
};

}  // namespace linepick
