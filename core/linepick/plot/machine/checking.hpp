// Places a plot on a machine's bed, and checks that the machine can draw it: the drawing has a
// unit, its lines are fully understood, they stay on the page and the bed, and there are enough
// pens.
#pragma once

#include <span>
#include <string>

#include <linepick/model/error.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// A distance up to this vanishes when it is rounded to whole micrometres.
inline constexpr double rounding_in_mm = 0.0004;

// Some lines leave the page. The editor catches this to offer Crop and Fit Page to Lines.
struct OffThePage : Error {
  OffThePage(const std::string& message, std::string why)
      : Error(message), reason(std::move(why)) {}
  std::string reason;  // the message without its advice
};

// Where a plot lies on the machine's bed. A drawing that is written for the machine's own software
// is shifted to positive coordinates; a file that drives the machine never is.
struct BedPlacement {
  BedPlacement(const Plot& plot, const Machine& machine);

  // Whether the lines lie between the origin and that point.
  bool is_within(Point size) const;

  Transform frame;  // from the drawing to the machine's millimetres
  Box extent;       // of the centre lines, in mm
};

// Returns the plot's pens from the first of the layers to the last. They must be in rising order.
std::span<const PenWork> pens_on(const Plot& plot, std::span<const LayerId> layers);

// Throws an Error that says why, if the machine cannot draw the plot.
BedPlacement check_machine_can_take(const Plot& plot, const Machine& machine,
                                    bool one_file_a_layer);

}  // namespace linepick::plot
