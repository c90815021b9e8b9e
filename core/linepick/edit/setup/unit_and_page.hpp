// The drawing's unit and page.
#pragma once

#include <linepick/edit/builders/line.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

struct UnitAndPage {
  Unit unit = Unit::none;
  double scale = 1;             // what the drawing's numbers are multiplied by
  std::optional<Page> page{};   // in the new numbers
  std::optional<double> dpi{};  // if that is what has been corrected
};

// The scale that keeps the true size. With no unit there is none to keep, and it is 1.
double scale_between(Unit from, Unit to);

// With the page scaled like the lines.
UnitAndPage in_unit(const Drawing& drawing, Unit unit, double scale = 1);
// Round the visible ink, and the true curves where they bulge past their chords. Empty with no
// lines.
Box box_for_a_page(const Drawing& drawing);
// As if the SVG had been read at so many px to the inch.
UnitAndPage at_dpi(const Drawing& drawing, double dpi);
// How wide its cells are, if it is a maze.
std::optional<double> pitch_of(const Drawing& drawing);
// For a maze whose cells are to be so wide. Throws an Error if it has none.
UnitAndPage at_pitch(const Drawing& drawing, double pitch);

Edit set_unit_and_page(const Drawing& drawing, const UnitAndPage& wanted);

// Notes that its unit is right, so that nobody is asked again.
Edit confirm_unit(const Drawing& drawing);
// What that makes of the width of a line on that layer.
double width_after(const Drawing& drawing, const UnitAndPage& wanted, const Style& style,
                   LayerId layer);

// The parts of such an edit, for one that also moves the lines. `placing` takes the old numbers to
// the new, and only scales and shifts.
class UnitChange {
 public:
  UnitChange(const Drawing& drawing, const UnitAndPage& wanted)
      : drawing_(drawing), wanted_(wanted) {}

  Line line(Line line, const Transform& placing);
  // The unit, the page, the token and the grid.
  void set_the_rest(Edit& edit, const Transform& placing) const;

 private:
  const Drawing& drawing_;
  UnitAndPage wanted_;
  SharedDashes pattern_;
  StrokeDetail scaled_;
};

}  // namespace linepick
