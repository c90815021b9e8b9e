// The tools that draw rectangles, circles, arcs and regular polygons. Each only says which lines
// its points make, and `ShapeTool` previews and adds those.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/editor/tools/shared/points_tool.hpp>

namespace linepick {

class ShapeTool : public PointsTool {
 public:
  using PointsTool::PointsTool;

 protected:
  struct NewShape {
    const char* name;
    Chain lines;
    std::string size;  // for the label beside the pointer
  };
  virtual NewShape shape_of(const Points& points) const = 0;

 private:
  void begin() override;
  Preview preview_of(const Points& points) const override;
  void finish(const Points& points) override;
};

class RectangleTool : public ShapeTool {
 public:
  using ShapeTool::ShapeTool;
  std::string hint() const override;

 private:
  bool spans_a_rectangle() const override { return true; }
  NewShape shape_of(const Points& points) const override;
};

class CircleTool : public ShapeTool {
 public:
  using ShapeTool::ShapeTool;
  std::string hint() const override;

 private:
  NewShape shape_of(const Points& points) const override;
};

// It takes the arc's two ends, and then either a point on the arc or a typed radius.
class ArcTool : public ShapeTool {
 public:
  using ShapeTool::ShapeTool;
  std::string hint() const override;

 private:
  std::size_t points_needed() const override { return 3; }
  NewShape shape_of(const Points& points) const override;
};

class PolygonTool : public ShapeTool {
 public:
  using ShapeTool::ShapeTool;
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  NewShape shape_of(const Points& points) const override;
};

}  // namespace linepick
