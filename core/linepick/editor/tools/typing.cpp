#include <linepick/editor/tools/typing.hpp>

#include <linepick/editor/quantity.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {

Typing::Effect Typing::take(const KeyDown& key) {
  if (key.modifiers.control) return Effect::none;
  const char character = key.key < key_for(127) ? static_cast<char>(key.key) : '\0';
  constexpr std::string_view beginnings = "0123456789.,-@(";
  if (!complaint_.empty() && character != '\0') clear();
  if (empty() && beginnings.find(character) == std::string_view::npos) return Effect::none;
  if (key.key == Key::enter) return Effect::entered;
  if (key.key == Key::backspace) {
    text_.pop_back();
  } else if (character != '\0') {
    text_ += character;
  } else {
    return Effect::none;
  }
  complaint_.clear();
  return Effect::changed;
}

bool Typing::clear() {
  complaint_.clear();
  return !std::exchange(text_, {}).empty();
}

void Typing::complain(Workspace& space, std::string cause) {
  space.notice.refuse(cause);
  complaint_ = std::move(cause);
}

void Typing::show(Workspace& space, Preview preview) const {
  if (!empty()) preview.label = text_ + '|' + (preview.label.empty() ? "" : "\n") + preview.label;
  if (!complaint_.empty()) preview.complaint = complaint_;
  space.feedback.show(std::move(preview));
}

std::optional<Point> typed_point(const Workspace& space, std::string_view text, Point from) {
  const Unit unit = space.properties().unit;
  const bool is_relative = text.starts_with('@');
  if (is_relative) text.remove_prefix(1);
  if (text.find('<') != std::string_view::npos) {
    const auto length = parse_length(take_until(text, '<'), unit);
    const auto degrees = parse_quantity(text);
    if (!length || !degrees) return std::nullopt;
    return without_rounding(space, from, from + seen_direction(space.camera, *degrees) * *length);
  }
  const auto pair = parse_pair(text, unit);
  return pair && is_relative ? without_rounding(space, from, from + *pair) : pair;
}

Point typed_way(const Workspace& space, Point from, const Aim& aim, Modifiers held, double length) {
  const double degrees = degrees_of(aim.point - from);
  const bool as_aimed = held.control || (aim.snap && aim.snap->kind < SnapKind::grid_crossing);
  return without_rounding(space, from,
                          from + direction_at(as_aimed ? degrees : stepped(degrees)) * length);
}

}  // namespace linepick
