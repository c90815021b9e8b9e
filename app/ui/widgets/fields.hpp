// Text fields that take effect only when editing ends, by Enter or by leaving the field. Until then
// the typed text is kept here, so that the caller can pass in the current value in every frame.
#pragma once

#include <map>
#include <optional>
#include <string>

#include <linepick/editor/workspace/notice.hpp>

#include "ui/widgets/widgets.hpp"

namespace linepick::ui {

// The number of significant digits that a field shows.
inline constexpr int field_digits = 7;

// Returns the width that a field needs to show all of this text.
float field_width_for(const std::string& shown);

class Fields {
 public:
  explicit Fields(Notice& notice) : notice_(notice) {}

  // Draws a field. Returns its text in the frame in which editing ends, if the text was changed.
  std::optional<std::string> text(const char* id, const std::string& shown, float width = -FLT_MIN,
                                  const char* hint = "");
  // Call this after the frame's last field. If the editor refused the last text that was submitted,
  // this shows the reason beside that field until the notice changes.
  void draw_error();

 private:
  struct PendingText {
    std::string before;
    std::string typed;
  };
  // The field whose editing ended most recently with changed text.
  struct Submission {
    ImGuiID field = 0;
    std::optional<Box> box{};            // set if the field has been drawn in this frame
    std::optional<std::string> error{};  // the notice at the end of the frame of submission
  };

  Notice& notice_;
  std::map<ImGuiID, PendingText> pending_;
  Submission submitted_;
};

}  // namespace linepick::ui
