// Loads the user interface's fonts into ImGui's atlas. The built-in fonts cover Latin, Greek and
// Cyrillic. Any other character is loaded from a fallback font on the system, but only once it has
// been shown, because a whole script such as Chinese would need a huge texture.
#pragma once

#include <map>
#include <set>
#include <vector>

#include <imgui.h>

#include "ui/text/system_fonts.hpp"

namespace linepick::ui {

class Fonts {
 public:
  // Call this while drawing any text that may have come from the user, such as a layer's name.
  void note_text(std::string_view text);
  // Returns whether the last frame showed a character that has not been loaded.
  bool has_missing_glyphs() const;

  // Call this between frames. It rebuilds the atlas if glyphs are missing or the display's scale
  // has changed.
  void update(float pixels_per_point);

 private:
  void load();

  float pixels_per_point_ = 0;
  // These hold only characters that need a fallback font: those shown since the last `update`, and
  // those in the atlas.
  std::set<ImWchar> shown_;
  std::set<ImWchar> loaded_;
  SystemFonts system_;
  // The glyph ranges to load from each fallback font. ImGui keeps pointers into them.
  std::map<const SystemFonts::Face*, std::vector<ImWchar>> ranges_;
};

ImFont* bold_font();

}  // namespace linepick::ui
