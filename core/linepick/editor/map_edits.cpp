#include <linepick/editor/map_edits.hpp>

#include <linepick/edit/adding.hpp>
#include <linepick/edit/doors.hpp>
#include <linepick/model/details.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

SegmentId door_at(const Workspace& space, Point place, double tolerance) {
  const auto can_be_moved = [&](SegmentId id) {
    return space.editable(id) && is_a_door(space.drawing(), id);
  };
  const auto hit = pick(space.document().index(), place, {tolerance, 0, false, can_be_moved});
  return hit ? hit->id : no_segment;
}

void open_or_shut(Workspace& space, SegmentId door) {
  const Drawing& drawing = space.drawing();
  const bool opens = !is_an_open_door(drawing, door);
  if (space.submit(make_doors(drawing, whole_paths(drawing, std::span(&door, 1)), opens)))
    space.notice.say(opens ? "Opened the door" : "Shut the door");
}

CellSide cell_side_at(const Workspace& space, Point place) {
  const auto& grid = space.drawing().details().grid;
  if (!grid) throw Error("a maze needs a grid of its own: give it one with Snap > Set Grid");
  return side_nearest(space.document(), *grid, place);
}

void add_or_remove_wall(Workspace& space, Point place) {
  const CellSide side = cell_side_at(space, place);
  const Drawing& drawing = space.drawing();
  if (side.walls.empty()) space.pen.check_can_draw();
  Edit edit = side.walls.empty() ? add_line(drawing, space.pen.layer_id(), side.line.a, side.line.b,
                                            space.pen.look())
                                 : remove_wall(drawing, *drawing.details().grid, side);
  if (side.walls.empty()) edit.name = "Add Wall";
  space.submit(std::move(edit));
}

}  // namespace linepick
