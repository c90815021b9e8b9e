// The Snap menu: what points snap to, the drawing's grid, and the step of the arrow keys.
#include <linepick/edit/setup/placing.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::menu_definitions {
namespace {

// Someone who sets a grid means to draw on it, so this also shows it and turns on snapping to it.
void use_grid(const Call& call, double spacing, double x, double y) {
  if (spacing < Grid::finest) throw Error("a grid's spacing must be more than 0");
  call.workspace.submit(set_grid(call.workspace.drawing(), Grid{spacing, {x, y}}));
  call.workspace.settings.show_grid = call.workspace.settings.snap_to_grid = true;
}

double current_spacing(Editor& editor) {
  const Workspace& workspace = editor.workspace;
  return workspace.drawing().setup().grid.value_or(workspace.shown_grid()).spacing;
}

template <double Point::* Along>
double current_origin(Editor& editor) {
  return editor.workspace.shown_grid().origin.*Along;
}

void set_nudge(const Call& call, double step) {
  call.workspace.options.nudge = step > 0 ? std::optional(step) : std::nullopt;
}

}  // namespace

// clang-format off
Menu snap_menu() {
  return {"Snap", {{
    toggle("snap", "Snap", {plain('n')}, &Settings::snap,
           "Whether ends snap at all. The Snap menu says to what."),
    toggle("keep-joints", "Keep Joints", {plain('j')}, &Settings::keep_joints,
           "Whether other lines that end on one follow it when it is moved.",
           {.is_step = true}),
  }, {
    toggle("snap-to-ends", "Snap to Ends", {}, &Settings::snap_to_ends,
           "Whether ends snap to where a line ends."),
    toggle("snap-to-midpoints", "Snap to Midpoints", {}, &Settings::snap_to_midpoints,
           "Whether ends snap to the middle of a line."),
    toggle("snap-to-crossings", "Snap to Crossings", {}, &Settings::snap_to_crossings,
           "Whether ends snap to where two lines cross."),
    toggle("snap-to-lines", "Snap to Lines", {}, &Settings::snap_to_lines,
           "Whether ends snap to the nearest point on a line."),
    toggle("snap-to-centres", "Snap to Centres", {}, &Settings::snap_to_centres,
           "Whether ends snap to the centre of an arc, a circle or any small closed shape."),
    toggle("snap-to-quadrants", "Snap to Quadrants", {}, &Settings::snap_to_quadrants,
           "Whether ends snap to the top, bottom and sides of a circle."),
    toggle("snap-to-tangents", "Snap to Tangents", {}, &Settings::snap_to_tangents,
           "Whether ends snap to where a line just touches a curve."),
    toggle("snap-to-grid", "Snap to Grid", {shift('g')}, &Settings::snap_to_grid,
           "Whether ends snap to the grid, and to where a line crosses it."),
  }, {
    {"grid", "Set Grid", {ctrl('g')}, Needs::nothing,
     {use_grid, takes::size("SPACING", "Spacing").prefilled_with(current_spacing),
      takes::length("X", "Origin x").prefilled_with(current_origin<&Point::x>).optional(),
      takes::length("Y", "Origin y").prefilled_with(current_origin<&Point::y>).optional()},
     "Gives the drawing a grid of its own, which is saved with it, and turns on snapping to that."},
    {"automatic-grid", "Grid to Suit the Zoom", {}, Needs::nothing,
     [](const Call& call) { call.workspace.submit(set_grid(call.workspace.drawing(), std::nullopt)); },
     "Takes the drawing's own grid away.",
     {.checked = [](const Editor& editor) { return !editor.workspace.drawing().setup().grid; }}},
    {"nudge-step", "Nudge Step", {}, Needs::nothing,
     {set_nudge, takes::size("D", "Step").prefilled_with([](Editor& editor) { return editor.workspace.nudge_step(); })},
     "Sets how far an arrow key moves the selection. With 0, it goes by the grid or the zoom.",
     window_only()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
