// The Crop tool, which crops the selection, or else the whole drawing, to a rectangle that is
// dragged or typed.
#pragma once

#include <linepick/editor/tools/shared/points_tool.hpp>

namespace linepick {

class CropTool : public PointsTool {
 public:
  using PointsTool::PointsTool;
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  bool spans_a_rectangle() const override { return true; }
  Preview preview_of(const Points& points) const override;
  void finish(const Points& points) override;
};

}  // namespace linepick
