// The Measure tool: a ruler between two snapped points. A measurement stays on the canvas until the
// next is begun, the user cancels, or the drawing is edited.
#pragma once

#include <linepick/editor/tools/shared/points_tool.hpp>

namespace linepick {

class MeasureTool : public PointsTool {
 public:
  using PointsTool::PointsTool;

  bool cancel() override;
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void begin() override { (*last_).reset(); }
  Preview preview_of(const Points& points) const override;
  void finish(const Points& points) override;
  Preview idle_preview() const override { return {.measurement = *last_}; }

  ResetOnEdit<std::optional<Measurement>> last_{workspace()};
};

}  // namespace linepick
