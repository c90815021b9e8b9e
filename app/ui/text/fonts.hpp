// The interface's fonts. Those built in cover Latin, Greek and Cyrillic. Any other character is
// taken from the system's once it is on show, since all of Chinese would fill a huge texture.
#pragma once

#include <map>
#include <set>
#include <vector>

#include <imgui.h>

#include "ui/text/system_fonts.hpp"

namespace linepick::ui {

class Fonts {
 public:
  // Of any text that may be the user's, as it is drawn.
  void note_text(std::string_view text);
  // Whether the last frame showed a character that has yet to be loaded.
  bool has_missing_glyphs() const;

  // Between frames. Loads them afresh if they are behind, or the display's scale has changed.
  void update(float pixels_per_point);

 private:
  void load();

  float pixels_per_point_ = 0;
  std::set<ImWchar> shown_;
  std::set<ImWchar> loaded_;
  SystemFonts system_;
  // ImGui keeps pointers into these.
  std::map<const SystemFonts::Face*, std::vector<ImWchar>> ranges_;
};

ImFont* bold_font();

}  // namespace linepick::ui
