// The drawing's unit and page.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

struct UnitAndPage {
  Unit unit = Unit::none;
  bool converts = false;       // the numbers change, so that the size does not
  std::optional<Page> page{};  // in the new unit
};

// What the drawing's numbers are multiplied by.
double scale_for(const Properties& properties, const UnitAndPage& setup);
// One undo step.
void set_up_drawing(Workspace& space, const UnitAndPage& setup);

// These say what an opened file really meant, as one undo step, where it is too late to read it
// again.
void correct_unit_in_place(Workspace& space, Unit unit);
void correct_dpi_in_place(Workspace& space, double dpi);

}  // namespace linepick
