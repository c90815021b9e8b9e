#include <linepick/backdrop/dxf/annotations.hpp>

#include <linepick/backdrop/dxf/text.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/fills.hpp>
#include <linepick/io/dxf/reading/implied_splines.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>

namespace linepick::dxf::backdrop {
namespace {

// A `Drawing` allocates its segments in large blocks, so even the smallest is charged this many
// steps of the budget.
constexpr double steps_for_a_drawing = 1000;

// Flattens an entity by having the DXF reader draw it into a scratch drawing.
Drawing drawing_of_shape(const Record& shape, RecordCursor& rest, const PaintContext& paint) {
  const auto draw = [&](Importer& importer, const Progress& /*progress*/) {
    importer.builder.style.width = 0;
    draw_shape(shape, rest, paint.space, {}, importer);
    paint.builder.budget.charge_steps(steps_for_a_drawing + importer.size());
    if (importer.size() > most_points_in_a_shape) throw Error("a shape has too many points");
  };
  return Importer::run({}, {}, draw).drawing;
}

struct LeaderLine {
  std::vector<Vector3> points;  // starting at the arrowhead
  bool is_curved;
  double arrow_size;
  Vector3 landing{};  // a straight segment after the last point
};

void draw_leader_line(LeaderLine line, const PaintContext& paint) {
  std::vector<Vector3>& points = line.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) return;
  const auto project = [&](Vector3 point) { return paint.space(point).xy(); };
  FlatPath outline;
  for (const Vector3 point : points) check_point(outline.emplace_back(project(point)));

  // The arrowhead takes at most half of the first segment, in case its size is for another scale.
  // It is a third as wide as it is long.
  const Vector3 shaft = points[1] - points[0];
  const Vector3 back = shaft * std::min(line.arrow_size / shaft.length(), 0.5);
  const Vector3 side = z_up.cross(back) / 6;
  if (line.is_curved) {
    outline.clear();
    add_curve(outline, spline_through({points, shaft, line.landing}, paint.space),
              paint.builder.budget);
  }
  if (line.landing != Vector3{}) outline.push_back(project(points.back() + line.landing));
  paint.builder.stroke({std::move(outline)}, paint.color);
  if (line.arrow_size <= 0) return;
  const Vector3 base = points[0] + back;
  paint.builder.fill({{project(points[0]), project(base + side), project(base - side)}},
                     paint.color);
}

// Applies a MULTILEADER's colour. The top byte of `packed` says whether the rest is a true colour
// (C2) or an index (C3). Any other kind, such as ByBlock, leaves the entity's colour.
PaintContext with_packed_color(PaintContext paint, int packed) {
  const int kind = packed >> 24 & 0xFF;
  const int value = packed & 0xFFFFFF;
  const std::uint8_t alpha = paint.color.alpha;
  if (kind == 0xC2) paint.color = color_of_rgb(value);
  if (kind == 0xC3 && value >= 1 && value <= 255) paint.color = indexed_color(value);
  paint.color.alpha = alpha;
  return paint;
}

}  // namespace

void draw_block_line(const Record& shape, RecordCursor& rest, const PaintContext& paint) {
  if (shape.type == "line") {
    const auto end = [&](int code) { return paint.space(shape.vector(code)).xy(); };
    return paint.builder.stroke({{end(10), end(11)}}, paint.color);
  }

  const Drawing drawing = drawing_of_shape(shape, rest, paint);
  for (SegmentId id = 0; id < drawing.id_limit();) {
    const double width = drawing[id].style.width;
    FlatPath outline{drawing[id].a};
    for (; id < drawing.id_limit() && drawing[id].style.width == width; ++id)
      outline.push_back(drawing[id].b);
    paint.builder.stroke({std::move(outline)}, paint.color, width);
  }
}

void draw_block_fill(const Record& entity, const PaintContext& paint) {
  const std::optional<FillEntity> fill = read_fill(entity);
  if (!fill) throw Error("a fill is faulty");
  FlatPaths outlines;
  for (const FillLoop& loop : fill->area.loops) {
    FlatPath& outline = outlines.emplace_back();
    for (const FillEdge& edge : loop.edges)
      edge.shape ? add_curve(outline, *edge.shape, paint.builder.budget)
                 : outline.push_back(edge.from);
  }
  if (count_points(outlines) > most_points_in_a_shape) throw Error("a fill has too many points");
  const auto alpha = static_cast<std::uint8_t>(paint.color.alpha / (fill->area.pattern ? 5 : 1));
  paint.builder.fill(transformed(std::move(outlines), (paint.space * fill->plane).xy_plane()),
                     with_alpha(fill->color.value_or(paint.color), alpha));
}

void draw_leader(const Record& leader, const StyleTables& styles, const PaintContext& paint) {
  // Group 71 says whether there is an arrowhead, 72 is 1 for a spline, and 73 is 0 if the leader
  // points from a text. Group 41 is that text's width, and 211 its direction.
  const LeaderStyle style = styles.of_leader(leader);
  LeaderLine line{leader.vectors(10), leader.integer(72) == 1,
                  leader.integer(71, 1) != 0 ? style.arrow_size * style.scale : 0};
  // If the text stands above the line, the line continues underneath it.
  const bool has_text = leader.integer(73, 3) == 0 && leader.number(41) > 0;
  if (style.text_is_above && has_text && line.points.size() > 1) {
    const Vector3 level = leader.vector(211, {1, 0, 0});
    const Vector3 last = line.points.back() - line.points[line.points.size() - 2];
    line.landing = level * std::copysign(leader.number(41) + style.text_gap * style.scale,
                                         dot(level.xy(), last.xy()));
  }
  draw_leader_line(std::move(line), paint);
}

// The record's context data (from group 300 to 301) holds the text and then the leaders (302), each
// of which holds lines (304). The settings follow it. Before the first leader, group 304 is the
// text itself. Groups 90 and 91 are the colours of the text and of the lines.
void draw_multileader(const Record& multileader, const StyleTables& styles,
                      const PaintContext& paint) {
  const Record context = tags_before(tags_from(multileader, 300), 301);
  const Record content = tags_before(context, 302);
  const Record settings = tags_from(multileader, 301);

  const int kind = settings.integer(170, 1);  // 0 is invisible, 1 straight and 2 curved
  const bool has_landing = settings.integer(291, 1) != 0;
  const double arrow_size = content.number(140);
  const PaintContext line_paint = with_packed_color(paint, settings.integer(91));
  for (const Record& leader : split_record(context, 302)) {
    if (kind == 0) break;
    // A leader's lines share their last point (group 10), and the direction (11) and the length
    // (40) of the landing that follows it.
    const Record root = tags_before(leader, 304);
    const std::vector<Vector3> end = root.vectors(10);
    const Vector3 landing = has_landing ? root.vector(11) * root.number(40) : Vector3{};
    for (const Record& line : split_record(leader, 304)) {
      std::vector<Vector3> points = line.vectors(10);
      if (!end.empty()) points.push_back(end.front());
      draw_leader_line({std::move(points), kind == 2, arrow_size, landing}, line_paint);
    }
  }

  if (const Tag* text = content.find(304)) {
    draw_paragraphs({.text = styles.contents.to_text(text->bytes),
                     .style = styles.text_with_handle(content.text(340)),
                     .at = content.vector(12),
                     .direction = content.vector(13),
                     .normal = content.vector(11, z_up),
                     .height = content.number(41),
                     .width = content.number(43),
                     .spacing = content.number(45, 1),
                     .attachment = content.integer(171, 1)},
                    with_packed_color(paint, content.integer(90)));
  }
}

}  // namespace linepick::dxf::backdrop
