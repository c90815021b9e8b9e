#include <linepick/io/dxf/syntax/joined_beziers.hpp>

namespace linepick::dxf {
namespace {

std::vector<double> knots_for(std::size_t pieces, std::size_t degree) {
  std::vector<double> knots{0};
  for (std::size_t i = 0; i <= pieces; ++i)
    knots.insert(knots.end(), degree, static_cast<double>(i));
  knots.push_back(knots.back());
  return knots;
}

// Returns 0 if there are no Béziers, or if any curve is not one of the same degree as the rest.
std::size_t common_degree(const Drawing& drawing, std::span<const SegmentId> path) {
  std::size_t degree = 0;
  for (const SegmentId id : path) {
    const Curve* const curve = curve_at(drawing, id);
    if (curve == nullptr || !starts_line(drawing, id)) continue;
    const auto* const bezier = std::get_if<Bezier>(&curve->shape);
    if (bezier == nullptr || curve->is_straight() || (degree != 0 && bezier->degree != degree))
      return 0;
    degree = bezier->degree;
  }
  return degree;
}

}  // namespace

std::optional<Curve> join_beziers(const Drawing& drawing, std::span<const SegmentId> path) {
  const std::size_t degree = common_degree(drawing, path);
  if (degree == 0) return std::nullopt;
  Spline spline{.degree = degree, .metadata = {.closed = true}};
  for (const SegmentId id : path) {
    if (!starts_line(drawing, id)) continue;
    const Curve* const curve = curve_at(drawing, id);
    const Segment& line = drawing[id];
    spline.controls.push_back({line.a});
    for (std::size_t i = 1; i < degree; ++i)
      spline.controls.push_back(
          {curve != nullptr
               ? std::get<Bezier>(curve->shape).points[i]
               : lerp(line.a, line.b, static_cast<double>(i) / static_cast<double>(degree))});
  }
  const std::size_t pieces = spline.controls.size() / degree;
  if (pieces < 2) return std::nullopt;
  const Point start = drawing[path.front()].a;
  spline.controls.push_back({start});
  spline.knots = knots_for(pieces, degree);
  return Curve{std::move(spline), start, start};
}

std::vector<Curve> split_beziers(const Spline& spline) {
  const std::size_t degree = spline.degree;
  std::vector<Curve> pieces;
  if ((degree != 2 && degree != 3) || spline.is_rational() ||
      spline.knots != knots_for((spline.controls.size() - 1) / degree, degree))
    return pieces;
  for (std::size_t first = 0; first + degree < spline.controls.size(); first += degree) {
    Bezier bezier{.degree = degree};
    for (std::size_t i = 0; i <= degree; ++i) bezier.points[i] = spline.controls[first + i].point;
    pieces.push_back({bezier, bezier.points[0], bezier.points[degree]});
  }
  return pieces;
}

}  // namespace linepick::dxf
