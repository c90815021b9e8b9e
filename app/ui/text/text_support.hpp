// ImGui's text fields hold 16 bits a character, and would destroy an emoji, or a byte of a file's
// name that is not UTF-8. In a field, each of those is a private-use character that stands in for
// it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/text/fonts.hpp"

namespace linepick::ui {

class Placeholders {
 public:
  std::string encode(std::string_view text);
  std::string decode(std::string_view text) const;
  // For a clipboard callback, which does not own what it returns.
  const char* store(std::string text) { return (stored_ = std::move(text)).c_str(); }

 private:
  std::vector<std::string> originals_;
  std::string stored_;
};

// What ImGui needs in order to show and edit any text. Each of its contexts has one.

struct TextSupport {
  Fonts fonts;
  Placeholders placeholders;

  static TextSupport& current() { return *static_cast<TextSupport*>(ImGui::GetIO().UserData); }
};

}  // namespace linepick::ui
