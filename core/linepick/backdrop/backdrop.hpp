// The *backdrop* is what a source (a file as it was opened) shows besides its editable lines: text,
// fills, images, hatches and dimensions. Whatever the file's format, this is given as SVG, for the
// program to paint under the lines.
#pragma once

#include <functional>
#include <string>

#include <linepick/geometry/segment.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

struct Backdrop {
  // This is empty if there is nothing to show. The SVG's viewport is `size` px, with one user unit
  // to the px. Whatever lies outside the viewport must be painted too.
  std::string svg{};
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
// and each fill is where its outline has been moved to.
Backdrop backdrop_of(const Source& source, const Drawing& drawing, const Legible& legible,
                     const Progress& progress = {});
// Returns true if no difference between two states of the source's drawing can affect the backdrop.
bool has_same_backdrop(const Source& source, const Drawing& one, const Drawing& other);

}  // namespace linepick
