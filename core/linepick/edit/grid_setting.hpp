// The drawing's own grid.
#pragma once

#include <linepick/model/edit.hpp>
#include <linepick/model/setup.hpp>

namespace linepick {

inline Edit set_grid(const Drawing& drawing, const std::optional<Grid>& grid) {
  if (grid == drawing.setup().grid) return {};
  Edit edit{"Grid"};
  change_setup(edit, drawing).grid = grid;
  return edit;
}

}  // namespace linepick
