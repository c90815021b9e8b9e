// Changing a drawing's unit, scale and page.
//
// One edit serves two purposes. With the scale from `scale_between`, it converts the drawing, whose
// physical size stays the same. With any other scale, it corrects what the drawing's numbers mean.
#pragma once

#include <optional>

#include <linepick/edit/builders/line.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

struct UnitAndPage {
  Unit unit = Unit::none;
  double scale = 1;             // what the drawing's numbers are multiplied by
  std::optional<Page> page{};   // in the new numbers
  std::optional<double> dpi{};  // set if the change corrects an SVG's pixels per inch
};

// Returns the scale that keeps the physical size. That is 1 if either unit is `none`.
double scale_between(Unit from, Unit to);

// Each of these three describes a change in which the page is scaled with the lines.
UnitAndPage scaling_for_unit(const Drawing& drawing, Unit unit, double scale = 1);
// The result is as if the SVG had been read at this many pixels per inch.
UnitAndPage scaling_for_dpi(const Drawing& drawing, double dpi);
// The maze's cells become `pitch` wide. Throws an Error if the drawing is not a maze.
UnitAndPage scaling_for_pitch(const Drawing& drawing, double pitch);

// Returns the width of a maze's cells, which is known if at least half of the visible lines lie on
// one square lattice.
std::optional<double> find_maze_pitch(const Drawing& drawing);
// Returns the box round the visible strokes, with their widths, and the true curves, which may
// bulge past their chords. It is empty if no line is visible.
Box content_bounds(const Drawing& drawing);

Edit set_unit_and_page(const Drawing& drawing, const UnitAndPage& wanted);
// Returns the width that `set_unit_and_page` gives a line of this style on this layer.
double converted_width(const Drawing& drawing, const UnitAndPage& wanted, const Style& style,
                       LayerId layer);

// Records that the drawing's unit is right, so that the user is not asked about it again.
Edit confirm_unit(const Drawing& drawing);

// The two steps of `set_unit_and_page`, for an operation that also moves the lines. `placing` takes
// old coordinates to new ones, and may only scale and translate.
class UnitChange {
 public:
  UnitChange(const Drawing& drawing, const UnitAndPage& wanted)
      : drawing_(drawing), wanted_(wanted) {}

  // Places the line, and scales its width and its dashes.
  Line convert_line(Line line, const Transform& placing);
  // Makes the edit set the unit and the page, and move the grid, the underlay (the picture that is
  // traced) and the token (the disc that the user walks among the lines).
  void convert_setup(Edit& edit, const Transform& placing) const;

 private:
  const Drawing& drawing_;
  UnitAndPage wanted_;
  SharedDashes last_dashes_;  // the last line's pattern
  StrokeDetail scaled_;       // its `dashes` are that pattern, scaled
};

}  // namespace linepick
