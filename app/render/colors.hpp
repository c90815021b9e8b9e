// What the lines are shown on, and how they are kept from vanishing into it.
#pragma once

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/editor/settings.hpp>
#include <linepick/geometry/segment.hpp>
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

// What lines are painted with. One that is thinner than a pixel is paler in proportion, but no line
// is left too pale to see.
class LineColors {
 public:
  explicit LineColors(Paper paper);

  // For a line that is so many pixels wide, and inks this share of its length.
  Color of(Color color, double width, double tone);

 private:
  void take(Color color);

  Paper paper_;
  // Most lines have the colour of the one before. The alpha of the other two is the least to use.
  Color last_;
  Color thin_;
  Color broad_;
};

// The opaque colour that this share of ink comes to.
Color tinted(Paper paper, Color color, double tone);
Legible legible_on(Paper paper);

// The colours of what the canvas shows besides the drawing.

inline constexpr Color selection_color{0x1a, 0x85, 0xff};
inline constexpr Color hover_color{0xff, 0x8a, 0x1f};
inline constexpr Color token_color{0x8b, 0x4d, 0xe8};
inline constexpr Color hit_color{0x12, 0x94, 0x55};
inline constexpr Color miss_color{0xd9, 0x3f, 0x5c};

}  // namespace linepick
