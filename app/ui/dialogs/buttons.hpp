// The row of buttons that a dialog ends with.
#pragma once

#include <optional>
#include <span>

namespace linepick::ui {

// At the right, the first one rightmost. Enter chooses the first and Esc the last.
std::optional<std::size_t> dialog_buttons(std::span<const char* const> labels);

}  // namespace linepick::ui
