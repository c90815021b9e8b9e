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

// What a line that is so many pixels wide, and inks this share of its length, is painted with. One
// that is thinner than a pixel is paler in proportion, but no line is left too pale to see.
Color as_shown_on(Paper paper, Color color, double width, double tone);
// The opaque colour that this share of ink comes to.
Color tinted(Paper paper, Color color, double tone);
Legible legible_on(Paper paper);

}  // namespace linepick
