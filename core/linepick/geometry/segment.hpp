// A straight line with its style and its place in a drawing. Its *ink* is the area that its stroke
// covers. Picking needs only two ends and a width: `Segment{{0, 0}, {100, 0}, {.width = 4}}`.
#pragma once

#include <cstdint>
#include <numbers>
#include <tuple>

#include <linepick/geometry/box.hpp>

namespace linepick {

// A segment's index in its array.
using SegmentId = std::uint32_t;
inline constexpr SegmentId no_segment = UINT32_MAX;

using LayerId = std::uint16_t;

enum class Cap : std::uint8_t { butt, round, square };
enum class Join : std::uint8_t { miter, round, bevel };
enum class End : std::uint8_t { a, b };

// A colour in sRGB. The alpha is not premultiplied.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend constexpr bool operator==(Color, Color) = default;
};

// Returns the colour with its alpha replaced.
constexpr Color with_alpha(Color color, std::uint8_t alpha) {
  color.alpha = alpha;
  return color;
}

struct Style {
  double width = 1;      // 0 is a hairline. A tapered line has this at its broader end.
  Cap cap = Cap::round;  // for the free ends of the path
  Color color{};
  Join join = Join::round;  // used only in a drawing; in a bare array, joints are round
  std::uint8_t miter_limit = 4;

  friend constexpr bool operator==(const Style&, const Style&) = default;
};

struct Segment {
  Point a{};
  Point b{};
  Style style{};

  // Paint order is by layer, then by `order`, then by id.
  std::uint64_t order = 0;
  // The segments of one path share this number, and must be consecutive in paint order. It is 0 for
  // a segment that is in no path.
  std::uint32_t path = 0;
  LayerId layer = 0;
  // Whether the path continues past this end.
  bool joined_a = false;
  bool joined_b = false;

  constexpr Point& at(End end) { return end == End::a ? a : b; }
  constexpr Point at(End end) const { return end == End::a ? a : b; }
  constexpr bool joined(End end) const { return end == End::a ? joined_a : joined_b; }
  constexpr Cap cap(End end) const { return joined(end) ? Cap::round : style.cap; }

  friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

static_assert(sizeof(Segment) == 64, "one cache line: memory at a million lines depends on it");

inline double length(const Segment& segment) {
  return distance(segment.a, segment.b);
}

constexpr bool same_path(const Segment& one, const Segment& other) {
  return one.path != 0 && one.path == other.path;
}

constexpr auto paint_key(const Segment& segment, SegmentId id) {
  return std::tuple{segment.layer, segment.order, id};
}

// Returns how far the ink can be from the centre line, not counting the tip of a mitre.
constexpr double ink_reach(const Segment& segment) {
  return segment.style.width * (segment.style.cap == Cap::square ? std::numbers::sqrt2 / 2 : 0.5);
}

// Returns a box that holds the ink, except for mitres. It is not tight at butt and square ends.
constexpr Box ink_bounds(const Segment& segment) {
  return Box::around(segment.a, segment.b).grown(ink_reach(segment));
}

}  // namespace linepick
