// The *backdrop* is what a source (a file as it was opened) shows that the drawing does not hold:
// text, pictures and dimensions. Whatever the file's format, this is given as SVG, in two parts for
// the program to paint under and over the drawing.
#pragma once

#include <functional>
#include <string>

#include <linepick/geometry/segment.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

struct Backdrop {
  // Each part is empty if it has nothing to show. Its viewport is `size` px, with one user unit to
  // the px. Whatever lies outside the viewport must be painted too.
  std::string svg{};  // goes over the drawing
  // This has the pictures that the file draws shapes over. It also has the page's background, so
  // the drawing must then be painted without that, or it would hide them.
  std::string svg_under{};
  Point size{1, 1};
  Transform to_drawing{};  // from the SVG's user units
  double dpi = 96;         // converts lengths such as "2mm" in the SVG to px
  // If this is set, the SVG uses two kinds of CSS class. The renderer must supply the stroke width
  // of the class `thin`. A text of the class `emN` has a font size under 2^N user units.
  bool has_classes = false;
  double max_scale = infinity;  // the largest scale that it can be painted at, in pixels a unit
  Box bounds{};                 // in the drawing's coordinates; empty if unknown
};

// A `Legible` function replaces a colour that would be hard to see, or to read, on the paper.
enum class Painted { shape, text };
using Legible = std::function<Color(Color, Painted)>;

// Returns the backdrop that the file would have if it were saved now: hidden layers are left out,
// and the text of a block is where its lines have been moved to.
Backdrop backdrop_of(const Source& source, const Drawing& drawing, const Legible& legible,
                     const Progress& progress = {});
// Returns true if no difference between two states of the source's drawing can affect the backdrop.
bool has_same_backdrop(const Source& source, const Drawing& one, const Drawing& other);

}  // namespace linepick
