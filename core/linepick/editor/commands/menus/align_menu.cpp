// The Align menu: aligning and distributing shapes, and repeating them in arrays.
#include <linepick/edit/arranging/aligning.hpp>
#include <linepick/edit/arranging/copying.hpp>
#include <linepick/editor/actions/selection_notes.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::menu_definitions {
namespace {

constexpr int max_array_count = 100'000;

// `fraction` is 0 for the left or top as seen on the screen, 0.5 for the middle, and 1 for the
// right or bottom.
CommandAction aligning(Axis axis, double fraction) {
  return [=](const Call& call) {
    const Drawing& drawing = call.workspace.drawing();
    const bool is_flipped = axis == &Point::y && drawing.properties().y_up;
    call.workspace.submit(align_shapes(drawing, call.workspace.selection.ids(), axis,
                                       is_flipped ? 1 - fraction : fraction));
  };
}

CommandAction distributing(Axis axis) {
  return [=](const Call& call) {
    call.workspace.submit(
        distribute_shapes(call.workspace.drawing(), call.workspace.selection.ids(), axis));
  };
}

// `count` includes the selection itself, which is item 0 and stays where it is. So `transform_of`
// is called from 1 upwards. The count is a double because columns times rows may overflow an int.
ProposedEdit array_of(const Workspace& workspace, double count,
                      const std::function<Transform(int)>& transform_of) {
  if (count < 2) throw Error("an array needs two or more");
  check_segment_count(count);  // each copy has at least one
  const auto copies = static_cast<std::size_t>(count) - 1;
  return {repeat_lines(workspace.drawing(), workspace.selection.ids(), copies,
                       [&](std::size_t copy) { return transform_of(static_cast<int>(copy) + 1); }),
          format_count(copies + 1, "time") + " in all"};
}

ProposedEdit grid_array(const Workspace& workspace, int columns, int rows, double step_x,
                        double step_y) {
  if ((columns > 1 && step_x == 0) || (rows > 1 && step_y == 0))
    throw Error("with a step of 0, the copies would lie on each other");
  return array_of(workspace, 1.0 * columns * rows, [&](int index) {
    const int row = index / columns;
    const int column = index % columns;
    return Transform::translation({step_x * column, step_y * row});
  });
}

ProposedEdit grid_array_with_gaps(const Workspace& workspace, int columns, int rows, double gap_x,
                                  double gap_y) {
  const Point size = workspace.selection.summary().centre_line_bounds.size();
  return grid_array(workspace, columns, rows, size.x + gap_x, size.y + gap_y);
}

ProposedEdit circular_array(const Workspace& workspace, int count, double x, double y,
                            double degrees) {
  // Round a full circle, the last copy stops one step short, or it would lie on the original.
  const int steps = std::abs(degrees) == 360 ? count : count - 1;
  for (int index = 1; index < count; ++index) {
    if (std::fmod(degrees * index / steps, 360) == 0)
      throw Error(fmt::format("over {} degrees, the copies would lie on each other", degrees));
  }
  const double sweep = to_drawing_angle(workspace, degrees);
  return array_of(workspace, count, [&](int index) {
    return Transform::rotation(sweep * index / steps).about({x, y});
  });
}

// Returns one coordinate of the default centre for a circular array. That is the centre of the
// page if everything is selected, and otherwise of all the visible lines.
template <Axis Along>
std::string drawing_centre(Editor& editor) {
  const Drawing& drawing = editor.workspace.drawing();
  const bool goes_by_the_page =
      drawing.properties().page && is_everything_selected(editor.workspace);
  const Box all = goes_by_the_page ? drawing.properties().page->box() : visible_extent(drawing);
  return format_number(all.centre().*Along, 10);
}

}  // namespace

// clang-format off
Menu align_menu() {
  const auto columns = takes::whole_number("COLUMNS", "Columns", 1, max_array_count, "2");
  const auto rows = takes::whole_number("ROWS", "Rows", 1, max_array_count, "1");
  return {"Align", {{
    {"align-left", "Align Left", {}, Needs::selection, aligning(&Point::x, 0),
     "Lines up the left sides of the selected shapes, parts and groups. A single one is aligned to the page."},
    {"align-centre", "Align Centres", {}, Needs::selection, aligning(&Point::x, 0.5),
     "Puts the centres of the selected shapes one above the other."},
    {"align-right", "Align Right", {}, Needs::selection, aligning(&Point::x, 1), "Lines up the right sides of the selected shapes."},
  }, {
    {"align-top", "Align Top", {}, Needs::selection, aligning(&Point::y, 0), "Lines up the tops of the selected shapes."},
    {"align-middle", "Align Middles", {}, Needs::selection, aligning(&Point::y, 0.5),
     "Puts the centres of the selected shapes side by side."},
    {"align-bottom", "Align Bottom", {}, Needs::selection, aligning(&Point::y, 1), "Lines up the bottoms of the selected shapes."},
  }, {
    {"distribute-horizontal", "Distribute Across", {}, Needs::selection, distributing(&Point::x),
     "Leaves equal gaps between the selected shapes, from left to right."},
    {"distribute-vertical", "Distribute Down", {}, Needs::selection, distributing(&Point::y),
     "Leaves equal gaps between the selected shapes, from top to bottom."},
  }, {
    {"array", "Grid Array", {}, Needs::selection,
     {grid_array, columns, rows,
      takes::length("DX", "Step in x").with_example("10"), takes::length("DY", "Step in y").with_example("10")},
     "Repeats the selection in a row, or in rows and columns. The counts include the original."},
    {"array-with-gaps", "Grid Array with Gaps", {}, Needs::selection,
     {grid_array_with_gaps, columns, rows,
      takes::length("GX", "Gap in x").with_example("2"), takes::length("GY", "Gap in y").with_example("2")},
     "Repeats the selection in the same way, with these gaps between the copies' bounding boxes."},
    {"circular-array", "Circular Array", {}, Needs::selection,
     {circular_array, takes::whole_number("COUNT", "Count", 2, max_array_count, "6"),
      takes::length("X", "Centre x").prefilled_with(drawing_centre<&Point::x>),
      takes::length("Y", "Centre y").prefilled_with(drawing_centre<&Point::y>),
      takes::degrees("DEGREES", "Sweep").with_example("360").optional()},
     "Repeats the selection round a centre, counter-clockwise as it is seen."},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
