// What shapes a segment's ink besides the segment itself: its taper, the curve that it is a chord
// of, and the lines that go on from its ends. A segment that needs none of that is *plain*, and has
// no profile.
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
  friend constexpr bool operator==(const Ends&, const Ends&) = default;
};

inline constexpr std::array both_ends{End::a, End::b};

// A line's ink, where the line ends.
struct EndEdge {
  Point outwards{};  // along the tangent, of length 1
  double half_width = 0;
  double taper_slope = 0;  // what the half width gains with each unit outwards

  Point aside() const { return perpendicular(outwards) * half_width; }
};

// What lies beyond a brim.
enum class EndKind : std::uint8_t {
  // At a free end.
  butt,
  half_disc,
  square,
  // At a joint.
  seam,  // nothing: the next line goes straight on, or the joint is its own
  disc,
  sector,
  bevel,
  miter,
};

constexpr EndKind end_kind_of(Cap cap) {
  if (cap == Cap::butt) return EndKind::butt;
  return cap == Cap::round ? EndKind::half_disc : EndKind::square;
}

// The line that goes on from a joint.
struct NextLine {
  EndEdge end_edge{};
  double length = 0;
  SegmentId id = no_segment;
};

struct EndShape {
  EndEdge end_edge{};
  EndKind finish = EndKind::butt;
  NextLine onward{};

  // Whether the line that goes on has the very same joint.
  bool is_shared() const {
    return finish > EndKind::disc && onward.id != no_segment &&
           onward.end_edge.half_width == end_edge.half_width;
  }
};

struct EndShapes {
  Ends<EndShape> ends;
  double miter_limit = 4;
};

// A segment with all that shapes its ink.
struct ShapedSegment {
  Segment segment;
  std::optional<EndShapes> end_shapes{};
};

using detail::EndShapeSource;

// What a drawing's view has, and an array's has not.
class detail::EndShapeSource {
 public:
  EndShapeSource(bool any_curves, bool any_details)
      : has_curves(any_curves), has_details(any_details) {}
  virtual ~EndShapeSource() = default;

  virtual std::optional<EndShapes> of(const SegmentView& segments, SegmentId id) const = 0;
  // Null unless both it and the segment that goes on from that end are straight, and of one width
  // from end to end.
  virtual const Segment* even_neighbour(const SegmentView& segments, SegmentId id,
                                        End end) const = 0;
  // For one that may be mitred: none of its ink is farther than this from its centre line.
  virtual double reach_of_mitred(const SegmentView& segments, SegmentId id) const = 0;
  // The same for all at once, by id, with 0 for those that have no mitre. Empty if none has.
  virtual std::vector<float> reaches_of_mitres(const SegmentView& segments) const = 0;
  // These are quicker still: they do not look at the neighbours.
  virtual bool is_tapered(SegmentId id) const = 0;
  virtual bool is_a_chord(SegmentId id) const = 0;
  virtual double miter_limit(const Segment& segment, SegmentId id) const = 0;

  bool is_straight_and_even(SegmentId id) const {
    return !(has_details && is_tapered(id)) && !(has_curves && is_a_chord(id));
  }

  const bool has_curves;
  const bool has_details;  // tapers, dashes, or mitre limits that a style cannot hold
};

constexpr bool is_all_round(const Style& style) {
  return style.cap == Cap::round && style.join == Join::round;
}

// A quick test, which a few plain segments fail too.
inline bool is_plain(const SegmentView& segments, SegmentId id) {
  const EndShapeSource* const end_shape_source = segments.end_shape_source();
  if (end_shape_source == nullptr) return true;
  const Segment& segment = segments[id];
  if (end_shape_source->has_details && end_shape_source->is_tapered(id)) return false;
  return is_all_round(segment.style) || segment.style.width == 0 ||
         (segment.path == 0 && !(end_shape_source->has_curves && end_shape_source->is_a_chord(id)));
}

inline std::optional<EndShapes> end_shapes_of(const SegmentView& segments, SegmentId id) {
  if (is_plain(segments, id)) return std::nullopt;
  return segments.end_shape_source()->of(segments, id);
}

}  // namespace linepick
