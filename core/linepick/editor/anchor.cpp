#include <linepick/editor/anchor.hpp>

#include <linepick/edit/arranging/moving.hpp>
#include <linepick/editor/tools/aim.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

const Segment& the_one_line(const Workspace& space) {
  if (space.selection.size() != 1 || space.selection.summary().curves > 0)
    throw Error("select one straight line");
  return space.drawing()[space.selection.ids().front()];
}

// `reach` is from its new start to its new end.
void reach_from_anchor(Workspace& space, Point reach, std::string name) {
  const Segment line = the_one_line(space);
  const auto anchor = anchor_in(space, Box::around(line.a, line.b));
  const double t = !anchor ? 0 : std::ranges::min({0.5, 0.0, 1.0}, {}, [&](double share) {
    return distance(lerp(line.a, line.b, share), *anchor);
  });
  const Point fixed = lerp(line.a, line.b, t);
  Line piece = extract_line(space.drawing(), space.selection.ids().front());
  if (t > 0) piece.segment.a = without_rounding(space, fixed, fixed - reach * t);
  if (t < 1) piece.segment.b = without_rounding(space, fixed, fixed + reach * (1 - t));

  const Document& document = space.document();
  const bool keep_joints = space.settings.keep_joints;
  const std::vector<Line> all =
      with_resting_lines(document, {}, with_followers(document, {piece}, keep_joints), keep_joints);
  space.submit(move_lines(space.drawing(), {}, {}, all, std::move(name)));
}

}  // namespace

std::optional<Point> anchor_in(const Workspace& space, const Box& box) {
  const auto& share = space.options.anchor;
  if (!share) return std::nullopt;
  return Point{lerp(box.min, box.max, share->x).x,
               lerp(box.min, box.max, space.properties().y_up ? 1 - share->y : share->y).y};
}

void set_length(Workspace& space, double length) {
  if (length <= 0) throw Error("a length must be more than 0");
  const Segment& line = the_one_line(space);
  const Point heading = line.a != line.b ? (line.b - line.a) / linepick::length(line) : Point{1, 0};
  reach_from_anchor(space, heading * length, "Length");
}

void set_angle(Workspace& space, double degrees) {
  reach_from_anchor(space, seen_direction(space.camera, degrees) * length(the_one_line(space)),
                    "Angle");
}

}  // namespace linepick
