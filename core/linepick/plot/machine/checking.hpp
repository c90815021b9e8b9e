// Whether a machine can take a plot, and where on it the plot lies.
#pragma once

#include <span>

#include <linepick/model/error.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

inline constexpr double rounding_in_mm = 0.0004;

// Some lines leave the page, which Crop or Fit Page to Lines would mend.
struct OffThePage : Error {
  OffThePage(const std::string& message, std::string why)
      : Error(message), reason(std::move(why)) {}
  std::string reason;  // without the remedy
};

// Where a plot lies on the machine.
struct BedPlacement {
  BedPlacement(const Plot& plot, const Machine& machine);

  bool is_within(Point size) const;

  Transform frame;
  Box extent;  // of the centre lines, in mm
};

inline bool is_a_dxf(const Machine& machine) {
  return machine.language >= Language::dxf;
}

// The layers must be in rising order.
std::span<const PenWork> pens_on(const Plot& plot, std::span<const LayerId> layers);

// Throws an Error that says why the machine cannot plot it.
BedPlacement check_machine_can_take(const Plot& plot, const Machine& machine,
                                    bool one_file_a_layer);

}  // namespace linepick::plot
