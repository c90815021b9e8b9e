// End shapes describe what a segment's ink (the area that its stroke covers) depends on besides the
// segment itself: its taper, the tangents of the curve that it is a chord of, and the lines that it
// is joined to. A segment that needs none of this is called *plain*. It has no end shapes, and
// every query has a fast path for it.
//
// End shapes are never stored. A drawing computes them on demand, through `EndShapeSource`.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <linepick/geometry/segment_view.hpp>

namespace linepick {

constexpr End opposite(End end) {
  return end == End::a ? End::b : End::a;
}

// A value for each end.
template <class Value>
struct Ends {
  Value a{};
  Value b{};

  constexpr Value& operator[](End end) { return end == End::a ? a : b; }
  constexpr const Value& operator[](End end) const { return end == End::a ? a : b; }
  friend bool operator==(const Ends&, const Ends&) = default;
};

inline constexpr std::array both_ends{End::a, End::b};

// The straight edge across a line's ink at one end, before any cap or joint is added.
struct EndEdge {
  Point outwards{};  // the unit tangent, pointing away from the line
  double half_width = 0;
  double taper_slope = 0;  // how much the half width grows for each unit outwards

  // Returns the vector from the line's end to the corner on the left of `outwards`.
  Point to_corner() const { return perpendicular(outwards) * half_width; }
};

// The shape that is added beyond an end edge.
enum class EndKind : std::uint8_t {
  // These are the caps of a free end.
  butt,
  half_disc,
  square,
  // These are for a joint. A round joint is a sector on the outside of the turn, or a whole disc.
  seam,  // nothing is added: the next line goes straight on, or it draws the joint
  disc,
  sector,
  bevel,
  miter,
};

constexpr EndKind end_kind_of(Cap cap) {
  if (cap == Cap::butt) return EndKind::butt;
  return cap == Cap::round ? EndKind::half_disc : EndKind::square;
}

// The line on the other side of a joint.
struct NextLine {
  EndEdge end_edge{};
  double length = 0;  // 0 for a curve
  SegmentId id = no_segment;
};

struct EndShape {
  EndEdge end_edge{};
  EndKind kind = EndKind::butt;
  NextLine next_line{};

  // Whether the next line has exactly the same joint, so that only one of the two need draw it.
  bool is_shared() const {
    const bool fills_outside_of_turn =
        kind == EndKind::sector || kind == EndKind::bevel || kind == EndKind::miter;
    return fills_outside_of_turn && next_line.id != no_segment &&
           next_line.end_edge.half_width == end_edge.half_width;
  }
};

struct EndShapes {
  Ends<EndShape> ends;
  double miter_limit = 4;
};

// A segment with everything that shapes its ink. A plain one has no end shapes.
struct ShapedSegment {
  Segment segment;
  std::optional<EndShapes> end_shapes{};
};

using detail::EndShapeSource;

// Lets the geometry and the spatial index ask a drawing about its joints and tapers, without
// depending on the model. A drawing's `SegmentView` has one, and a view of a bare array has none.
class detail::EndShapeSource {
 public:
  EndShapeSource(bool any_curves, bool any_details)
      : has_curves(any_curves), has_details(any_details) {}
  virtual ~EndShapeSource() = default;

  // Returns nothing for a plain segment.
  virtual std::optional<EndShapes> of(const SegmentView& segments, SegmentId id) const = 0;
  // Returns the segment that is joined to that end. Returns null unless both are straight and
  // untapered, and the neighbour has a length.
  virtual const Segment* untapered_neighbour(const SegmentView& segments, SegmentId id,
                                             End end) const = 0;
  // Returns how far the ink of a segment that may have mitres can be from its centre line.
  virtual double reach_of_mitred(const SegmentView& segments, SegmentId id) const = 0;
  // Returns the same for all segments, by id, with 0 for those that have no mitre. The result is
  // empty if no segment has one.
  virtual std::vector<float> reaches_of_mitres(const SegmentView& segments) const = 0;
  // These three are quick, because they do not look at the neighbours.
  virtual bool is_tapered(SegmentId id) const = 0;
  virtual bool is_a_chord(SegmentId id) const = 0;
  virtual double miter_limit(const Segment& segment, SegmentId id) const = 0;

  // Whether the segment is neither tapered nor a chord of a curve.
  bool is_straight_and_untapered(SegmentId id) const {
    return !(has_details && is_tapered(id)) && !(has_curves && is_a_chord(id));
  }

  const bool has_curves;
  const bool has_details;  // whether any segment has a taper, dashes or an unusual mitre limit
};

constexpr bool is_all_round(const Style& style) {
  return style.cap == Cap::round && style.join == Join::round;
}

// This test is quick but cautious: it returns false for a few segments that turn out to be plain.
inline bool is_plain(const SegmentView& segments, SegmentId id) {
  const EndShapeSource* const end_shape_source = segments.end_shape_source();
  if (end_shape_source == nullptr) return true;
  const Segment& segment = segments[id];
  if (end_shape_source->has_details && end_shape_source->is_tapered(id)) return false;
  if (is_all_round(segment.style) || segment.style.width == 0) return true;
  // A straight segment that is in no path has no joints.
  return segment.path == 0 && !(end_shape_source->has_curves && end_shape_source->is_a_chord(id));
}

inline std::optional<EndShapes> end_shapes_of(const SegmentView& segments, SegmentId id) {
  if (is_plain(segments, id)) return std::nullopt;
  return segments.end_shape_source()->of(segments, id);
}

}  // namespace linepick
