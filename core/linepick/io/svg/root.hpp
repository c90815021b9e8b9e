// The root element: a drawing's unit, page, axis, token and grid, in SVG's terms and in our own.
#pragma once

#include <linepick/geometry/transform.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/svg/tree.hpp>
#include <linepick/io/svg/values.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick::svg {

struct Root {
  Properties properties;
  std::optional<Grid> grid;
  Transform to_drawing;
  Point viewport;       // in user units, for percentages
  double px = 1;        // one px of the page, in the drawing's unit
  bool native = false;  // written by linepick
  double dpi = standard_dpi;
  bool size_is_in_px = false;  // so that it depends on `dpi`
  bool is_a_map = false;
};

// A program that names itself in its files, and does not count 96 px to the inch.
struct Maker {
  std::string_view name;
  double dpi;
};
std::optional<Maker> maker_of(const Tree& tree);

// The options' unit and dpi overrule the file's; the unit itself is left to the caller.
// Throws an Error for a file from a newer format version.
Root read_root(const Tree& tree, const ReadOptions& options = {});

// Inkscape pastes a document's children without its root, and takes their numbers for px. So for
// the clipboard the root is in px, and a group scales the lines to that.
enum class Destination { file, clipboard };
// On reading, those two undo each other but for the last bit, which this takes off.
Transform without_rounded_scale(Transform transform);

// SVG has no m or ft, and counts a number with no unit as px.
Unit svg_unit_for(Unit unit);
// What a drawing with no page is given for one.
Page page_around(const Box& bounds);
// With y the other way. Twice gives it back but for rounding, which is why ours is written as well.
Page turned_over(const Page& page);

int version_needed_by(const Drawing& drawing);
std::string grid_text(const Grid& grid);
// Writes the opening tag. `bounds` holds all of the ink.
void write_root(const Drawing& drawing, const Box& bounds, int version, Destination destination,
                Output& out);

// SVG's y points down. Subtracting, not negating, keeps "-0" out of the file.
constexpr Point to_svg(Point point, const Properties& properties) {
  return properties.y_up ? Point{point.x, 0 - point.y} : point;
}

}  // namespace linepick::svg
