// Text fields. What is typed is kept here until it is entered, or the field is left.
#pragma once

#include <map>

#include <linepick/editor/notice.hpp>

#include "ui/widgets/widgets.hpp"

namespace linepick::ui {

inline constexpr int field_digits = 7;

// What a field needs, to show all of this.
float field_width_for(const std::string& shown);

class Fields {
 public:
  explicit Fields(Notice& notice) : notice_(notice) {}

  // Returns what was typed, once, if it differs from what was shown.
  std::optional<std::string> text(const char* id, const std::string& shown, float width = -FLT_MIN,
                                  const char* hint = "");
  // At the end of the frame. If what was entered has been refused, this says why at its field,
  // for as long as the notice stands.
  void draw_error();

 private:
  struct PendingText {
    std::string before;
    std::string typed;
  };
  struct Submission {
    ImGuiID field = 0;
    std::optional<Box> box{};            // in this frame
    std::optional<std::string> error{};  // once the frame that it was entered in is over
  };

  Notice& notice_;
  std::map<ImGuiID, PendingText> pending_;
  Submission submitted_;
};

}  // namespace linepick::ui
