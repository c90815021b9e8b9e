// The tools for the maps of tabletop games, and for mazes. Each has a `suits` function, which says
// whether the toolbar should offer it for a drawing.
#pragma once

#include <linepick/editor/tools/shared/points_tool.hpp>

namespace linepick {

class Editor;

// Opens or shuts the door that is clicked. A door is a line on the layer Doors or Open Doors.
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

// Adds or removes the wall on the nearest side of a grid cell.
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

// Sets the scale of the picture under the drawing. The user clicks two points on it, and the tool
// then runs the command that asks for their true distance.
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
