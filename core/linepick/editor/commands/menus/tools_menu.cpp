#include <linepick/edit/token_placing.hpp>
#include <linepick/editor/commands/menus/menus.hpp>

namespace linepick::rows {
namespace {

Command tool(std::string_view id, std::string_view label, char key, ToolKind kind,
             std::string_view help) {
  const auto use = [=](const Call& call) { call.editor.use_tool(kind); };
  const auto in_hand = [=](const Editor& editor) { return editor.tool_kind() == kind; };
  return {
      id, label, {plain(key)}, Needs::nothing, use, help, {.is_step = false, .checked = in_hand}};
}

void set_token_radius(const Call& call, double radius) {
  if (radius == 0) throw Error("a token's radius must be more than 0");
  Token token = *call.space.properties().token;
  token.radius = radius;
  call.space.submit(set_token(call.space.drawing(), "Token Radius", token));
}

double present_radius(Editor& editor) {
  return editor.space.token()->radius;
}

void remove_token(const Call& call) {
  call.space.submit(set_token(call.space.drawing(), "Remove Token", std::nullopt));
}

}  // namespace

// clang-format off
Menu tools_menu() {
  return {"Tools", {{
    tool("select-tool", "Select Tool", 'v', ToolKind::select,
         "Picks lines, and drags them or their ends."),
    tool("line-tool", "Line Tool", 'l', ToolKind::line, "Draws a line or a path."),
    tool("split-tool", "Split Tool", 'k', ToolKind::split, "Parts a line where you click."),
    tool("trim-tool", "Trim Tool", 'x', ToolKind::trim,
         "Cuts away the piece that you click, as far as its crossings."),
    tool("token-tool", "Token Tool", 't', ToolKind::token,
         "Walks a circle among the lines, and finds the widest that gets through."),
  }, {
    {"token-back", "Token Back to Start", {plain(Key::home)}, Needs::token,
     [](const Call& call) { call.space.walk.go_back(); },
     "Ends the token's walk.", {.is_step = false}},
    {"token-radius", "Token Radius", {}, Needs::token,
     {set_token_radius, takes::size("R", "Radius").showing(present_radius)},
     "Sets the size of the drawing's token.", {.in_menu = false}},
    {"remove-token", "Remove Token", {}, Needs::token, remove_token,
     "Takes the token and its goal out of the drawing."},
  }, {
    toggle("keep-joints", "Keep Joints", {plain('j')}, &Settings::keep_joints,
           "Whether other lines that end at the same point follow one that is moved.",
           {.is_step = true}),
    toggle("snap", "Snap", {plain('n')}, &Settings::snap,
           "Whether ends snap at all. The Tools menu says to what."),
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
           "Whether ends snap to the centre of a circle, an arc or an ellipse."),
    toggle("snap-to-quadrants", "Snap to Quadrants", {}, &Settings::snap_to_quadrants,
           "Whether ends snap to the top, bottom and sides of a circle."),
    toggle("snap-to-tangents", "Snap to Tangents", {}, &Settings::snap_to_tangents,
           "Whether ends snap to where a line just touches a curve."),
    toggle("snap-to-grid", "Snap to Grid", {shift('g')}, &Settings::snap_to_grid,
           "Whether ends snap to the grid as it is at this zoom."),
  }}};
}
// clang-format on

}  // namespace linepick::rows
