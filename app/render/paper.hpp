// What the lines are shown on, and how they are kept from vanishing into it.
#pragma once

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/editor/settings.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

struct PaperColors {
  Color page;
  Color desk;  // around the page
  Color grid;
  Color bold_grid;
  Color guide;  // for overlays
};

// Dark if most of the ink is pale.
Paper paper_for(const Drawing& drawing);

const PaperColors& colors_of(Paper paper);

// The colour itself, unless it could not be seen on this paper.
Color visible_on(Paper paper, Color color);
Legible legible_on(Paper paper);

}  // namespace linepick
