#include <linepick/editor/tools/map/token_tool.hpp>

#include <linepick/edit/setup/placing.hpp>
#include <linepick/editor/actions/map_edits.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// The token moves in fixed time steps, so that it takes the same route at any frame rate.
constexpr double tick_seconds = 1.0 / 120;
constexpr double max_frame_seconds = 0.5;

Point direction_of(Key key) {
  if (key == key_for('w')) return arrow_direction(Key::up);
  if (key == key_for('a')) return arrow_direction(Key::left);
  if (key == key_for('s')) return arrow_direction(Key::down);
  if (key == key_for('d')) return arrow_direction(Key::right);
  return arrow_direction(key);
}

// Returns the radius for a new token. In a map that is measured in squares, it must fit through
// doors that are a square wide or a little less. Elsewhere it only has to be easy to see.
double initial_radius(const Workspace& workspace) {
  const bool is_in_squares = workspace.properties().unit == Unit::none &&
                             has_door_layers(workspace.properties()) &&
                             workspace.drawing().setup().grid == Grid{.spacing = 1};
  return is_in_squares ? 0.25 : round_step(8 / workspace.camera.zoom);
}

}  // namespace

bool TokenTool::is_on_token(const Pointer& pointer) const {
  const auto token = workspace().token();
  return token && !pointer.modifiers.shift &&
         distance(place_of(pointer), token->centre) <= token->radius + workspace().tolerance();
}

void TokenTool::press(const Pointer& pointer) {
  state_ = PlacingToken{};
  if (is_on_token(pointer))
    state_ = DraggingToken{pointer.at, workspace().token()->centre - place_of(pointer),
                           workspace().token()->centre};
}

void TokenTool::move(const Pointer& pointer) {
  over_token_ = is_on_token(pointer);
  auto* dragging = std::get_if<DraggingToken>(&state_);
  if (dragging == nullptr || !workspace().token()) return;
  dragging->dragged |= distance(pointer.at, dragging->screen) >= drag_threshold;
  if (!dragging->dragged) return;
  walk(place_of(pointer) + dragging->offset - workspace().token()->centre);
  workspace().feedback.show({.label = format_offset(workspace().token()->centre - dragging->from)});
}

void TokenTool::release(const Pointer& pointer) {
  move(pointer);
  workspace().feedback.drop_preview();
  const auto ended = std::exchange(state_, Idle{});
  const auto* dragging = std::get_if<DraggingToken>(&ended);
  if (std::holds_alternative<PlacingToken>(ended) || (dragging != nullptr && !dragging->dragged))
    click(pointer);
}

void TokenTool::click(const Pointer& pointer) {
  const Point place = place_of(pointer);
  auto token = workspace().properties().token;
  const SegmentId door = door_at(workspace(), place, workspace().tolerance());
  if (door != no_segment && !pointer.modifiers.shift) {
    toggle_door(workspace(), door);
  } else if (!pointer.modifiers.shift) {
    token = token.value_or(Token{.radius = initial_radius(workspace())});
    token->start = place;
    workspace().walk.go_back();
    workspace().submit(set_token(workspace().drawing(), "Place Token", token));
  } else if (token) {
    token->goal = place;
    workspace().submit(set_token(workspace().drawing(), "Place Goal", token));
  } else {
    workspace().notice.say("Click to place the token first, then Shift+click its goal");
  }
}

void TokenTool::walk(Point step) {
  workspace().walk.go_to(workspace().walls().move_token(*workspace().token(), step).centre);
}

bool TokenTool::key_down(const KeyDown& key) {
  if (key.modifiers.control || key.modifiers.alt || direction_of(key.key) == Point{}) return false;
  held_.insert(key.key);
  if (!key.repeat) tapped_.insert(key.key);
  return true;
}

void TokenTool::key_up(const KeyUp& key) {
  held_.erase(key.key);
}

bool TokenTool::advance(double seconds) {
  tapped_.insert(held_.begin(), held_.end());
  Point direction;
  for (const Key key : std::exchange(tapped_, {})) direction = direction + direction_of(key);

  const bool was_walking = std::exchange(walking_, direction != Point{} && workspace().token());
  if (walking_) {
    // The time before the key went down is not walking time.
    unspent_seconds_ =
        was_walking ? unspent_seconds_ + std::min(seconds, max_frame_seconds) : tick_seconds;
    const Point step =
        workspace().camera.flipped(direction / length(direction)) *
        (walking_speed(workspace().token()->radius, workspace().camera) * tick_seconds);
    const Point before = workspace().token()->centre;
    // The factor keeps a rounding error from putting off a step until the next frame.
    for (; unspent_seconds_ > 0.999 * tick_seconds; unspent_seconds_ -= tick_seconds) walk(step);
    keep_in_view(workspace().token()->centre - before);
  }

  // The walls that the token touches are highlighted.
  std::vector<SegmentId> touched;
  if (const auto token = workspace().token()) {
    touched = workspace().walls().intersecting(
        {token->centre, token->radius + workspace().camera.pixel() / 4});
  }
  // The edge of a tabletop map's page is a wall too, but is not in the drawing.
  std::erase_if(touched, [&](SegmentId id) { return !workspace().drawing().contains(id); });
  touched = whole_lines(workspace().drawing(), std::move(touched));
  std::ranges::sort(touched);  // so that `set_hover` can tell when nothing has changed
  workspace().feedback.set_hover(touched);
  return walking_;
}

// Scrolls the view along with the token, while that is within a fifth of the view's size from an
// edge and heading towards it. A token that is out of sight is brought back at once.
void TokenTool::keep_in_view(Point moved) {
  Camera& camera = workspace().camera;
  const Point at = camera.to_screen(workspace().token()->centre);
  const Point heading = camera.flipped(moved) * camera.zoom;
  Point scroll;
  for (const auto axis : {&Point::x, &Point::y}) {
    const double size = camera.viewport.*axis;
    const double excess = at.*axis - std::clamp(at.*axis, 0.2 * size, 0.8 * size);
    if (excess * heading.*axis > 0) scroll.*axis = heading.*axis;
    if (at.*axis < 0 || at.*axis > size) scroll.*axis = excess;
  }
  camera.pan(-scroll);
}

bool TokenTool::cancel() {
  held_.clear();
  tapped_.clear();
  return !std::holds_alternative<Idle>(std::exchange(state_, Idle{}));
}

std::string TokenTool::hint() const {
  if (!workspace().token()) return "Click to place the token.";
  return "Click sets the start, Shift+click the goal. Arrows, WASD or End walk it.";
}

Cursor TokenTool::cursor() const {
  return over_token_ ? Cursor::hand : Cursor::crosshair;
}

void TokenTool::fill_panel(ToolPanel& panel) const {
  panel.token_section();
}

}  // namespace linepick
