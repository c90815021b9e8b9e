#include <linepick/editor/actions/anchor.hpp>

#include <algorithm>
#include <functional>

#include <linepick/edit/arranging/moving.hpp>
#include <linepick/editor/tools/shared/snapping.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

const Segment& selected_straight_line(const Workspace& workspace) {
  if (workspace.selection.size() != 1 || workspace.selection.summary().lines != 1 ||
      workspace.selection.summary().curves > 0)
    throw Error("select one straight line");
  return workspace.drawing()[workspace.selection.line_ids().front()];
}

// Returns where the line's fixed point is along it: 0 at its start, 0.5 at its midpoint, or 1 at
// its end. The midpoint wins a tie.
double fixed_fraction_of(const Segment& line, const std::optional<Point>& anchor) {
  if (!anchor) return 0;
  const auto distance_to_anchor = [&](double fraction) {
    return distance(lerp(line.a, line.b, fraction), *anchor);
  };
  return std::ranges::min({0.5, 0.0, 1.0}, std::less(), distance_to_anchor);
}

// `offset` is the vector from the line's new start to its new end.
void set_vector_about_anchor(Workspace& workspace, Point offset, std::string name) {
  const Segment line = selected_straight_line(workspace);
  const double t = fixed_fraction_of(line, anchor_in(workspace, Box::around(line.a, line.b)));
  const Point fixed = lerp(line.a, line.b, t);
  Line changed = extract_line(workspace.drawing(), workspace.selection.line_ids().front());
  // An end that lands within rounding error of another line's end is put exactly on it.
  if (t > 0) changed.segment.a = snap_to_exact_end(workspace, fixed, fixed - offset * t);
  if (t < 1) changed.segment.b = snap_to_exact_end(workspace, fixed, fixed + offset * (1 - t));

  const Document& document = workspace.document();
  const bool keep_joints = workspace.settings.keep_joints;
  // Lines that are joined to its ends stretch to follow. With `keep_joints`, so do lines that end
  // on the middle of any of these, at T-junctions.
  std::vector<Line> reshaped = with_joined_lines(document, {changed}, keep_joints);
  reshaped = with_t_junctions_kept(document, /*moved=*/{}, std::move(reshaped), keep_joints);
  workspace.submit(
      move_lines(workspace.drawing(), /*lines=*/{}, Motion{}, reshaped, std::move(name)));
}

}  // namespace

std::optional<Point> anchor_in(const Workspace& workspace, const Box& box) {
  const auto& fraction = workspace.options.anchor;
  if (!fraction) return std::nullopt;
  return Point{
      lerp(box.min, box.max, fraction->x).x,
      lerp(box.min, box.max, workspace.properties().y_up ? 1 - fraction->y : fraction->y).y};
}

void set_length(Workspace& workspace, double length) {
  if (length <= 0) throw Error("a length must be more than 0");
  const Segment& line = selected_straight_line(workspace);
  const Point heading = line.a != line.b ? (line.b - line.a) / linepick::length(line) : Point{1, 0};
  set_vector_about_anchor(workspace, heading * length, "Length");
}

void set_angle(Workspace& workspace, double degrees) {
  set_vector_about_anchor(
      workspace,
      screen_direction(workspace.camera, degrees) * length(selected_straight_line(workspace)),
      "Angle");
}

}  // namespace linepick
