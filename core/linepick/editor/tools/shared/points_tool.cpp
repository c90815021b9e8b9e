#include <linepick/editor/tools/shared/points_tool.hpp>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

SnappedPoint PointsTool::snapped_pointer() const {
  const auto base = placed() > 0 ? std::optional((*placed_).back()) : std::nullopt;
  Modifiers modifiers = pointer_.modifiers;
  modifiers.control = modifiers.control || !snaps();  // Ctrl suspends snapping
  if (!base || !spans_a_rectangle() || !modifiers.shift)
    return snap_point(workspace(), place_of(pointer_), modifiers, base);
  // Shift makes it a square.
  const Point offset = place_of(pointer_) - *base;
  const double side = std::max(std::abs(offset.x), std::abs(offset.y));
  const Point diagonal{std::copysign(side, offset.x), std::copysign(side, offset.y)};
  return snap_point(workspace(), *base + diagonal, pointer_.modifiers, base);
}

std::optional<PointsTool::Points> PointsTool::with_next_point() const {
  const SnappedPoint snapped = snapped_pointer();
  Points points{*placed_};
  const Point from = points.all.empty() ? snapped.point : points.all.back();
  const std::string& text = typed_.text();
  const Unit unit = workspace().properties().unit;
  std::optional<Point> next =
      text.empty() ? snapped.point : parse_typed_point(workspace(), text, from);
  if (!next && placed() > 0 && spans_a_rectangle()) {
    const Point direction = snapped.point - from;
    if (const auto size = parse_size(text, unit))
      next =
          from + Point{direction.x < 0 ? -size->x : size->x, direction.y < 0 ? -size->y : size->y};
  } else if (!next && placed() > 0) {
    points.typed_length = parse_length(text, unit);
    if (points.typed_length)
      next = point_at_typed_length(workspace(), from, snapped, pointer_.modifiers,
                                   *points.typed_length);
  }
  if (!next) return std::nullopt;
  points.all.push_back(*next);
  return points;
}

void PointsTool::move(const Pointer& pointer) {
  pointer_ = pointer;
  const auto points = with_next_point();
  Preview preview = placed() == 0 ? idle_preview() : Preview{};
  // An error, such as a rectangle with no size, is reported only when the point is placed.
  if (Notice ignored; points && placed() > 0)
    try_or_report(ignored, [&] { preview = preview_of(*points); });
  if (typed_.empty()) preview.snap = snapped_pointer().snap;
  if (placed() > 0) preview.reference_point = (*placed_).front();
  if (points && placed() == 0 && !typed_.empty()) preview.reference_point = points->all.back();
  typed_.show(workspace(), std::move(preview));
}

void PointsTool::place_next_point() {
  try {
    const auto points = with_next_point();
    if (!points && placed() == 0) throw Error(not_a_point_message);
    if (!points)
      throw Error(spans_a_rectangle() ? "that is not a size or a point. Try 12x3, 10 20, or @12 3"
                                      : "that is not a size or a point. Try 3.2, 10 20, or @5 0");
    if (placed() == 0) begin();
    if (points->all.size() == points_needed()) {
      finish(*points);
      (*placed_).clear();
    } else {
      *placed_ = points->all;
    }
    // The view may move to show a typed point. The pointer must keep its place in the drawing,
    // since that gives the direction of a size that is typed next.
    const Point pointed_at = place_of(pointer_);
    if (typed_.clear() && !points->typed_length)
      workspace().camera.bring_into_view(points->all.back());
    pointer_.at = workspace().camera.to_screen(pointed_at);
  } catch (const Error& error) {
    typed_.empty() ? workspace().notice.report_error(error.what())
                   : typed_.reject(workspace(), error.what());
  }
  move(pointer_);
}

void PointsTool::press(const Pointer& pointer) {
  pointer_ = pointer;
  pressed_at_ = pointer.at;
  press_ = placed() == 0 ? Press::first : Press::later;
  if (press_ == Press::first) place_next_point();
}

void PointsTool::release(const Pointer& pointer) {
  pointer_ = pointer;
  const Press ended = std::exchange(press_, Press::none);
  const bool dragged = distance(pointer.at, pressed_at_) >= drag_threshold;
  if (placed() > 0 && (ended == Press::later || (ended == Press::first && dragged)))
    place_next_point();
}

bool PointsTool::key_down(const KeyDown& key) {
  const TypedInput::Effect effect = typed_.handle_key(key);
  if (effect == TypedInput::Effect::entered) place_next_point();
  if (effect == TypedInput::Effect::changed) move(pointer_);
  // One Backspace too many must not reach the command that deletes the selection.
  return effect != TypedInput::Effect::none || (key.key == Key::backspace && placed() > 0);
}

bool PointsTool::cancel() {
  workspace().feedback.drop_preview();
  press_ = Press::none;
  const bool was_typing = typed_.clear();
  return !std::exchange(*placed_, {}).empty() || was_typing;
}

}  // namespace linepick
