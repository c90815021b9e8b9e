#include <linepick/editor/tools/aim.hpp>

namespace linepick {
namespace {

constexpr double snap_reach = 8;  // points

SnapOptions snap_options(const Workspace& space, std::optional<Point> anchor, Targets targets) {
  const Settings& settings = space.settings;
  return {.reach = snap_reach / space.camera.zoom,
          .ends = settings.snap_to_ends,
          .crossings = settings.snap_to_crossings,
          .midpoints = settings.snap_to_midpoints,
          .lines = settings.snap_to_lines,
          .centres = settings.snap_to_centres,
          .quadrants = settings.snap_to_quadrants,
          .tangents_from = settings.snap_to_tangents ? anchor : std::nullopt,
          .grid = settings.snap_to_grid ? std::optional(space.shown_grid()) : std::nullopt,
          .accept = std::move(targets)};
}

Point upwards(const Camera& camera, Point vector) {
  return {vector.x, camera.y_up ? vector.y : 0 - vector.y};
}

}  // namespace

Aim aim_at(const Workspace& space, Point place, Modifiers held, std::optional<Point> anchor,
           Targets targets) {
  const bool holds_angle = held.shift && anchor;
  if (holds_angle) place = *anchor + constrained(place - *anchor);
  if (held.control || !space.settings.snap) return {place};

  const Document& document = space.document();
  const SnapOptions options = snap_options(space, anchor, std::move(targets));
  const auto found =
      holds_angle ? snap_along(document, *anchor, place, options) : snap(document, place, options);
  return {found ? found->point : place, found};
}

MoveAim aim_line(const Workspace& space, std::span<const Point> points, Point offset,
                 Modifiers held, const Targets& targets) {
  if (held.shift) offset = constrained(offset);
  MoveAim best{{offset}};
  double least_cost = infinity;
  for (const Point end : points) {
    const auto anchor = held.shift ? std::optional(end) : std::nullopt;
    const auto snap = aim_at(space, end + offset, held, anchor, targets).snap;
    const double cost =
        snap ? cost_of(*snap, end + offset, snap_reach / space.camera.zoom) : infinity;
    if (cost >= least_cost) continue;
    least_cost = cost;
    best = {{.offset = snap->point - end, .landing = std::pair{end, snap->point}}, snap};
  }
  return best;
}

Point without_rounding(const Workspace& space, Point from, Point to) {
  const SnapOptions ends_alone{
      1e-12 * (length(to) + 16 * distance(from, to)), true, false, false, false, false, false};
  const auto end = snap(space.document(), to, ends_alone);
  return end ? end->point : to;
}

double stepped(double degrees) {
  return 15 * std::round(degrees / 15);
}

Point constrained(Point vector) {
  const Point direction = direction_at(stepped(degrees_of(vector)));
  return direction * dot(vector, direction);
}

double seen_angle(const Camera& camera, Point vector) {
  const double degrees = degrees_of(upwards(camera, vector));
  return degrees < 0 ? degrees + 360 : degrees;
}

Point seen_direction(const Camera& camera, double degrees) {
  return upwards(camera, direction_at(degrees));
}

}  // namespace linepick
