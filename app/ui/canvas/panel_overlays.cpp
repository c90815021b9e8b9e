// The overlays that belong to two panels: Check, which finds faults such as gaps and doubled lines,
// and Plot, which simulates a pen plotter drawing the lines.
#include <span>
#include <vector>

#include "render/canvas/plot_renderer.hpp"
#include "ui/canvas/overlays.hpp"

namespace linepick::ui {
namespace {

// Returns the findings that are in view. If those are too many to draw, it divides the canvas into
// square cells, and returns one finding from each cell that has any.
std::vector<const Finding*> findings_to_draw(std::span<const Finding> findings,
                                             const Camera& camera) {
  constexpr std::size_t max_findings = 2000;
  constexpr double cell_size = 36;  // points
  const Box view = camera.view();
  const auto cell_at = [&](double offset) {
    return static_cast<std::size_t>(offset * camera.zoom / cell_size);
  };
  const std::size_t columns = cell_at(view.size().x) + 1;
  std::vector<const Finding*> cells(columns * (cell_at(view.size().y) + 1));
  std::vector<const Finding*> in_view;
  for (const Finding& finding : findings) {
    const Box seen = Box::around(finding.from, finding.to).overlap(view);
    if (seen.empty()) continue;
    if (in_view.size() <= max_findings) in_view.push_back(&finding);
    const Point offset = seen.min - view.min;
    cells[cell_at(offset.y) * columns + cell_at(offset.x)] = &finding;
  }
  std::erase(cells, nullptr);
  return in_view.size() <= max_findings ? in_view : cells;
}

}  // namespace

void draw_findings(const Editor& editor, std::optional<Fault> listed_fault,
                   const OverlayPainter& painter) {
  constexpr Color listed_color{0xe0, 0x8a, 0x00};
  const Checker& checker = editor.checker;
  if (!checker.findings()) return;
  for (const Fault fault : all_faults) {
    const bool is_ticked_to_fix = checker.chosen.has(fault);
    if (!is_ticked_to_fix && fault != listed_fault) continue;
    const Color color = is_ticked_to_fix ? miss_color : listed_color;
    // Unjoined lines get smaller circles, since there may be very many and joining moves nothing.
    const double radius = (fault == Fault::unjoined ? 4 : 9) / painter.camera().zoom;
    for (const Finding* finding :
         findings_to_draw((*checker.findings())[fault], painter.camera())) {
      // Where two curves overlap, the mark follows the curve. Any other finding is a straight line.
      if (const SharedCurvePart* shared = checker.findings()->curve_part_of(*finding)) {
        painter.trace(extract_line(editor.workspace.drawing(), finding->id), with_alpha(color, 170),
                      3, shared->part);
      } else {
        painter.line(finding->from, finding->to, with_alpha(color, 170), 3);
      }
      painter.disc(finding->place(), radius, with_alpha(color, 30), color);
    }
  }
}

void draw_plotter_pen(const PlotView& view, const OverlayPainter& painter) {
  const auto moment = view.moment();
  if (!moment) return;
  const plot::Schedule& schedule = *view.report()->schedule;
  const Drawing& drawing = schedule.plot.drawing;
  const Color color = travel_color(schedule.plot);
  if (moment->is_pen_down) {
    const Segment& line = drawing[schedule.entries[moment->entries_done].id];
    painter.line(line.a, moment->place, line.style.color, 1.5F);
  } else if (moment->entries_done > 0) {
    painter.line(drawing[schedule.entries[moment->entries_done - 1].id].b, moment->place, color);
  }
  painter.dot(moment->place, 5, moment->is_pen_down ? color : shade::white, color);
}

}  // namespace linepick::ui
