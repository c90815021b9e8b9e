#include <linepick/editor/quantity.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/canvas/overlays.hpp"

namespace linepick::ui {
namespace {

using Axis = double Point::*;

// Gives the count and the place of every so many of the lines that cross the area.
void for_each_ruled(const Grid& grid, const Box& area, Axis axis, double every,
                    const std::function<void(double, double)>& visit) {
  if (area.empty()) return;
  const double first = std::ceil(grid.count_at(area.min.*axis, axis) / every);
  const double count = std::min(grid.count_at(area.max.*axis, axis) / every - first, 1000.0);
  for (int i = 0; i <= count; ++i) visit((first + i) * every, grid.line((first + i) * every, axis));
}

Box ruled_area(const Workspace& space) {
  const auto& page = space.properties().page;
  if (!space.settings.show_grid) return {};
  // A grid of its own is there to be drawn on, wherever that is.
  const bool is_everywhere = !page || space.drawing().setup().grid;
  return is_everywhere ? space.camera.view() : space.camera.view().overlap(page->box());
}

}  // namespace

void draw_paper(const Workspace& space, const Overlay& overlay, const PaperColors& colors) {
  if (const auto& page = space.properties().page) {
    overlay.fill(page->box(), colors.page);
    overlay.frame(page->box(), faded(colors.guide, 70));
  }
  const Box area = ruled_area(space);
  for (const Axis axis : {&Point::x, &Point::y}) {
    for_each_ruled(space.shown_grid(), area, axis, 1, [&](double count, double place) {
      Point from = area.min;
      Point to = area.max;
      from.*axis = to.*axis = place;
      overlay.hairline(from, to, std::fmod(count, 10) == 0 ? colors.bold_grid : colors.grid);
    });
  }
}

void draw_grid_labels(const Workspace& space, const Overlay& overlay, const PaperColors& colors) {
  const Camera& camera = space.camera;
  const Grid grid = space.shown_grid();
  constexpr double closest = 90;  // points
  const double every = round_step(std::max(closest / camera.zoom / grid.spacing, 1.0));
  for (const Axis axis : {&Point::x, &Point::y}) {
    for_each_ruled(grid, ruled_area(space), axis, every, [&](double /*count*/, double place) {
      Point corner{3, 1};
      corner.*axis += camera.to_screen(Point{place, place}).*axis;
      const auto& page = space.properties().page;
      const bool is_on_the_desk = page && !page->box().contains(camera.to_drawing(corner));
      overlay.note(corner, format_number(place, 9), faded(colors.guide, 150),
                   faded(is_on_the_desk ? colors.desk : colors.page, 220));
    });
  }
}

}  // namespace linepick::ui
