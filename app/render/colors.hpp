// The colours of the canvas: its light or dark background (the *paper*), its overlays, and the
// adjustments that keep a drawing's own colours visible on that paper. None of this changes the
// drawing.
#pragma once

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/editor/workspace/settings.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

inline constexpr Color selection_color{0x1a, 0x85, 0xff};
inline constexpr Color hover_color{0xff, 0x8a, 0x1f};
// The token is the disc that the user moves among the lines.
inline constexpr Color token_color{0x8b, 0x4d, 0xe8};
// These two mark a test that succeeds or fails, such as whether the token fits.
inline constexpr Color hit_color{0x12, 0x94, 0x55};
inline constexpr Color miss_color{0xd9, 0x3f, 0x5c};

struct PaperColors {
  Color page;
  Color desk;  // the area round the page
  Color grid;
  Color bold_grid;
  Color guide;  // for overlays
};

// Returns dark paper if most of a sample of the visible lines, by length, are pale. A drawing
// with fills always gets light paper, since translucent ones were made to be seen on white.
Paper choose_paper(const Drawing& drawing);

const PaperColors& colors_of(Paper paper);

// Gives the colours that lines are painted with. A line that is thinner than a pixel is painted a
// pixel wide and paler in proportion, but no line is left too pale to see on the paper.
class LineColors {
 public:
  explicit LineColors(Paper paper);

  // `width` is in pixels, and 0 is a hairline. `density` is the fraction of the length that is
  // covered, which is below 1 for dashes that are too fine to draw one by one.
  Color of(Color color, double width, double density);

 private:
  void fill_cache(Color color);

  Paper paper_;
  // Most lines have the same colour as the one before, so its adjusted forms are cached. The alpha
  // of each form is the least that a line of that kind may be painted with.
  Color cached_;
  Color for_fine_line_;
  Color for_wide_line_;
};

// Returns the opaque colour that paper appears to have when the fraction `density` of it is covered
// with `color`.
Color blend_with_paper(Paper paper, Color color, double density);

// Returns a function that keeps the colours of a backdrop (a file's text and dimensions) visible on
// the paper.
Legible legible_on(Paper paper);

}  // namespace linepick
