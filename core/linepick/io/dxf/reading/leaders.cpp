#include <linepick/io/dxf/reading/leaders.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/implied_splines.hpp>

namespace linepick::dxf {
namespace {

struct LeaderLine {
  std::vector<Vector3> points;  // starting at the arrowhead
  bool is_curved;
  double arrow_size;
  Vector3 landing{};  // a straight segment after the last point
};

void add_leader_line(Annotation& annotation, LeaderLine line, const Transform3& space,
                     Color color) {
  std::vector<Vector3>& points = line.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) return;
  const auto project = [&](Vector3 point) {
    check_point(space(point).xy());
    return space(point).xy();
  };

  const Vector3 shaft = points[1] - points[0];
  Outline outline;
  outline.move_to(project(points[0]));
  for (const Vector3 point : std::span(points).subspan(1)) outline.line_to(project(point));
  if (const Spline spline =
          line.is_curved ? spline_through({points, shaft, line.landing}, space) : Spline{};
      spline.is_well_formed()) {
    outline = {};
    outline.curve_to(curve_of(spline));
  }
  if (line.landing != Vector3{}) outline.line_to(project(points.back() + line.landing));
  annotation.outlines.push_back({.outline = std::make_shared<const Outline>(std::move(outline)),
                                 .color = color,
                                 .stroke_width = 0});
  if (line.arrow_size <= 0) return;

  // The arrowhead takes at most half of the first segment, in case its size is for another scale.
  // It is a third as wide as it is long.
  const Vector3 back = shaft * std::min(line.arrow_size / shaft.length(), 0.5);
  const Vector3 side = z_up.cross(back) / 6;
  const Vector3 base = points[0] + back;
  annotation.outlines.push_back(
      {.outline = std::make_shared<const Outline>(
           Outline::polygon({project(points[0]), project(base + side), project(base - side)})),
       .color = color});
}

// The top byte of `packed` says whether the rest is a true colour (C2) or an index (C3). Any other
// kind, such as ByBlock, leaves the entity's colour.
Color unpacked_color(int packed, Color own) {
  const int kind = packed >> 24 & 0xFF;
  const int value = packed & 0xFFFFFF;
  if (kind == 0xC2) return with_alpha(color_of_rgb(value), own.alpha);
  return kind == 0xC3 && value >= 1 && value <= 255 ? with_alpha(indexed_color(value), own.alpha)
                                                    : own;
}

// A MULTILEADER's context data runs from group 300 to 301. It holds the content and then the
// leaders (302), each of which holds lines (304). The settings follow it.
Record context_of(const Record& multileader) {
  return tags_before(tags_from(multileader, 300), 301);
}

}  // namespace

void add_leader(Annotation& annotation, const Record& leader, const Contents& contents,
                const Transform3& space, Color color) {
  // Group 71 says whether there is an arrowhead, 72 is 1 for a spline, and 73 is 0 if the leader
  // points from a text. Group 41 is that text's width, and 211 its direction.
  const DimensionStyle style = contents.styles.of_dimension(leader, contents);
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
  add_leader_line(annotation, std::move(line), space, color);
}

void add_multileader_lines(Annotation& annotation, const Record& multileader,
                           const Transform3& space, Color color) {
  const Record context = context_of(multileader);
  const Record settings = tags_from(multileader, 301);
  const int kind = settings.integer(170, 1);  // 0 is invisible, 1 straight and 2 curved
  if (kind == 0) return;
  const bool has_landing = settings.integer(291, 1) != 0;
  const double arrow_size = tags_before(context, 302).number(140);
  for (const Record& leader : split_record(context, 302)) {
    // A leader's lines share their last point (group 10), and the direction (11) and the length
    // (40) of the landing that follows it.
    const Record root = tags_before(leader, 304);
    const std::vector<Vector3> end = root.vectors(10);
    const Vector3 landing = has_landing ? root.vector(11) * root.number(40) : Vector3{};
    for (const Record& line : split_record(leader, 304)) {
      std::vector<Vector3> points = line.vectors(10);
      if (!end.empty()) points.push_back(end.front());
      add_leader_line(annotation, {std::move(points), kind == 2, arrow_size, landing}, space,
                      unpacked_color(settings.integer(91), color));
    }
  }
}

// Before the first leader, group 304 is the text itself, and group 90 its colour.
std::optional<std::pair<StatedText, Color>> text_of_multileader(const Record& multileader,
                                                                const Contents& contents,
                                                                Color color) {
  const Record content = tags_before(context_of(multileader), 302);
  const Tag* const text = content.find(304);
  if (text == nullptr) return std::nullopt;
  return std::pair{read_paragraphs({.string = contents.to_text(text->bytes),
                                    .style = contents.styles.text_with_handle(content.text(340)),
                                    .at = content.vector(12),
                                    .direction = content.vector(13),
                                    .normal = content.vector(11, z_up),
                                    .height = content.number(41),
                                    .width = content.number(43),
                                    .spacing = content.number(45, 1),
                                    .attachment = content.integer(171, 1)}),
                   unpacked_color(content.integer(90), color)};
}

}  // namespace linepick::dxf
