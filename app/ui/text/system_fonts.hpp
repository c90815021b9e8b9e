// Finds an installed font for a character that the program's own lack.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include <fontconfig/fontconfig.h>

namespace linepick::ui {

// ImGui sizes a font by the height of its lines, and fonts differ in how much of that is letter.
// Absent for a kind of file that ImGui cannot draw.
std::optional<float> line_height_in_ems(std::string_view font_file, int face_index);

class SystemFonts {
 public:
  struct Face {
    std::string file;
    int face_index = 0;  // in a file of several
    float line_height = 1;
  };

  // The one that the desktop prefers, in the user's language. Null if there is none.
  const Face* face_for(char32_t character);

 private:
  const Face* load_face(FcPattern* font);

  // Nothing is looked at until a character is asked for.
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config_{nullptr, FcConfigDestroy};
  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts_{nullptr, FcFontSetDestroy};
  std::map<const FcPattern*, std::optional<Face>> faces_;
};

}  // namespace linepick::ui
