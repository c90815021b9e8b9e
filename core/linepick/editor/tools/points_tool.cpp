#include <linepick/editor/tools/points_tool.hpp>

#include <linepick/editor/quantity.hpp>
#include <linepick/editor/refusal.hpp>

namespace linepick {

Aim PointsTool::aim() const {
  const auto anchor = placed() > 0 ? std::optional((*placed_).back()) : std::nullopt;
  Modifiers held = pointer_.modifiers;
  held.control = held.control || !snaps();
  if (!anchor || !takes_a_rectangle() || !held.shift)
    return aim_at(space(), place_of(pointer_), held, anchor);
  // Shift makes it a square.
  const Point reach = place_of(pointer_) - *anchor;
  const double side = std::max(std::abs(reach.x), std::abs(reach.y));
  const Point diagonal{std::copysign(side, reach.x), std::copysign(side, reach.y)};
  return aim_at(space(), *anchor + diagonal, pointer_.modifiers, anchor);
}

std::optional<PointsTool::Points> PointsTool::with_next_point() const {
  const Aim aimed = aim();
  Points points{*placed_};
  const Point from = points.all.empty() ? aimed.point : points.all.back();
  const std::string& text = typing_.text();
  const Unit unit = space().properties().unit;
  std::optional<Point> next = text.empty() ? aimed.point : typed_point(space(), text, from);
  if (!next && placed() > 0 && takes_a_rectangle()) {
    const Point way = aimed.point - from;
    if (const auto size = parse_size(text, unit))
      next = from + Point{way.x < 0 ? -size->x : size->x, way.y < 0 ? -size->y : size->y};
  } else if (!next && placed() > 0) {
    points.size = parse_length(text, unit);
    if (points.size) next = typed_way(space(), from, aimed, pointer_.modifiers, *points.size);
  }
  if (!next) return std::nullopt;
  points.all.push_back(*next);
  return points;
}

void PointsTool::move(const Pointer& pointer) {
  pointer_ = pointer;
  const auto points = with_next_point();
  Preview preview = placed() == 0 ? at_rest() : Preview{};
  // That it has no size yet is only worth saying if the point is placed.
  if (Notice unsaid; points && placed() > 0)
    or_refuse(unsaid, [&] { preview = preview_of(*points); });
  if (typing_.empty()) preview.snap = aim().snap;
  if (placed() > 0) preview.marked = (*placed_).front();
  if (points && placed() == 0 && !typing_.empty()) preview.marked = points->all.back();
  typing_.show(space(), std::move(preview));
}

void PointsTool::place_next_point() {
  try {
    const auto points = with_next_point();
    if (!points && placed() == 0) throw Error(about_typed_points);
    if (!points)
      throw Error(takes_a_rectangle() ? "that is not a size or a point. Try 12x3, 10 20, or @12 3"
                                      : "that is not a size or a point. Try 3.2, 10 20, or @5 0");
    if (placed() == 0) begin();
    if (points->all.size() == points_needed()) {
      finish(*points);
      (*placed_).clear();
    } else {
      *placed_ = points->all;
    }
    // The pointer keeps its place in the drawing, where it says which way a typed size goes.
    const Point pointed_at = place_of(pointer_);
    if (typing_.clear() && !points->size) space().camera.bring_into_view(points->all.back());
    pointer_.at = space().camera.to_screen(pointed_at);
  } catch (const Error& error) {
    typing_.empty() ? space().notice.refuse(error.what()) : typing_.complain(space(), error.what());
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
  const Typing::Effect effect = typing_.take(key);
  if (effect == Typing::Effect::entered) place_next_point();
  if (effect == Typing::Effect::changed) move(pointer_);
  // One too many must not delete the selection.
  return effect != Typing::Effect::none || (key.key == Key::backspace && placed() > 0);
}

bool PointsTool::cancel() {
  space().feedback.drop_preview();
  press_ = Press::none;
  const bool was_typing = typing_.clear();
  return !std::exchange(*placed_, {}).empty() || was_typing;
}

}  // namespace linepick
