// Turns the outlines of a text or an annotation into lines and curves for a drawing.
//
// Glyphs overlap: in joined scripts, under an accent or an underline, and within the letters of
// many fonts. A cutter would follow those inner edges, and DXF's even-odd rule would make holes of
// them. So each batch of neighbouring glyphs that may touch is replaced by its union, whose edges
// are still the glyphs' own Béziers. A batch has a limited size, so the cost is linear.
#pragma once

#include <linepick/edit/builders/chain.hpp>
#include <linepick/model/objects/object.hpp>

namespace linepick {

// Paths that have one paint. Their lines have no ids and the default style.
struct PaintedPaths {
  std::vector<Chain> paths{};
  std::optional<Fill> fill{};
  std::optional<Style> stroke{};  // a width of 0 is a hairline, or a single-stroke letter
  bool strokes_under_fill = false;
};

// Returns them in paint order, cut to the clip, which may be null. `paint` is for the outlines that
// have no colour of their own.
std::vector<PaintedPaths> paths_of_content(const Content& content, const Fill& paint,
                                           const Clip* clip, Unit unit);

}  // namespace linepick
