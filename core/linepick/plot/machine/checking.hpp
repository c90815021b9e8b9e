// Places a plot on a machine's bed, and checks that the machine can draw it: the drawing has a
// unit, no line has dashes or a clip that could not be read, the lines stay on the page and the
// bed, and there are enough pens.
#pragma once

#include <span>
#include <string>

#include <linepick/model/error.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// A distance up to this vanishes when it is rounded to whole micrometres.
inline constexpr double rounding_in_mm = 0.0004;

// This is thrown if some lines leave the page. The editor catches it, and offers the commands Crop
// and Fit Page to Lines.
struct OffThePage : Error {
  OffThePage(const std::string& message, std::string why)
      : Error(message), reason(std::move(why)) {}
  std::string reason;  // the message without its advice
};

// Where a plot lies on the machine's bed. A DXF, which the machine's own software reads, is shifted
// to positive coordinates. G-code and HPGL drive the machine directly, and are never shifted.
struct BedPlacement {
  BedPlacement(const Plot& plot, const Machine& machine);

  // Whether the lines lie in the rectangle of this size that starts at the origin.
  bool is_within(Point size) const;

  Transform frame;  // from the drawing to the machine's millimetres
  Box extent;       // of the centre lines, in mm
};

// Returns the plot's pens on the first of these layers, the last, and all between. `layers` must be
// in ascending order, and not empty.
std::span<const PenWork> pens_on(const Plot& plot, std::span<const LayerId> layers);

// Throws an Error that says why, if the machine cannot draw the plot.
BedPlacement check_machine_can_take(const Plot& plot, const Machine& machine,
                                    bool one_file_a_layer);

}  // namespace linepick::plot
