// Finds the point at a given distance along an outline, for text on a path. Each curve is measured
// as chords once, and each question is then a binary search.
#pragma once

#include <linepick/model/content/outline.hpp>

namespace linepick {

class OutlineRuler {
 public:
  // The outline must outlive the ruler.
  explicit OutlineRuler(const Outline& outline);

  double length() const { return chords_.empty() ? 0 : chords_.back().end; }
  // Returns the transform that puts the origin on that point, and the x axis along the tangent.
  // Returns nothing beyond the ends.
  std::optional<Transform> frame_at(double distance) const;

 private:
  struct MeasuredChord {
    const Bezier* edge;
    double from;  // these two are the edge's parameter
    double to;
    double end;  // the distance along the outline
  };

  std::vector<MeasuredChord> chords_;
};

}  // namespace linepick
