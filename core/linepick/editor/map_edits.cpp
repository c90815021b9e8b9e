#include <linepick/editor/map_edits.hpp>

#include <linepick/edit/maps/doors.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

SegmentId door_at(const Workspace& space, Point place, double tolerance) {
  const auto is_one = [&](SegmentId id) { return is_a_door(space.drawing(), id); };
  const auto hit = pick(space.document().index(), place, {tolerance, 0, false, is_one});
  return hit ? hit->id : no_segment;
}

void open_or_shut(Workspace& space, SegmentId door) {
  const Drawing& drawing = space.drawing();
  if (!space.editable(door)) throw Error("that door's layer is locked");
  const Point middle = midpoint(drawing[door].a, drawing[door].b);
  const bool opens = is_a_shut_door(drawing, door);
  if (space.submit(make_doors(drawing, whole_paths(drawing, std::span(&door, 1)), opens)))
    space.notice.say((opens ? "Opened the door at " : "Shut the door at ") + format_point(middle));
}

CellSide cell_side_at(const Workspace& space, Point place) {
  const auto& grid = space.drawing().setup().grid;
  if (!grid) throw Error("a maze needs a grid of its own: give it one with Snap > Set Grid");
  return side_nearest(space.document(), *grid, place);
}

void add_or_remove_wall(Workspace& space, Point place) {
  const CellSide side = cell_side_at(space, place);
  const Drawing& drawing = space.drawing();
  if (!side.walls.empty())
    return void(space.submit(remove_wall(drawing, *drawing.setup().grid, side)));

  space.pen.check_can_draw();
  const LayerId layer = space.pen.layer_id();
  const auto is_on_the_layer = [&](SegmentId id) { return drawing[id].layer == layer; };
  const auto nearest = pick(space.document().index(), place, {infinity, 0, false, is_on_the_layer});
  Edit edit = add_line(drawing, layer, side.line.a, side.line.b,
                       nearest ? FullStyle{drawing[nearest->id].style} : space.pen.look());
  edit.name = "Add Wall";
  space.submit(std::move(edit));
}

}  // namespace linepick
