#include <linepick/backdrop/dxf/annotations.hpp>

#include <linepick/backdrop/dxf/text.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/implied_splines.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>

namespace linepick::dxf::backdrop {
namespace {

// Even one segment gets a whole page.
constexpr double steps_for_a_drawing = 1000;

Drawing drawing_of_shape(const Record& shape, Records& rest, const Brush& brush) {
  const auto draw = [&](Importer& importer, const Progress& /*progress*/) {
    importer.builder.style.width = 0;
    draw_shape(shape, rest, brush.space, {}, importer);
    brush.sheet.budget.pay_for_steps(steps_for_a_drawing + importer.size());
    if (importer.size() > most_points_in_a_shape) throw Error("a shape has too many points");
  };
  return Importer::trace({}, {}, draw).drawing;
}

struct LeaderLine {
  std::vector<Vector> points;  // from the tip
  bool is_curved;
  double arrow_size;
  Vector landing{};  // a straight piece after the last point
};

void draw_leader_line(LeaderLine line, const Brush& brush) {
  std::vector<Vector>& points = line.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) return;
  const auto seen = [&](Vector point) { return brush.space(point).from_above(); };
  Outline outline;
  for (const Vector point : points) check_point(outline.emplace_back(seen(point)));

  // A head takes at most half of the first stretch, in case its size is meant for another scale.
  const Vector shaft = points[1] - points[0];
  const Vector back = shaft * std::min(line.arrow_size / shaft.size(), 0.5);
  const Vector side = up.across(back) / 6;
  if (line.is_curved) {
    outline.clear();
    add_curve(outline, spline_through({points, shaft, line.landing}, brush.space),
              brush.sheet.budget);
  }
  if (line.landing != Vector{}) outline.push_back(seen(points.back() + line.landing));
  brush.sheet.stroke({std::move(outline)}, brush.color);
  if (line.arrow_size <= 0) return;
  const Vector base = points[0] + back;
  brush.sheet.fill({{seen(points[0]), seen(base + side), seen(base - side)}}, brush.color);
}

// The top byte says what kind of colour it is. By block means that of the entity.
Brush with_packed_color(Brush brush, int packed) {
  const int kind = packed >> 24 & 0xFF;
  const int value = packed & 0xFFFFFF;
  const std::uint8_t alpha = brush.color.alpha;
  if (kind == 0xC2) brush.color = color_of({.color_index = 1, .true_color = value}, {});
  if (kind == 0xC3 && value >= 1 && value <= 255) brush.color = indexed_color(value);
  brush.color.alpha = alpha;
  return brush;
}

}  // namespace

void draw_block_line(const Record& shape, Records& rest, const Brush& brush) {
  if (shape.type == "line") {
    const auto end = [&](int code) { return brush.space(shape.vector(code)).from_above(); };
    return brush.sheet.stroke({{end(10), end(11)}}, brush.color);
  }

  const Drawing drawing = drawing_of_shape(shape, rest, brush);
  for (SegmentId id = 0; id < drawing.id_limit();) {
    const double width = drawing[id].style.width;
    Outline outline{drawing[id].a};
    for (; id < drawing.id_limit() && drawing[id].style.width == width; ++id)
      outline.push_back(drawing[id].b);
    brush.sheet.stroke({std::move(outline)}, brush.color, width);
  }
}

void draw_leader(const Record& leader, const Styles& styles, const Brush& brush) {
  const LeaderStyle style = styles.of_leader(leader);
  LeaderLine line{leader.vectors(10), leader.integer(72) == 1,
                  leader.integer(71, 1) != 0 ? style.arrow_size * style.scale : 0};
  // Text that stands above the line has it go on underneath.
  const bool has_text = leader.integer(73, 3) == 0 && leader.number(41) > 0;
  if (style.text_is_above && has_text && line.points.size() > 1) {
    const Vector level = leader.vector(211, {1, 0, 0});
    const Vector last = line.points.back() - line.points[line.points.size() - 2];
    line.landing = level * std::copysign(leader.number(41) + style.text_gap * style.scale,
                                         dot(level.from_above(), last.from_above()));
  }
  draw_leader_line(std::move(line), brush);
}

// Its context (groups 300 to 301) holds the text and then the leaders (302), which hold lines
// (304).
void draw_multileader(const Record& multileader, const Styles& styles, const Brush& brush) {
  const Record context = part_before(part_from(multileader, 300), 301);
  const Record content = part_before(context, 302);
  const Record settings = part_from(multileader, 301);

  const int kind = settings.integer(170, 1);  // none, straight or curved
  const bool has_landing = settings.integer(291, 1) != 0;
  const double arrow_size = content.number(140);
  const Brush line_brush = with_packed_color(brush, settings.integer(91));
  for (const Record& leader : parts_of(context, 302)) {
    if (kind == 0) break;
    const Record root = part_before(leader, 304);
    const std::vector<Vector> end = root.vectors(10);
    const Vector landing = has_landing ? root.vector(11) * root.number(40) : Vector{};
    for (const Record& line : parts_of(leader, 304)) {
      std::vector<Vector> points = line.vectors(10);
      if (!end.empty()) points.push_back(end.front());
      draw_leader_line({std::move(points), kind == 2, arrow_size, landing}, line_brush);
    }
  }

  if (const Tag* text = content.find(304)) {
    draw_paragraphs({.text = styles.contents.name_of(text->bytes),
                     .style = styles.text_with_handle(content.text(340)),
                     .at = content.vector(12),
                     .direction = content.vector(13),
                     .normal = content.vector(11, up),
                     .height = content.number(41),
                     .width = content.number(43),
                     .spacing = content.number(45, 1),
                     .attachment = content.integer(171, 1)},
                    with_packed_color(brush, content.integer(90)));
  }
}

}  // namespace linepick::dxf::backdrop
