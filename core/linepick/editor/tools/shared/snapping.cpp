#include <linepick/editor/tools/shared/snapping.hpp>

namespace linepick {
namespace {

constexpr double snap_radius = 8;  // in screen points

SnapOptions snap_options(const Workspace& workspace, std::optional<Point> base, SnapFilter filter) {
  const Settings& settings = workspace.settings;
  return {.reach = snap_radius / workspace.camera.zoom,
          .ends = settings.snap_to_ends,
          .crossings = settings.snap_to_crossings,
          .midpoints = settings.snap_to_midpoints,
          .lines = settings.snap_to_lines,
          .centres = settings.snap_to_centres,
          .quadrants = settings.snap_to_quadrants,
          .tangents_from = settings.snap_to_tangents ? base : std::nullopt,
          .grid = settings.snap_to_grid ? std::optional(workspace.shown_grid()) : std::nullopt,
          .accept = std::move(filter)};
}

}  // namespace

SnappedPoint snap_point(const Workspace& workspace, Point place, Modifiers modifiers,
                        std::optional<Point> base, SnapFilter filter) {
  const bool constrains_angle = modifiers.shift && base;
  if (constrains_angle) place = *base + constrain_angle(place - *base);
  if (modifiers.control || !workspace.settings.snap) return {place};

  const Document& document = workspace.document();
  const SnapOptions options = snap_options(workspace, base, std::move(filter));
  const auto found = constrains_angle ? snap_along(document, *base, place, options)
                                      : snap(document, place, options);
  return {found ? found->point : place, found};
}

SnappedMove snap_move(const Workspace& workspace, std::span<const Point> points, Point offset,
                      Modifiers modifiers, const SnapFilter& filter) {
  if (modifiers.shift) offset = constrain_angle(offset);
  SnappedMove best{{offset}};
  double best_cost = infinity;
  for (const Point end : points) {
    const auto base = modifiers.shift ? std::optional(end) : std::nullopt;
    const auto snap = snap_point(workspace, end + offset, modifiers, base, filter).snap;
    const double cost =
        snap ? cost_of(*snap, end + offset, snap_radius / workspace.camera.zoom) : infinity;
    if (cost >= best_cost) continue;
    best_cost = cost;
    best = {{.offset = snap->point - end, .snapped_move = std::pair{end, snap->point}}, snap};
  }
  return best;
}

Point snap_to_exact_end(const Workspace& workspace, Point from, Point to) {
  // Rounding error grows with the size of the coordinates and with the distance from `from`.
  const SnapOptions only_ends{.reach = 1e-12 * (length(to) + 16 * distance(from, to)),
                              .crossings = false,
                              .midpoints = false,
                              .lines = false,
                              .centres = false,
                              .quadrants = false};
  const auto end = snap(workspace.document(), to, only_ends);
  return end ? end->point : to;
}

double nearest_angle_step(double degrees) {
  return 15 * std::round(degrees / 15);
}

Point constrain_angle(Point vector) {
  const Point direction = direction_at(nearest_angle_step(degrees_of(vector)));
  return direction * dot(vector, direction);
}

}  // namespace linepick
