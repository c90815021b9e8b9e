#include <fmt/core.h>

#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/measuring.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::rows {
namespace {

void say_measurement(const Call& call, double from_x, double from_y, double to_x, double to_y) {
  const auto snapped = [&](Point point) {
    const auto found = snap(call.space.document(), point, SnapOptions{call.tolerance()});
    return found ? found->point : point;
  };
  const Measurement found =
      measure(call.space, snapped({from_x, from_y}), snapped({to_x, to_y}), call.tolerance());
  std::string words =
      fmt::format("From {} to {}", format_point(found.from), format_point(found.to));
  for (const auto& [name, value] : readings_of(call.space, found))
    words += fmt::format("; {} {}", to_lower(name), value);
  call.space.notice.say(words);
}

}  // namespace

// clang-format off
Menu tools_menu() {
  return {"Tools", {{
    tool("select-tool", "Select Tool", plain('v'), ToolKind::select,
         "Picks lines, and drags them or their ends."),
    tool("measure-tool", "Measure Tool", plain('d'), ToolKind::measure,
         "Gives the distance and the angle between two points, and the clear gap between two lines."),
    {"measure", "Measure Between Points", {}, Needs::nothing,
     {say_measurement, takes::length("X", "From x"), takes::length("Y", "From y"),
      takes::length("X", "To x"), takes::length("Y", "To y")},
     "Says what the measure tool would, after snapping each point.", {.in_menu = false}},
  }, {
    tool("line-tool", "Line Tool", plain('l'), ToolKind::line, "Draws a line or a path."),
    tool("rectangle-tool", "Rectangle Tool", plain('s'), ToolKind::rectangle,
         "Draws a rectangle or a square, from corner to corner."),
    tool("circle-tool", "Circle Tool", plain('e'), ToolKind::circle, "Draws a circle, from its centre."),
    tool("arc-tool", "Arc Tool", plain('a'), ToolKind::arc, "Draws an arc, by its ends and a point between."),
    tool("polygon-tool", "Polygon Tool", plain('y'), ToolKind::polygon,
         "Draws a regular polygon, from its centre."),
  }, {
    tool("split-tool", "Split Tool", plain('k'), ToolKind::split, "Parts a line where you click."),
    tool("trim-tool", "Trim Tool", plain('x'), ToolKind::trim,
         "Cuts away the piece that you click, as far as its crossings."),
    tool("fillet-tool", "Fillet Tool", plain('u'), ToolKind::fillet, "Rounds the corner that you click."),
    tool("chamfer-tool", "Chamfer Tool", shift('u'), ToolKind::chamfer, "Cuts off the corner that you click."),
    tool("opening-tool", "Opening Tool", plain('w'), ToolKind::opening,
         "Cuts a doorway of a clear width from the wall that you click."),
    tool("crop-tool", "Crop Tool", plain('q'), ToolKind::crop,
         "Keeps what lies inside a rectangle that you drag, or outside it."),
  }}};
}
// clang-format on

}  // namespace linepick::rows
