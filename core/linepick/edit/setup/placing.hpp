// The drawing's own grid.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/setup/underlay.hpp>

namespace linepick {

inline Edit set_grid(const Drawing& drawing, const std::optional<Grid>& grid) {
  if (grid == drawing.setup().grid) return {};
  Edit edit{"Grid"};
  change_setup(edit, drawing).grid = grid;
  return edit;
}

// The token's start, goal and radius, which are saved with the drawing.

// With no token, it is removed.
inline Edit set_token(const Drawing& drawing, std::string name, const std::optional<Token>& token) {
  Edit edit{.name = std::move(name), .properties = drawing.properties()};
  edit.properties->token = token;
  return edit;
}

// The picture under the lines. While there are no lines, a page follows it.

// In proportion, within the picture that it replaces, the page or the lines. Its own place is
// ignored.
Edit place_underlay(const Drawing& drawing, Underlay underlay);
Edit remove_underlay(const Drawing& drawing);

// These throw an Error if there is none, or if it would pass a limit.
Edit move_underlay(const Drawing& drawing, Point by);
// About the first point, so that what is at the two comes to be so far apart.
Edit scale_underlay(const Drawing& drawing, Point one, Point other, double apart);

}  // namespace linepick
