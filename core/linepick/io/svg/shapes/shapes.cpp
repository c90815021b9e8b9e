#include <linepick/io/svg/shapes/shapes.hpp>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

using enum Attribute;

Arc arc_of(Point centre, Point radii, double start_degrees, double sweep_degrees) {
  return {{{radii.x, 0}, {0, radii.y}, centre}, start_degrees, sweep_degrees};
}

// A radius that is absent or negative takes the other's value.
Point radii_of(LengthReader& lengths) {
  const double across = lengths.horizontal(rx).value_or(-1);
  const double down = lengths.vertical(ry).value_or(-1);
  return {std::max(across < 0 ? down : across, 0.0), std::max(down < 0 ? across : down, 0.0)};
}

// This and the other `draw_` functions return false for a faulty value. A size of 0 is valid, and
// draws nothing.
bool draw_ellipse(Point centre, Point radii, PathSink& sink) {
  if (radii.x <= 0 || radii.y <= 0) return radii.x >= 0;
  const Point start = centre + Point{radii.x, 0};
  sink.move_to(start);
  sink.curve_to({arc_of(centre, radii, 0, 360), start, start});
  sink.close();
  return true;
}

void draw_rounded_rect(const Box& box, Point radii, PathSink& sink) {
  // `near` and `far` are the centres of the top left and bottom right corners' arcs.
  const Point near = box.min + radii;
  const Point far{2 * radii.x < box.size().x ? box.max.x - radii.x : near.x,
                  2 * radii.y < box.size().y ? box.max.y - radii.y : near.y};
  struct RoundedCorner {
    Point from, centre, to;
  };
  const std::array<RoundedCorner, 4> corners{
      {{{far.x, box.min.y}, {far.x, near.y}, {box.max.x, near.y}},
       {{box.max.x, far.y}, far, {far.x, box.max.y}},
       {{near.x, box.max.y}, {near.x, far.y}, {box.min.x, far.y}},
       {{box.min.x, near.y}, near, {near.x, box.min.y}}}};
  Point here = corners.back().to;
  double degrees = -90;
  sink.move_to(here);
  for (const RoundedCorner& corner : corners) {
    if (corner.from != here) sink.line_to(corner.from);
    sink.curve_to({arc_of(corner.centre, radii, degrees, 90), corner.from, corner.to});
    here = corner.to;
    degrees += 90;
  }
}

bool draw_rect(LengthReader& lengths, PathSink& sink) {
  const Point corner = lengths.point(x, y);
  const Point size = lengths.point(width, height);
  if (size.x <= 0 || size.y <= 0) return size.x >= 0 && size.y >= 0;

  const Point radii = radii_of(lengths);
  if (radii.x > 0 && radii.y > 0) {
    draw_rounded_rect({corner, corner + size},
                      {std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)}, sink);
  } else {
    sink.move_to(corner);
    for (const Point step : {Point{size.x, 0}, size, Point{0, size.y}}) sink.line_to(corner + step);
  }
  sink.close();
  return true;
}

bool draw_points(const Element& shape, PathSink& sink) {
  NumberScanner scanner(shape[points]);
  std::size_t count = 0;
  bool is_valid = true;
  for (; !scanner.done(); ++count) {
    const auto point = scanner.point();
    is_valid = point.has_value();
    if (!is_valid) break;
    count == 0 ? sink.move_to(*point) : sink.line_to(*point);
  }
  if (shape.tag == TagName::polygon && count > 1) sink.close();
  return is_valid;
}

bool draw_outline(const Element& shape, LengthReader& lengths, PathSink& sink) {
  switch (shape.tag) {
    case TagName::line:
      sink.move_to(lengths.point(x1, y1));
      sink.line_to(lengths.point(x2, y2));
      return true;
    case TagName::rect: return draw_rect(lengths, sink);
    case TagName::circle: {
      const double radius = lengths.diagonal(r).value_or(0);
      return draw_ellipse(lengths.point(cx, cy), {radius, radius}, sink);
    }
    case TagName::ellipse: return draw_ellipse(lengths.point(cx, cy), radii_of(lengths), sink);
    case TagName::path: return draw_path_data(shape[d], sink);
    default: return draw_points(shape, sink);
  }
}

}  // namespace

bool draw_shape(const Element& shape, const LengthBasis& basis, PathSink& sink) {
  const bool may_be_curved =
      shape.tag == TagName::circle || shape.tag == TagName::ellipse || shape.tag == TagName::path;
  if (const auto exact = may_be_curved ? exact_path_data(shape) : std::nullopt)
    return draw_path_data(*exact, sink, PathGrammar::extended);
  LengthReader lengths(shape, basis);
  return draw_outline(shape, lengths, sink) && lengths.is_valid();
}

}  // namespace linepick::svg
