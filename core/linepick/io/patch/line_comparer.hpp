// Whether a line of one drawing is that of another, but for rounding or for a motion.
#pragma once

#include <linepick/model/lines.hpp>
#include <linepick/model/setup/underlay.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

// A straight segment or a whole curve.
struct LineView {
  LineView(const Drawing& drawing, SegmentId id)
      : first(drawing[id]), curve(curve_at(drawing, id)), stroke(detail_of(drawing, id)) {}

  Point at(double t) const { return curve != nullptr ? curve->at(t) : lerp(first.a, first.b, t); }

  const Segment& first;
  const TessellatedCurve* curve;
  const StrokeDetail& stroke;
};

class LineComparer {
 public:
  // To the bit.
  LineComparer() = default;
  // Points may be apart by this share of their distance from the origin, and of the extent.
  LineComparer(double share, double extent) : share_(share), extent_(extent) {}

  bool operator()(Point one, Point other) const {
    return one == other || distance(one, other) <= share_ * (length(one) + extent_);
  }
  bool same_shape(const LineView& one, const LineView& other, const Transform& motion = {}) const;
  bool same_widths(Ends<double> one, Ends<double> other) const;
  bool same_dashes(const SharedDashes& one, const SharedDashes& other) const;
  bool same_style(const LineView& one, const LineView& other) const {
    return same_style(one.first.style, one.stroke, other);
  }
  bool same_style(Style style, const StrokeDetail& stroke, const LineView& other) const;
  // They may be apart by this share of their size and their distance from the origin.
  static bool same_underlay(const std::optional<Underlay>& one,
                            const std::optional<Underlay>& other, double share);

 private:
  double share_ = 0;
  double extent_ = 0;
};

// How far its lines reach from each other and from the origin, hidden ones too.
double extent_of(const Drawing& drawing);

// Both start a path or neither does, and a closed one if either does.
bool same_joints(const Drawing& drawing, SegmentId id, const Drawing& other, SegmentId other_id);

// The move, turn, mirroring or even scaling that takes each first line onto its second.
std::optional<Transform> motion_between(std::span<const std::pair<LineView, LineView>> lines);

// The one that does so for more than half of them, or else a rough one, or else none. This is where
// a block has gone, once it has been both moved and edited.
Transform motion_of_most(std::span<const std::pair<LineView, LineView>> lines);

constexpr bool is_a_shift(const Transform& motion) {
  return motion == Transform::translation(motion.origin);
}

}  // namespace linepick
