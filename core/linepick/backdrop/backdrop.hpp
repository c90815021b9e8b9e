// What a file shows besides its lines: text, fills, images, hatches and dimensions. Whatever the
// file's format, this is given as SVG, for the program to paint under the lines.
#pragma once

#include <functional>
#include <string>

#include <linepick/geometry/segment.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

struct Backdrop {
  // Empty if there is nothing to show. It is `size` px large, with one user unit to the px, and
  // what lies outside that is part of the picture too.
  std::string svg{};
  Point size{1, 1};
  Transform to_drawing{};  // from its user units
  double dpi = 96;
  // It leaves the width of the class `thin` to the painter, and a text of the class `emN` has
  // letters of under 2^N units.
  bool has_classes = false;
  double sharpest = infinity;  // the most pixels to a user unit that it can be painted at
  Box bounds{};                // in the drawing, if they are known
};

// Gives the colour to paint in the place of one that might not be seen, or read, on the paper.
enum class Painted { shape, text };
using Legible = std::function<Color(Color, Painted)>;

// As the file would show it if it were saved now: without its hidden layers, and with each fill
// where its outline is.
Backdrop backdrop_of(const Source& source, const Drawing& drawing, const Legible& legible,
                     const Progress& progress = {});
// Whether the edits between two states of the source's drawing have left that as it was.
bool has_same_backdrop(const Source& source, const Drawing& one, const Drawing& other);

}  // namespace linepick
