// A row with a colour, which opens a picker, and a few swatches.
#pragma once

#include <optional>

#include "ui/widgets/theme.hpp"

namespace linepick::ui {

struct ColorEntry {
  std::optional<Color> chosen;  // in every frame that the picker is dragged
  bool abandoned = false;       // by Esc
};
ColorEntry color_control(Color color, bool colors_differ);

}  // namespace linepick::ui
