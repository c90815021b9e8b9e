#include <linepick/editor/actions/map_edits.hpp>

#include <linepick/edit/maps/doors.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

SegmentId door_at(const Workspace& workspace, Point place, double tolerance) {
  const auto is_a_door = [&](SegmentId id) { return is_door_or_window(workspace.drawing(), id); };
  const auto hit =
      pick(workspace.document().index(), place, {.tolerance = tolerance, .accept = is_a_door});
  return hit ? hit->id : no_segment;
}

void toggle_door(Workspace& workspace, SegmentId door) {
  const Drawing& drawing = workspace.drawing();
  if (!workspace.editable(door)) throw Error("that door's layer is locked");
  const Point middle = midpoint(drawing[door].a, drawing[door].b);
  const bool opens = is_a_shut_door(drawing, door);
  if (workspace.submit(make_doors(drawing, whole_paths(drawing, std::span(&door, 1)), opens)))
    workspace.notice.say((opens ? "Opened the door at " : "Shut the door at ") +
                         format_point(middle));
}

CellSide cell_side_at(const Workspace& workspace, Point place) {
  const auto& grid = workspace.drawing().setup().grid;
  if (!grid) throw Error("a maze needs a grid of its own: give it one with Snap > Set Grid");
  return nearest_cell_side(workspace.document(), *grid, place);
}

void add_or_remove_wall(Workspace& workspace, Point place) {
  const CellSide side = cell_side_at(workspace, place);
  const Drawing& drawing = workspace.drawing();
  if (!side.walls.empty())
    return void(workspace.submit(remove_wall(drawing, *drawing.setup().grid, side)));

  workspace.pen.check_can_draw();
  const LayerId layer = workspace.pen.layer_id();
  const auto is_on_the_layer = [&](SegmentId id) { return drawing[id].layer == layer; };
  const auto nearest =
      pick(workspace.document().index(), place, {.tolerance = infinity, .accept = is_on_the_layer});
  Edit edit =
      add_line(drawing, layer, side.line.a, side.line.b,
               nearest ? FullStyle{drawing[nearest->id].style} : workspace.pen.full_style());
  edit.name = "Add Wall";
  workspace.submit(std::move(edit));
}

}  // namespace linepick
