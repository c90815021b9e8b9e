// Edits to what a drawing holds besides its lines: its grid; its token, which is a disc that the
// user moves among the lines to test what fits; and its underlay, which is a picture shown beneath
// the lines for tracing. All three are saved with the drawing.
#pragma once

#include <optional>
#include <string>

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/setup/underlay.hpp>

namespace linepick {

// Given no value, these remove the drawing's own grid or its token. `name` is the edit's name in
// the undo history.
Edit set_grid(const Drawing& drawing, const std::optional<Grid>& grid);
Edit set_token(const Drawing& drawing, std::string name, const std::optional<Token>& token);

// Ignores `underlay.place`, and fits the picture, centred and in proportion, into the old picture,
// or else the page, or else the lines' bounds. With none of those, it gets its natural size.
Edit place_underlay(const Drawing& drawing, Underlay underlay);
Edit remove_underlay(const Drawing& drawing);

// These throw an Error if there is no picture, or if the picture would exceed a limit in
// model/limits.hpp. In a drawing that has no lines yet, the page follows the picture.
Edit move_underlay(const Drawing& drawing, Point by);
// Scales the picture about `one`, so that what it shows at the two points ends up `apart` apart.
Edit scale_underlay(const Drawing& drawing, Point one, Point other, double apart);

}  // namespace linepick
