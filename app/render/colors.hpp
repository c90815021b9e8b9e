// The colours of the canvas: its light or dark background (the *paper*), its overlays, and the
// adjustments that keep a drawing's own colours visible on that paper. None of this changes the
// drawing.
#pragma once

#include <linepick/editor/workspace/settings.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/objects/object.hpp>
#include <linepick/raster/image.hpp>

namespace linepick {

inline constexpr Color selection_color{0x1a, 0x85, 0xff};
inline constexpr Color hover_color{0xff, 0x8a, 0x1f};
// The token is the disc that the user moves among the lines.
inline constexpr Color token_color{0x8b, 0x4d, 0xe8};
// These two mark a test that succeeds or fails, such as whether the token fits.
inline constexpr Color hit_color{0x12, 0x94, 0x55};
inline constexpr Color miss_color{0xd9, 0x3f, 0x5c};
// A dimension that no longer states what it measures.
inline constexpr Color stale_color = miss_color;
// These stand in for a picture, and show on both papers.
inline constexpr Color placeholder_fill{128, 128, 128, 40};
inline constexpr Color placeholder_line{128, 128, 128};

struct PaperColors {
  Color page;
  Color desk;  // the area round the page
  Color grid;
  Color bold_grid;
  Color guide;  // for overlays
};

// Whether the shape is a solid fill or a picture. What lies over one keeps its true colours.
bool covers_the_paper(const Object& shape);

// Returns dark paper if most of a sample of the visible lines, by length, are pale. Texts and
// annotations count only if there are no lines. A drawing with fills or pictures always gets light
// paper, since translucent ones were made to be seen on white.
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

// Returns the colour of a text or an annotation, darkened or lightened if it could not be read on
// the paper.
Color legible_text_color(Paper paper, Color color);
// Whether letters of the one colour could be read on the other.
bool are_in_contrast(Color one, Color other);
// Returns the colour of a stroke of a text or an annotation that is this many pixels wide. Like a
// line, a thin one is painted paler, but stays visible on the paper.
Color thinned(Color color, double width, Paper paper);

// These fade towards the paper. They keep the alpha, so that a dimmed fill hides what it always
// did.
Color dimmed(Color color, Paper paper);
Fill dimmed(Fill fill, Paper paper);
void dim(Image& image, Paper paper);

// Returns the colour without an opacity that has been multiplied into its alpha.
Color without_opacity(Color color, double opacity);

}  // namespace linepick
