// The drawing's unit and page.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

struct Setup {
  Unit unit = Unit::none;
  bool converts = false;       // the numbers change, so that the size does not
  std::optional<Page> page{};  // in the new unit
};

// What the drawing's numbers are multiplied by.
double scale_for(const Properties& properties, const Setup& setup);
// One undo step.
void set_up_drawing(Workspace& space, const Setup& setup);

}  // namespace linepick
