// What ImGui needs in order to show and edit any text. Each of its contexts has one.
#pragma once

#include "ui/widgets/fonts.hpp"
#include "ui/widgets/placeholders.hpp"

namespace linepick::ui {

struct TextSupport {
  Fonts fonts;
  Placeholders placeholders;

  static TextSupport& current() { return *static_cast<TextSupport*>(ImGui::GetIO().UserData); }
};

}  // namespace linepick::ui
