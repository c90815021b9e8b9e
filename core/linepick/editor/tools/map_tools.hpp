// The tools for maps and mazes: one for doors, one for a maze's walls, and one for the scale of the
// picture under the lines.
#pragma once

#include <linepick/editor/tools/points_tool.hpp>

namespace linepick {

class Editor;

class DoorTool : public ClickTool {
 public:
  using ClickTool::ClickTool;
  static bool suits(const Drawing& drawing);

  void move(const Pointer& pointer) override;
  std::string hint() const override;
  Cursor cursor() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void click(const Pointer& pointer) override;
};

class MazeWallTool : public ClickTool {
 public:
  using ClickTool::ClickTool;
  static bool suits(const Drawing& drawing);

  void move(const Pointer& pointer) override;
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void click(const Pointer& pointer) override;
};

class PictureTool : public PointsTool {
 public:
  explicit PictureTool(Editor& editor);
  static bool suits(const Drawing& drawing);

  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void begin() override;
  Preview preview_of(const Points& points) const override;
  void finish(const Points& points) override;
  bool snaps() const override { return false; }

  Editor& editor_;
};

}  // namespace linepick
