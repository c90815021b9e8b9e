// Reads the root element: the drawing's unit, page, y axis, grid and token (a disc that the user
// moves among the lines to test clearances). SVG's own `width`, `height` and `viewBox` come first,
// and linepick's attributes refine them.
#pragma once

#include <linepick/geometry/transform.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/svg/dom/element_tree.hpp>
#include <linepick/io/svg/dom/values.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick::svg {

struct RootSettings {
  Properties properties;
  std::optional<Grid> grid;
  Transform to_drawing;    // from the root's user space
  Point viewport;          // in user units, for percentages
  double px = 1;           // one px of the page, in the drawing's unit
  bool is_native = false;  // written by linepick
  double dpi = standard_dpi;
  bool size_is_in_px = false;  // so that it depends on `dpi`
  bool is_a_map = false;       // a tabletop game's map, whose page edge is a wall
};

// A program that names itself in its files, and does not count 96 px to the inch.
struct Generator {
  std::string_view name;
  double dpi;
};
std::optional<Generator> find_generator(const ElementTree& tree);

// The options' unit and dpi overrule what the file implies about its px, but the caller must apply
// the unit itself. Throws an Error for a file of a newer format version.
RootSettings read_root(const ElementTree& tree, const ReadOptions& options = {});

// Rounds a scale that is within a rounding error of 1 or -1. In the SVG that linepick puts on the
// clipboard, the root's scale and each layer's cancel out except for the last bit.
Transform without_rounded_scale(Transform transform);

// Returns the page with y negated. Doing so twice can round it, which is why a file also has
// `linepick:page`.
Page flipped_in_y(const Page& page);

}  // namespace linepick::svg
