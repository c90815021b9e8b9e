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
  void draw_complaint();

 private:
  struct Entry {
    std::string before;
    std::string typed;
  };
  struct Entered {
    ImGuiID field = 0;
    std::optional<Box> place{};              // in this frame
    std::optional<std::string> complaint{};  // once the frame that it was entered in is over
  };

  Notice& notice_;
  std::map<ImGuiID, Entry> entries_;
  Entered last_;
};

}  // namespace linepick::ui
