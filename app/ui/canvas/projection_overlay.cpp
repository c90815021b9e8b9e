#include "ui/canvas/projection_overlay.hpp"

#include <fmt/core.h>

#include <linepick/editor/quantity.hpp>
#include <linepick/geometry/ink.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick::ui {
namespace {

// The band is convex but for where a round end bulges past a butt one, so its edge is traced by the
// farthest point in each direction.
std::vector<Point> band_around(Segment segment, const PickOptions& options) {
  segment.style.width = std::max(segment.style.width, options.minimum_width);
  const double bearing = degrees_of(segment.b - segment.a);
  if (options.within_ends && segment.a != segment.b) {
    const Point aside = direction_at(bearing + 90) * (segment.style.width / 2 + options.tolerance);
    return {segment.a - aside, segment.b - aside, segment.b + aside, segment.a + aside};
  }

  std::vector<Point> edge;
  for (int step = 0; step < 72; ++step) {
    const Point outwards = direction_at(bearing + 5 * step + 2.5);
    std::optional<Point> farthest;
    for (const detail::ConvexPiece& piece : detail::Ink(segment)) {
      for (const Point corner : std::span(piece.corners).first(piece.corner_count)) {
        const Point reach = corner + outwards * (piece.radius + options.tolerance);
        if (!farthest || dot(reach - *farthest, outwards) > 0) farthest = reach;
      }
    }
    edge.push_back(*farthest);
  }
  return edge;
}

}  // namespace

void draw_projection(const Workspace& space, Point place, const Overlay& overlay, Color guide) {
  const PickOptions options = space.pick_options();
  const auto hit = pick(space.document().index(), place, options);
  const auto shown = hit ? hit
                         : pick(space.document().index(), place,
                                {infinity, options.minimum_width, false, options.accept});
  if (!shown) return;

  const Segment& segment = space.drawing()[shown->id];
  const Projection projection = project(segment, place);
  const Color verdict = hit ? hit_color : miss_color;

  const std::vector<Point> band = band_around(segment, options);
  for (std::size_t i = 0; i < band.size(); ++i)
    overlay.line(band[i], band[(i + 1) % band.size()], verdict, 1.5F);

  if (!projection.within_ends())
    overlay.dashed_line(nearest_on_segment(segment, place), projection.foot, guide);
  overlay.line(place, projection.foot, shade::white, 3.5F);
  overlay.line(place, projection.foot, verdict, 1.5F);
  overlay.dot(segment.a, 3.5F, guide, shade::white);
  overlay.dot(projection.foot, 4.5F, verdict, shade::white);

  const Unit unit = space.properties().unit;
  overlay.label(
      place,
      fmt::format("t = {:.3f}\nperpendicular  {}\nto the ink  {}\ntolerance  {}: {}", projection.t,
                  projection.within_ends() ? format_length(projection.distance, unit, 3) : "none",
                  format_length(shown->distance, unit, 3),
                  format_length(options.tolerance, unit, 3), hit ? "a hit" : "a miss"));
}

}  // namespace linepick::ui
