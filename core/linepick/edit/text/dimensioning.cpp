#include <linepick/edit/text/dimensioning.hpp>

#include <linepick/model/content/dimensions.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/text/installed_fonts.hpp>

namespace linepick {
namespace {

Point direction_beside(const Box& measured, Point line_point) {
  const Point outside = {std::max(measured.min.x - line_point.x, line_point.x - measured.max.x),
                         std::max(measured.min.y - line_point.y, line_point.y - measured.max.y)};
  const bool is_upright =
      measured.size().x == 0 || (measured.size().y > 0 && outside.x > outside.y);
  return is_upright ? Point{0, 1} : Point{1, 0};
}

}  // namespace

Content make_dimension(const Drawing& drawing, Dimension::Kind kind, Point from, Point to,
                       Point line_point, double text_height) {
  if (from == to) throw Error("the two points are the same");
  const Unit unit = drawing.properties().unit;
  const Transform upwards = Transform::scaling(1, drawing.properties().y_up ? 1 : -1);
  Dimension dimension{
      .kind = kind, .points = {upwards(from), upwards(to)}, .line_point = upwards(line_point)};
  if (kind == Dimension::Kind::linear)
    dimension.direction = direction_beside(Box::around(from, to), line_point);
  DimensionLook look{.text_height = text_height, .shaper = &installed_fonts()};
  if (unit == Unit::in && drawing.setup().unit_evidence.says_feet_and_inches) {
    dimension.format = {.notation = LengthFormat::Notation::architectural, .precision = 4};
  } else {
    dimension.format.precision = millimetres_in(unit) > 10 ? 3 : 2;
    look.suffix = unit_suffix(unit);
  }
  Content content{.annotation = std::make_shared<const Annotation>(draw_dimension(dimension, look)),
                  .to_drawing = upwards};
  if (!content.is_within_limits()) throw Error("the dimension would be too far out or too small");
  return content;
}

}  // namespace linepick
