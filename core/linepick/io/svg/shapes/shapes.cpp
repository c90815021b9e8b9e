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
Point radii_of(Measure& measure) {
  const double across = measure.horizontal(rx).value_or(-1);
  const double down = measure.vertical(ry).value_or(-1);
  return {std::max(across < 0 ? down : across, 0.0), std::max(down < 0 ? across : down, 0.0)};
}

bool draw_ellipse(Point centre, Point radii, Pen& pen) {
  if (radii.x <= 0 || radii.y <= 0) return radii.x >= 0;
  const Point start = centre + Point{radii.x, 0};
  pen.move_to(start);
  pen.curve_to({arc_of(centre, radii, 0, 360), start, start});
  pen.close();
  return true;
}

void draw_rounded_rect(const Box& box, Point radii, Pen& pen) {
  const Point near = box.min + radii;
  const Point far{2 * radii.x < box.size().x ? box.max.x - radii.x : near.x,
                  2 * radii.y < box.size().y ? box.max.y - radii.y : near.y};
  struct Corner {
    Point from, centre, to;
  };
  const std::array<Corner, 4> corners{{{{far.x, box.min.y}, {far.x, near.y}, {box.max.x, near.y}},
                                       {{box.max.x, far.y}, far, {far.x, box.max.y}},
                                       {{near.x, box.max.y}, {near.x, far.y}, {box.min.x, far.y}},
                                       {{box.min.x, near.y}, near, {near.x, box.min.y}}}};
  Point here = corners.back().to;
  double degrees = -90;
  pen.move_to(here);
  for (const Corner& corner : corners) {
    if (corner.from != here) pen.line_to(corner.from);
    pen.curve_to({arc_of(corner.centre, radii, degrees, 90), corner.from, corner.to});
    here = corner.to;
    degrees += 90;
  }
}

bool draw_rect(Measure& measure, Pen& pen) {
  const Point corner = measure.point(x, y);
  const Point size = measure.point(width, height);
  if (size.x <= 0 || size.y <= 0) return size.x >= 0 && size.y >= 0;

  const Point radii = radii_of(measure);
  if (radii.x > 0 && radii.y > 0) {
    draw_rounded_rect({corner, corner + size},
                      {std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)}, pen);
  } else {
    pen.move_to(corner);
    for (const Point step : {Point{size.x, 0}, size, Point{0, size.y}}) pen.line_to(corner + step);
  }
  pen.close();
  return true;
}

bool draw_points(const Element& shape, Pen& pen) {
  Scanner scanner(shape[points]);
  std::size_t count = 0;
  bool sound = true;
  for (; !scanner.done(); ++count) {
    const auto point = scanner.point();
    sound = point.has_value();
    if (!sound) break;
    count == 0 ? pen.move_to(*point) : pen.line_to(*point);
  }
  if (shape.tag == Tag::polygon && count > 1) pen.close();
  return sound;
}

bool draw_outline(const Element& shape, Measure& measure, Pen& pen) {
  switch (shape.tag) {
    case Tag::line:
      pen.move_to(measure.point(x1, y1));
      pen.line_to(measure.point(x2, y2));
      return true;
    case Tag::rect: return draw_rect(measure, pen);
    case Tag::circle: {
      const double radius = measure.diagonal(r).value_or(0);
      return draw_ellipse(measure.point(cx, cy), {radius, radius}, pen);
    }
    case Tag::ellipse: return draw_ellipse(measure.point(cx, cy), radii_of(measure), pen);
    case Tag::path: return draw_path_data(shape[d], pen);
    default: return draw_points(shape, pen);
  }
}

}  // namespace

bool draw_shape(const Element& shape, const Rulers& rulers, Pen& pen) {
  const bool may_be_curved = shape.tag >= Tag::circle;
  if (const auto exact = may_be_curved ? exact_path_data(shape) : std::nullopt)
    return draw_path_data(*exact, pen, Grammar::ours);
  Measure measure(shape, rulers);
  return draw_outline(shape, measure, pen) && measure.sound();
}

}  // namespace linepick::svg
