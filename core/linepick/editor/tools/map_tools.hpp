// The tools for maps and mazes: one for doors, one for a maze's walls, and one for the scale of the
// picture under the lines.
#pragma once

#include <linepick/editor/tools/points_tool.hpp>

namespace linepick {

class DoorTool : public ClickTool {
 public:
  using ClickTool::ClickTool;

  void move(const Pointer& pointer) override;
  std::string hint() const override;
  Cursor cursor() const override;

 private:
  void click(const Pointer& pointer) override;
};

class MazeWallTool : public ClickTool {
 public:
  using ClickTool::ClickTool;

  void move(const Pointer& pointer) override;
  std::string hint() const override;

 private:
  void click(const Pointer& pointer) override;
};

class PictureTool : public PointsTool {
 public:
  // Once the two points are in the options, `ask_distance` is called.
  PictureTool(Workspace& workspace, std::function<void()> ask_distance)
      : PointsTool(workspace), ask_distance_(std::move(ask_distance)) {}

  std::string hint() const override;

 private:
  void begin() override;
  Preview preview_of(const Points& points) const override;
  void finish(const Points& points) override;
  bool snaps() const override { return false; }

  std::function<void()> ask_distance_;
};

}  // namespace linepick
