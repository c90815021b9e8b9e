#include <linepick/editor/tools/map_tools.hpp>

#include <linepick/editor/map_edits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

void DoorTool::move(const Pointer& pointer) {
  const SegmentId door = door_at(space(), place_of(pointer), 2 * space().tolerance());
  space().feedback.light(door == no_segment ? std::vector<SegmentId>()
                                            : whole_paths(space().drawing(), std::span(&door, 1)));
}

void DoorTool::click(const Pointer& pointer) {
  const SegmentId door = door_at(space(), place_of(pointer), 2 * space().tolerance());
  if (door != no_segment) return open_or_shut(space(), door);
  if (space().pick(place_of(pointer)))
    space().notice.say(
        "That is no door. To make it one, select it and choose Map > Make Shut Door.");
}

std::string DoorTool::hint() const {
  return has_door_layers(space().properties())
             ? "Click a door to open or shut it."
             : "There are no doors. Select lines, and choose Map > Make Shut Door.";
}

Cursor DoorTool::cursor() const {
  return space().feedback.hover().empty() ? Cursor::arrow : Cursor::hand;
}

void MazeWallTool::move(const Pointer& pointer) {
  if (!space().drawing().setup().grid) return;
  const CellSide side = cell_side_at(space(), place_of(pointer));
  Preview preview;
  (side.walls.empty() ? preview.to_be_added : preview.to_be_cut).push_back({no_segment, side.line});
  space().feedback.show(std::move(preview));
}

void MazeWallTool::click(const Pointer& pointer) {
  add_or_remove_wall(space(), place_of(pointer));
}

std::string MazeWallTool::hint() const {
  return space().drawing().setup().grid
             ? "Click the side of a cell to add a wall there, or to remove one."
             : "A maze needs a grid of its own: Snap > Set Grid.";
}

void PictureTool::begin() {
  if (!space().drawing().setup().underlay)
    throw Error("there is no picture: see Map > Place Picture");
}

Preview PictureTool::preview_of(const Points& points) const {
  return {.measurement = Measurement{points.all[0], points.all[1]}};
}

void PictureTool::finish(const Points& points) {
  if (points.all[0] == points.all[1]) throw Error("the second point must be another one");
  space().options.picture_points = {points.all[0], points.all[1]};
  ask_distance_();
}

std::string PictureTool::hint() const {
  if (!space().drawing().setup().underlay)
    return "There is no picture yet: see Map > Place Picture.";
  return placed() == 0 ? "To give the picture its scale, click two points whose distance you know."
                       : "Click the other point, and then type their distance.";
}

}  // namespace linepick
