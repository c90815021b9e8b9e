#include <linepick/editor/tools/shared/typed_input.hpp>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {

TypedInput::Effect TypedInput::handle_key(const KeyDown& key) {
  if (key.modifiers.control) return Effect::none;
  // It is 0 for a key that types no ASCII character.
  const char character = key.key < key_for(127) ? static_cast<char>(key.key) : '\0';
  constexpr std::string_view first_characters = "0123456789.,-@(";
  if (!error_message_.empty() && character != '\0') clear();
  if (empty() && first_characters.find(character) == std::string_view::npos) return Effect::none;
  if (key.key == Key::enter) return Effect::entered;
  if (key.key == Key::backspace) {
    text_.pop_back();
  } else if (character != '\0') {
    text_ += character;
  } else {
    return Effect::none;
  }
  error_message_.clear();
  return Effect::changed;
}

bool TypedInput::clear() {
  error_message_.clear();
  return !std::exchange(text_, {}).empty();
}

void TypedInput::reject(Workspace& workspace, std::string cause) {
  workspace.notice.report_error(cause);
  error_message_ = std::move(cause);
}

void TypedInput::show(Workspace& workspace, Preview preview) const {
  constexpr char caret = '|';
  if (!empty()) preview.label = text_ + caret + (preview.label.empty() ? "" : "\n") + preview.label;
  if (!error_message_.empty()) preview.error_message = error_message_;
  workspace.feedback.show(std::move(preview));
}

std::optional<Point> parse_typed_point(const Workspace& workspace, std::string_view text,
                                       Point from) {
  const Unit unit = workspace.properties().unit;
  const bool is_relative = text.starts_with('@');
  if (is_relative) text.remove_prefix(1);
  if (text.find('<') != std::string_view::npos) {
    const auto length = parse_length(take_until(text, '<'), unit);
    const auto degrees = parse_quantity(text);
    if (!length || !degrees) return std::nullopt;
    return snap_to_exact_end(workspace, from,
                             from + screen_direction(workspace.camera, *degrees) * *length);
  }
  const auto pair = parse_pair(text, unit);
  return pair && is_relative ? snap_to_exact_end(workspace, from, from + *pair) : pair;
}

Point point_at_typed_length(const Workspace& workspace, Point from, const SnappedPoint& snapped,
                            Modifiers modifiers, double length) {
  const double degrees = degrees_of(snapped.point - from);
  // The kinds before `grid_crossing` are definite points of lines, such as ends and centres.
  const bool is_exact_direction =
      modifiers.control || (snapped.snap && snapped.snap->kind < SnapKind::grid_crossing);
  return snap_to_exact_end(
      workspace, from,
      from + direction_at(is_exact_direction ? degrees : nearest_angle_step(degrees)) * length);
}

}  // namespace linepick
