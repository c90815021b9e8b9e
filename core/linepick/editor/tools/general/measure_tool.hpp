// The Measure tool: a ruler between two snapped points. A measurement stays on the canvas until the
// next is begun, the user cancels, or the drawing is edited. It can also leave a dimension in the
// drawing, and a third point then says where.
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
  std::size_t points_needed() const override { return workspace().options.dimension ? 3 : 2; }
  void begin() override { (*last_).reset(); }
  Preview preview_of(const Points& points) const override;
  void finish(const Points& points) override;
  Preview idle_preview() const override { return {.measurement = *last_}; }

  ResetOnEdit<std::optional<Measurement>> last_{workspace()};
};

}  // namespace linepick
