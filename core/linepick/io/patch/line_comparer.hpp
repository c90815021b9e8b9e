// Compares lines of two drawings within a tolerance, and recovers the transform that maps one set
// of lines onto another. Saving in place, which patches the original file, uses these to tell which
// elements are unchanged or were only moved, and to check that the saved file reads back correctly.
//
// A "motion" here is a similarity transform: any mix of translation, rotation, reflection and
// uniform scaling.
#pragma once

#include <linepick/model/lines.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/setup/underlay.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

// A straight segment or a whole curve, referred to by its first segment.
struct LineView {
  LineView(const Drawing& drawing, SegmentId id)
      : first_segment(drawing[id]),
        curve(curve_at(drawing, id)),
        stroke(detail_of(drawing, id)),
        object(object_of(drawing, id)),
        is_a_boundary(is_boundary(drawing, id)) {}

  Point at(double t) const {
    return curve != nullptr ? curve->at(t) : lerp(first_segment.a, first_segment.b, t);
  }
  std::uint32_t segment_count() const { return curve != nullptr ? curve->chords() : 1; }

  const Segment& first_segment;
  const TessellatedCurve* curve;  // null for a straight line
  const StrokeDetail& stroke;
  const Object& object;  // the shape or group that it is directly in
  bool is_a_boundary;
};

class LineComparer {
 public:
  // The relative error that a few transforms and their inverses leave in a number.
  static constexpr double rounding_error = 1e-13;

  // Compares exactly.
  LineComparer() = default;
  // Two points match if they are within `relative_tolerance` times the sum of `extent` and their
  // distance from the origin, since rounding errors grow with both. Widths and dashes use
  // `relative_tolerance` alone.
  LineComparer(double relative_tolerance, double extent)
      : relative_tolerance_(relative_tolerance), extent_(extent) {}

  bool operator()(Point one, Point other) const {
    return one == other || distance(one, other) <= relative_tolerance_ * (length(one) + extent_);
  }
  // Whether `motion` maps `one` onto `other`, in the same direction.
  bool same_shape(const LineView& one, const LineView& other, const Transform& motion = {}) const;
  bool same_widths(Ends<double> one, Ends<double> other) const;
  bool same_dashes(const SharedDashes& one, const SharedDashes& other) const;
  bool same_style(const LineView& one, const LineView& other) const {
    return same_style(one.first_segment.style, one.stroke, other) && same_paint(one, other);
  }
  // Whether the two are in shapes that are painted alike. Where a gradient, a pattern or a clip
  // lies is not compared, since that only follows the shape's geometry.
  static bool same_paint(const LineView& one, const LineView& other);
  bool same_style(Style style, const StrokeDetail& stroke, const LineView& other) const;
  // Whether both underlays (pictures beneath the lines) are absent, or have the same picture in the
  // same place. `relative_tolerance` is a fraction of the picture's size plus its distance from the
  // origin.
  static bool same_underlay(const std::optional<Underlay>& one,
                            const std::optional<Underlay>& other, double relative_tolerance);

 private:
  double relative_tolerance_ = 0;
  double extent_ = 0;
};

// Returns the diagonal of the box around the origin and all segments, including hidden ones.
double extent_of(const Drawing& drawing);

// Whether the two segments agree in starting a path or not, and in being joined at their start.
bool same_joints(const Drawing& drawing, SegmentId id, const Drawing& other, SegmentId other_id);

// Returns the motion that maps the first line of every pair onto the second, or nothing if there is
// none. `lines` must not be empty.
std::optional<Transform> fit_motion(std::span<const std::pair<LineView, LineView>> lines);

// Returns a motion that maps the first line onto the second in more than half of the pairs, or else
// a rough translation, or else the identity. It tells where a block (an SVG `use` or a DXF INSERT)
// has gone after it has been both moved and edited.
Transform fit_majority_motion(std::span<const std::pair<LineView, LineView>> lines);

constexpr bool is_translation(const Transform& motion) {
  return motion == Transform::translation(motion.origin);
}

}  // namespace linepick
