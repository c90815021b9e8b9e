// Numbers that are typed with the pointer on the canvas, and shown beside it.
#pragma once

#include <linepick/editor/tools/aim.hpp>

namespace linepick {

class TypedInput {
 public:
  enum class Effect { none, changed, entered };

  // Only what can begin a number or a point starts it, so that other keys stay shortcuts.
  Effect handle_key(const KeyDown& key);

  const std::string& text() const { return text_; }
  bool empty() const { return text_.empty(); }
  // Returns whether there was anything.
  bool clear();
  // It is shown until the next key, which begins afresh unless it is Backspace.
  void reject(Workspace& space, std::string cause);
  // Shows the preview, with what is being typed above its label.
  void show(Workspace& space, Preview preview) const;

 private:
  std::string text_;
  std::string error_message_;
};

// "x y" or "x;y"; or from that point, "@dx dy" or a length and an angle, "40<30".
std::optional<Point> parse_typed_point(const Workspace& space, std::string_view text, Point from);

// So far from a point towards the aim. Shift cannot be held while typing, so steps of 15 degrees
// are the rule, unless the aim is on some point.
Point point_at_typed_length(const Workspace& space, Point from, const SnappedPoint& snapped,
                            Modifiers modifiers, double length);

inline constexpr const char* not_a_point_message =
    "that is not a point. Try 10 20, or 10;20, or @5 0 from the pointer";

}  // namespace linepick
