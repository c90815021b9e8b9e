// The Map menu: the token (a circle that walks among the walls) and its route, doors, maze walls,
// and the picture that lies under the lines for tracing.
#include <fmt/core.h>

#include <linepick/edit/maps/doors.hpp>
#include <linepick/edit/setup/picture_locking.hpp>
#include <linepick/edit/setup/placing.hpp>
#include <linepick/editor/actions/map_edits.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/disk.hpp>
#include <linepick/raster/codecs.hpp>

namespace linepick::menu_definitions {
namespace {

void submit_token(const Call& call, const char* name, const Token& token) {
  if (token.radius == 0) throw Error("a token's radius must be more than 0");
  call.workspace.submit(set_token(call.workspace.drawing(), name, token));
}

void place_token(const Call& call, double x, double y, double radius) {
  submit_token(call, "Place Token",
               {{x, y}, radius, call.workspace.properties().token.value_or(Token{}).goal});
}

void place_goal(const Call& call, double x, double y) {
  const Token& token = *call.workspace.properties().token;
  submit_token(call, "Place Goal", {token.start, token.radius, Point{x, y}});
}

void set_token_radius(const Call& call, double radius) {
  const Token& token = *call.workspace.properties().token;
  submit_token(call, "Token Radius", {token.start, radius, token.goal});
}

double current_token_radius(Editor& editor) {
  return editor.workspace.token()->radius;
}

double current_token_diameter(Editor& editor) {
  return 2 * current_token_radius(editor);
}

void remove_token(const Call& call) {
  call.workspace.submit(set_token(call.workspace.drawing(), "Remove Token", std::nullopt));
}

void walk_route(const Call& call) {
  const auto& route = call.editor.route;
  if (call.workspace.walk.is_following()) return call.workspace.walk.stop();
  if (!call.workspace.properties().token->goal)
    throw Error("there is no goal: Shift+click one with the token tool");
  if (!route.is_current()) throw Error("the route is still being worked out");
  if (!route.shown()) throw Error("there is no way to the goal");
  call.workspace.walk.follow(route.shown());
}

void click_door(const Call& call, double x, double y) {
  const SegmentId door = door_at(call.workspace, {x, y}, call.tolerance());
  // In `linepick edit`, the default tolerance is five units. On a tabletop map that is five
  // squares, which would reach doors in other rooms. So the point must also be within the door's
  // own length of it.
  const auto is_far_from = [&](const Segment& line) {
    return distance_to_ink(line, {x, y}) > length(line);
  };
  if (door == no_segment || is_far_from(call.workspace.drawing()[door]))
    throw Error("there is no door at " + format_point({x, y}));
  toggle_door(call.workspace, door);
}

CommandAction making_doors(bool open) {
  return [=](const Drawing& drawing, std::span<const SegmentId> ids) {
    return make_doors(drawing, ids, open);
  };
}

// The pitch is the width of a maze's cell.
void set_maze_pitch(const Call& call, double pitch) {
  Workspace& workspace = call.workspace;
  change_unit_and_page(workspace, scaling_for_pitch(workspace.drawing(), pitch));
}

double current_pitch(Editor& editor) {
  return find_maze_pitch(editor.workspace.drawing())
      .value_or(editor.workspace.shown_grid().spacing);
}

ProposedEdit read_picture(const JobInput& snapshot, const std::string& file) {
  const auto underlay = with_file_in_errors(file, [&] { return underlay_from(read_bytes(file)); });
  const bool is_kept = !snapshot.source || snapshot.source->format->holds.underlay;
  std::string message =
      fmt::format("{} {} x {} pixels{}",
                  snapshot.drawing.setup().underlay ? "Replaced the picture with one of"
                                                    : "Placed a picture of",
                  underlay.pixels.x, underlay.pixels.y,
                  is_kept ? "" : ". A DXF cannot keep it, but an SVG can");
  return {.edit = place_underlay(snapshot.drawing, underlay),
          .message = std::move(message),
          .ignores_selection = true};
}

void choose_picture(const Call& call) {
  const auto place = [&editor = call.editor](const ChosenFile& chosen) {
    editor.place_picture(chosen.path);
  };
  call.editor.dialogs.file_request = {
      .title = "Place Picture",
      .suggestion = call.editor.file.folder() / "",
      .extensions = {picture_extensions.begin(), picture_extensions.end()},
      .chosen = place};
}

ParameterOf<std::string> picture_file() {
  const auto read = [](std::string_view text, const Workspace& /*workspace*/) -> Argument {
    return std::string(text);
  };
  return ParameterOf<std::string>{{"FILE", "File", read, "plan.png"}}.taking_commas();
}

void unlock(const Call& call) {
  Workspace& workspace = call.workspace;
  workspace.pen.check_can_draw();
  call.editor.use_tool("select-tool");
  submit_proposal(workspace, {unlock_picture(workspace.drawing(), workspace.pen.layer_id()), "",
                              ProposedEdit::NewLines::replace_selection});
}

void scale_picture(const Call& call, double x, double y, double other_x, double other_y,
                   double apart) {
  if (call.workspace.submit(
          scale_underlay(call.workspace.drawing(), {x, y}, {other_x, other_y}, apart)))
    call.workspace.fit_everything();
}

// Finishes the picture tool's job, with the two points that were clicked. Tracing comes next.
void scale_picture_by_clicks(const Call& call, double apart) {
  const auto [one, other] = call.workspace.options.picture_points;
  scale_picture(call, one.x, one.y, other.x, other.y, apart);
  call.editor.use_tool("line-tool");
}

std::string current_distance(Editor& editor) {
  const auto [one, other] = editor.workspace.options.picture_points;
  return format_length(distance(one, other), editor.workspace.properties().unit);
}

}  // namespace

// clang-format off
Menu map_menu() {
  return {"Map", {{
    {"walk-route", "Walk the Route", {plain(Key::end)}, Needs::token, walk_route,
     "Sends the token along the shortest way to its goal, or stops it.", window_only()},
    {"token-back", "Token Back to Start", {plain(Key::home)}, Needs::token,
     [](const Call& call) { call.workspace.walk.go_back(); }, "Ends the token's walk.", window_only()},
    toggle("show-floor", "Show Reachable Floor", {}, &Settings::show_floor,
           "Tints where the token can get to, and lights the walls that keep it from its goal."),
    {"token", "Place Token", {}, Needs::nothing,
     {place_token, takes::length("X", "Start x"), takes::length("Y", "Start y"), takes::size("R", "Radius")},
     "Puts the token's start there.", unlisted()},
    {"goal", "Place Goal", {}, Needs::token,
     {place_goal, takes::length("X", "Goal x"), takes::length("Y", "Goal y")},
     "Puts the token's goal there.", unlisted()},
    {"token-radius", "Token Radius", {}, Needs::token,
     {set_token_radius, takes::size("R", "Radius").prefilled_with(current_token_radius)},
     "Sets the size of the drawing's token.", unlisted()},
    {"token-diameter", "Token Diameter", {}, Needs::token,
     {[](const Call& call, double diameter) { set_token_radius(call, diameter / 2); },
      takes::size("D", "Diameter").prefilled_with(current_token_diameter)},
     "The same, from side to side.", unlisted()},
    {"remove-token", "Remove Token", {}, Needs::token, remove_token,
     "Takes the token and its goal out of the drawing."},
  }, {
    {"door", "Open or Shut Door", {}, Needs::nothing,
     {click_door, takes::length("X", "At x"), takes::length("Y", "At y")},
     "As a click there with the door tool would.", unlisted()},
    {"shut-doors", "Make Shut Door", {}, Needs::lines, making_doors(/*open=*/false),
     "Moves the selected lines to the layer Doors."},
    {"open-doors", "Make Open Door", {}, Needs::lines, making_doors(/*open=*/true),
     "Moves the selected lines to the layer Open Doors, which is no wall."},
  }, {
    {"maze-wall", "Add or Remove Maze Wall", {}, Needs::nothing,
     {[](const Call& call, double x, double y) { add_or_remove_wall(call.workspace, {x, y}); },
      takes::length("X", "At x"), takes::length("Y", "At y")},
     "As a click there with the maze wall tool would.", unlisted()},
    {"maze-pitch", "Maze Pitch", {}, Needs::nothing,
     {set_maze_pitch, takes::size("PITCH", "Pitch").prefilled_with(current_pitch)},
     "Scales a maze with its walls and token, so that its cells are this wide. A half-size one has 90 mm."},
  }, {
    {"place-picture", "Place Picture...", {}, Needs::nothing, choose_picture,
     "Puts a PNG, JPEG or WebP under the lines, to trace. It is saved inside an SVG or a map.", window_only()},
    {"picture", "Place Named Picture", {}, Needs::nothing, {"Reading the picture", read_picture, picture_file()},
     "Puts that PNG, JPEG or WebP under the lines, as large as fits the page.", unlisted()},
    {"picture-distance", "True Distance", {}, Needs::picture,
     {scale_picture_by_clicks, takes::size("D", "Distance").prefilled_with(current_distance)},
     "Scales the picture, so that the two points that you clicked are this far apart.",
     {.is_step = false, .in_menu = false}},
    {"scale-picture", "Scale Picture by Points", {}, Needs::picture,
     {scale_picture, takes::length("X", "From x"), takes::length("Y", "From y"), takes::length("X", "To x").with_example("100"),
      takes::length("Y", "To y"), takes::size("D", "Distance")},
     "Scales the picture about the first point, so that what is at the two is this far apart.", unlisted()},
    {"move-picture", "Move Picture", {}, Needs::picture,
     {[](const Call& call, double x, double y) { call.workspace.submit(move_underlay(call.workspace.drawing(), {x, y})); },
      takes::length("DX", "Along x"), takes::length("DY", "Along y")},
     "Moves the picture under the lines."},
    {"unlock-picture", "Unlock Picture", {}, Needs::picture, unlock,
     "Makes the picture under the lines an ordinary one, which can be clicked, turned and cropped, and selects it."},
    {"lock-picture", "Lock Picture", {}, Needs::selection,
     [](const Call& call) { call.workspace.submit(lock_picture(call.workspace.drawing(), call.workspace.selection.ids())); },
     "Puts the selected picture under the lines, to trace, where a click does not take it."},
    {"remove-picture", "Remove Picture", {}, Needs::picture,
     [](const Call& call) { call.workspace.submit(remove_underlay(call.workspace.drawing())); },
     "Takes the picture out of the drawing."},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
