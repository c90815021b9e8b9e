// Uses Fontconfig to find an installed fallback font for a character that the built-in fonts lack.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include <fontconfig/fontconfig.h>

namespace linepick::ui {

// Returns a font's line height in ems, or nothing if ImGui cannot read that kind of file. ImGui
// sizes fonts by line height, so this is needed to give two fonts letters of the same size.
std::optional<float> line_height_in_ems(std::string_view font_file, int face_index);

class SystemFonts {
 public:
  struct Face {
    std::string file;       // its contents
    int face_index = 0;     // within a font collection
    float line_height = 1;  // in ems
  };

  // Returns the sans-serif font that the desktop prefers among those that have the character, or
  // null if none has.
  const Face* face_for(char32_t character);

 private:
  const Face* load_face(FcPattern* font);

  // Fontconfig is not started until a character is first asked for.
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config_{nullptr, FcConfigDestroy};
  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts_{nullptr, FcFontSetDestroy};
  std::map<const FcPattern*, std::optional<Face>> faces_;
};

}  // namespace linepick::ui
