// What ImGui needs in order to show and edit any Unicode text.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/text/fonts.hpp"

namespace linepick::ui {

// ImGui's text fields hold 16 bits a character, so they would corrupt an emoji, or a byte of a file
// name that is not UTF-8. While text is in a field, each of those is replaced by a placeholder: a
// character from Unicode's private use area.
class Placeholders {
 public:
  std::string encode(std::string_view text);
  std::string decode(std::string_view text) const;
  // Keeps the text until the next call, for ImGui's clipboard callback, which returns a pointer.
  const char* store(std::string text) { return (stored_ = std::move(text)).c_str(); }

 private:
  std::vector<std::string> originals_;  // the bytes that each placeholder stands for
  std::string stored_;
};

// Each ImGui context has one of these as its user data.
struct TextSupport {
  Fonts fonts;
  Placeholders placeholders;

  static TextSupport& current() { return *static_cast<TextSupport*>(ImGui::GetIO().UserData); }
};

}  // namespace linepick::ui
