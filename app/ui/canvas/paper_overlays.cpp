// The overlays for the paper: the page, the grid, and the grid's labels.
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/canvas/overlays.hpp"

namespace linepick::ui {
namespace {

using Coordinate = double Point::*;

// Visits the grid lines that cross the area and whose number is a multiple of `stride`, up to about
// 1,000 of them. `visit` is given a line's number, counted from the grid's origin, and its
// coordinate on the axis.
void for_each_grid_line(const Grid& grid, const Box& area, Coordinate axis, double stride,
                        const std::function<void(double, double)>& visit) {
  if (area.empty()) return;
  const double first = std::ceil(grid.count_at(area.min.*axis, axis) / stride);
  const double count = std::min(grid.count_at(area.max.*axis, axis) / stride - first, 1000.0);
  for (int i = 0; i <= count; ++i)
    visit((first + i) * stride, grid.line((first + i) * stride, axis));
}

Box grid_area(const Workspace& workspace) {
  const auto& page = workspace.properties().page;
  if (!workspace.settings.show_grid) return {};
  // The automatic grid covers only the page. One that the user has set covers the whole view, since
  // they may want to draw on it anywhere.
  const bool is_everywhere = !page || workspace.drawing().setup().grid;
  return is_everywhere ? workspace.camera.view() : workspace.camera.view().overlap(page->box());
}

}  // namespace

void draw_paper(const Workspace& workspace, const OverlayPainter& painter,
                const PaperColors& colors) {
  if (const auto& page = workspace.properties().page) {
    painter.fill(page->box(), colors.page);
    painter.rectangle(page->box(), with_alpha(colors.guide, 70));
  }
  const Box area = grid_area(workspace);
  for (const Coordinate axis : {&Point::x, &Point::y}) {
    const auto draw_line = [&](double number, double coordinate) {
      Point from = area.min;
      Point to = area.max;
      from.*axis = to.*axis = coordinate;
      const bool is_bold = std::fmod(number, 10) == 0;
      painter.pixel_line(from, to, is_bold ? colors.bold_grid : colors.grid);
    };
    for_each_grid_line(workspace.shown_grid(), area, axis, /*stride=*/1, draw_line);
  }
}

void draw_grid_labels(const Workspace& workspace, const OverlayPainter& painter,
                      const PaperColors& colors) {
  const Camera& camera = workspace.camera;
  const Grid grid = workspace.shown_grid();
  constexpr double min_label_spacing = 90;  // points
  const double stride = round_step(std::max(min_label_spacing / camera.zoom / grid.spacing, 1.0));
  for (const Coordinate axis : {&Point::x, &Point::y}) {
    for_each_grid_line(
        grid, grid_area(workspace), axis, stride, [&](double /*number*/, double coordinate) {
          // The label starts at the canvas's top left, and slides along one edge to its line.
          Point corner{3, 1};
          corner.*axis += camera.to_screen(Point{coordinate, coordinate}).*axis;
          const auto& page = workspace.properties().page;
          const bool is_off_the_page = page && !page->box().contains(camera.to_drawing(corner));
          painter.small_label(corner, format_number(coordinate, 9), with_alpha(colors.guide, 150),
                              with_alpha(is_off_the_page ? colors.desk : colors.page, 220));
        });
  }
}

}  // namespace linepick::ui
