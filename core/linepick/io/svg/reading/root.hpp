// The root element: a drawing's unit, page, axis, token and grid, in SVG's terms and in our own.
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
  Transform to_drawing;
  Point viewport;          // in user units, for percentages
  double px = 1;           // one px of the page, in the drawing's unit
  bool is_native = false;  // written by linepick
  double dpi = standard_dpi;
  bool size_is_in_px = false;  // so that it depends on `dpi`
  bool is_a_map = false;
};

// A program that names itself in its files, and does not count 96 px to the inch.
struct Generator {
  std::string_view name;
  double dpi;
};
std::optional<Generator> find_generator(const ElementTree& tree);

// The options' unit and dpi overrule the file's; the unit itself is left to the caller.
// Throws an Error for a file from a newer format version.
RootSettings read_root(const ElementTree& tree, const ReadOptions& options = {});

// On reading, those two undo each other but for the last bit, which this takes off.
Transform without_rounded_scale(Transform transform);

// With y the other way. Twice gives it back but for rounding, which is why ours is written as well.
Page flipped_in_y(const Page& page);

}  // namespace linepick::svg
