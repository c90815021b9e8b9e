#include <linepick/editor/tools/map/map_tools.hpp>

#include <linepick/editor/actions/map_edits.hpp>
#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

bool DoorTool::suits(const Drawing& drawing) {
  return has_door_layers(drawing.properties());
}

void DoorTool::move(const Pointer& pointer) {
  const SegmentId door = door_at(workspace(), place_of(pointer), 2 * workspace().tolerance());
  workspace().feedback.set_hover(door == no_segment
                                     ? std::vector<SegmentId>()
                                     : whole_paths(workspace().drawing(), std::span(&door, 1)));
}

void DoorTool::click(const Pointer& pointer) {
  const SegmentId door = door_at(workspace(), place_of(pointer), 2 * workspace().tolerance());
  if (door != no_segment) return toggle_door(workspace(), door);
  if (workspace().pick(place_of(pointer)))
    workspace().notice.say(
        "That is no door. To make it one, select it and choose Map > Make Shut Door.");
}

std::string DoorTool::hint() const {
  return suits(workspace().drawing())
             ? "Click a door to open or shut it."
             : "There are no doors. Select lines, and choose Map > Make Shut Door.";
}

Cursor DoorTool::cursor() const {
  return workspace().feedback.hover().empty() ? Cursor::arrow : Cursor::hand;
}

void DoorTool::fill_panel(ToolPanel& panel) const {
  panel.title("Doors");
  panel.note("A door is a line on the layer Doors or Open Doors. An open one is no wall.");
}

// A drawing with a picture under it is offered the picture tool instead.
bool MazeWallTool::suits(const Drawing& drawing) {
  return drawing.setup().grid && !drawing.setup().underlay &&
         find_map_layer(drawing.properties(), MapLayer::walls);
}

void MazeWallTool::move(const Pointer& pointer) {
  if (!workspace().drawing().setup().grid) return;
  const CellSide side = cell_side_at(workspace(), place_of(pointer));
  Preview preview;
  Chain& lines = side.walls.empty() ? preview.to_be_added : preview.to_be_cut;
  lines.push_back({.segment = side.line});
  workspace().feedback.show(std::move(preview));
}

void MazeWallTool::click(const Pointer& pointer) {
  add_or_remove_wall(workspace(), place_of(pointer));
}

std::string MazeWallTool::hint() const {
  return workspace().drawing().setup().grid
             ? "Click the side of a cell to add a wall there, or to remove one."
             : "A maze needs a grid of its own: Snap > Set Grid.";
}

void MazeWallTool::fill_panel(ToolPanel& panel) const {
  panel.title("Maze Walls");
  panel.note("A new wall looks like the nearest one. The cells are those of the grid.");
}

PictureTool::PictureTool(Editor& editor) : PointsTool(editor.workspace), editor_(editor) {}

bool PictureTool::suits(const Drawing& drawing) {
  return static_cast<bool>(drawing.setup().underlay);
}

void PictureTool::begin() {
  if (!suits(workspace().drawing())) throw Error("there is no picture: see Map > Place Picture");
}

Preview PictureTool::preview_of(const Points& points) const {
  return {.measurement = Measurement{points.all[0], points.all[1]}};
}

void PictureTool::finish(const Points& points) {
  if (points.all[0] == points.all[1]) throw Error("the second point must be another one");
  workspace().options.picture_points = {points.all[0], points.all[1]};
  run(command_with_id("picture-distance"), editor_);
}

std::string PictureTool::hint() const {
  if (!suits(workspace().drawing())) return "There is no picture yet: see Map > Place Picture.";
  return placed() == 0 ? "To give the picture its scale, click two points whose distance you know."
                       : "Click the other point, and then type their distance.";
}

void PictureTool::fill_panel(ToolPanel& panel) const {
  panel.title("Picture");
  const auto& underlay = workspace().drawing().setup().underlay;
  if (!underlay) return panel.command_button("Place a Picture...", "place-picture");
  panel.text(format_number(underlay->place.size.x) + " x " +
             format_length(underlay->place.size.y, workspace().properties().unit));
  panel.note(
      "Click two points on it whose distance you know, and type that. The lines stay as they are.");
  panel.command_button("Move...", "move-picture");
  panel.command_button("Unlock", "unlock-picture");
  panel.command_button("Remove", "remove-picture");
}

}  // namespace linepick
