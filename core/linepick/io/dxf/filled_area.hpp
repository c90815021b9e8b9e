// A filled area as DXF states it in a HATCH, an MPOLYGON, a SOLID or a TRACE: closed loops that are
// filled by the even-odd rule, and a colour, a gradient or a pattern. The reader and the writers
// share this form.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <linepick/model/objects/paint.hpp>

namespace linepick::dxf {

inline bool is_a_solid(std::string_view type) {
  return type == "solid" || type == "trace";
}

inline bool is_a_fill(std::string_view type) {
  return type == "hatch" || type == "mpolygon" || is_a_solid(type);
}

// These are flags of a hatch's loop (group 92).
inline constexpr int external_loop_flag = 1;
inline constexpr int polyline_loop_flag = 2;
inline constexpr int outermost_loop_flag = 16;

// The values of group 72, which starts each edge of a loop that is not a polyline.
enum class EdgeKind { line = 1, circular_arc, elliptical_arc, spline };

struct FillEdge {
  Point from;
  Point to;
  std::optional<CurveShape> shape{};  // absent for a straight edge

  Curve curve() const { return {*shape, from, to}; }
};

struct FillLoop {
  std::vector<FillEdge> edges{};  // each starts exactly where the one before it ends
  int flags = external_loop_flag;
  std::vector<std::uint64_t> outline{};  // the entities that an associative hatch follows
};

// DXF's gradients have two colours and one of nine named forms, and are fitted to the area.
struct NamedGradient {
  std::string name = "LINEAR";
  Color first{};
  Color second{};
  double degrees = 0;
  double shift = 0;  // 0 if it is centred, and 1 if it is moved fully off centre
};

struct FilledArea {
  std::vector<FillLoop> loops{};
  // If neither of these is set, the area has one colour.
  std::optional<NamedGradient> gradient{};
  std::optional<HatchPattern> pattern{};
};

FillEdge transformed(const FillEdge& edge, const Transform& transform);
// Returns the box around the loops after the transform.
Box bounds_of(std::span<const FillLoop> loops, const Transform& transform = {});

// Returns the gradient as it lies over these loops.
Gradient fit_gradient(const NamedGradient& named, std::span<const FillLoop> loops);
// Returns the angle that DXF would state. For a linear gradient, that is the way its colour
// changes.
double degrees_of_gradient(const Gradient& gradient);

struct GradientMatch {
  NamedGradient gradient;
  std::uint8_t alpha = 255;  // the mean opacity, since DXF's colours have none of their own
  bool is_exact = false;     // whether it looks the same, apart from rounding
};

// Returns the DXF gradient that comes nearest to this one within the loops.
GradientMatch match_gradient(const Gradient& gradient, std::span<const FillLoop> loops);

}  // namespace linepick::dxf
