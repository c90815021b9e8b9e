// The drawing's own grid.
#pragma once

#include <linepick/model/details.hpp>
#include <linepick/model/edit.hpp>

namespace linepick {

inline Edit set_grid(const Drawing& drawing, const std::optional<Grid>& grid) {
  if (grid == drawing.details().grid) return {};
  auto details = std::make_shared<Details>(drawing.details());
  details->grid = grid;
  return {.name = "Grid", .details = std::move(details)};
}

}  // namespace linepick
