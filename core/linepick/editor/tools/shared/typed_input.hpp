// Lets the user type a point or a size while the pointer is on the canvas, as CAD programs do with
// "dynamic input". The text is shown beside the pointer until Enter is pressed.
#pragma once

#include <linepick/editor/tools/shared/snapping.hpp>

namespace linepick {

class TypedInput {
 public:
  enum class Effect { none, changed, entered };

  // Typing starts only with a character that can begin a number or a point, so that other keys
  // still work as shortcuts. `Effect::none` means that the key was not used.
  Effect handle_key(const KeyDown& key);

  const std::string& text() const { return text_; }
  bool empty() const { return text_.empty(); }
  // Returns whether there was any text.
  bool clear();
  // Reports that the text cannot be used. The error is shown until the next key. A character then
  // starts a new text, and Backspace goes on editing this one.
  void reject(Workspace& workspace, std::string cause);
  // Shows the preview, with the typed text above its label.
  void show(Workspace& workspace, Preview preview) const;

 private:
  std::string text_;
  std::string error_message_;
};

// Reads an absolute point, "x y" or "x;y", or one that is relative to `from`: "@dx dy", or a length
// and an angle such as "40<30".
std::optional<Point> parse_typed_point(const Workspace& workspace, std::string_view text,
                                       Point from);

// Returns the point at `length` from `from`, in the direction of the pointer. Shift cannot be held
// while typing, so the angle goes in steps of 15 degrees, unless Ctrl is held or the pointer has
// snapped to a definite point such as an end or a centre.
Point point_at_typed_length(const Workspace& workspace, Point from, const SnappedPoint& snapped,
                            Modifiers modifiers, double length);

inline constexpr const char* not_a_point_message =
    "that is not a point. Try 10 20, or 10;20, or @5 0 from the pointer";

}  // namespace linepick
