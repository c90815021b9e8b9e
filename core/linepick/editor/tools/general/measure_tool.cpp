#include <linepick/editor/tools/general/measure_tool.hpp>

#include <linepick/editor/quantities/measuring.hpp>

namespace linepick {

Preview MeasureTool::preview_of(const Points& points) const {
  return {.measurement =
              measure(workspace(), points.all[0], points.all[1], workspace().tolerance())};
}

void MeasureTool::finish(const Points& points) {
  *last_ = preview_of(points).measurement;
}

bool MeasureTool::cancel() {
  const bool showed_one = std::exchange(*last_, std::nullopt).has_value();
  return PointsTool::cancel() || showed_one;
}

std::string MeasureTool::hint() const {
  return placed() == 0
             ? "Click two points. The middle of a hole snaps to its centre."
             : "Click the other point. On two lines or holes, it also gives the clear gap.";
}

void MeasureTool::fill_panel(ToolPanel& panel) const {
  panel.title("Measure");
  const auto& measurement = workspace().feedback.preview().measurement;
  if (!measurement) return panel.note("Click two points, two lines, or the middles of two holes.");
  for (const auto& [name, value] : readings_of(workspace(), *measurement))
    panel.labelled_value(name, value);
}

}  // namespace linepick
