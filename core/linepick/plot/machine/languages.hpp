// G-code and HPGL.
#pragma once

#include <linepick/io/text/output.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// What goes into one file. It has been found to fit the machine.
struct PlotProgram {
  const Drawing& drawing;
  std::span<const PenWork> pens;
  Transform frame;
  const Machine& machine;
};

void write_gcode(const PlotProgram& program, Output& out);
void write_hpgl(const PlotProgram& program, Output& out);

inline void write_commands(const CommandLines& words, Output& out) {
  for (const std::string& line : words) out.print("{}\n", line);
}

}  // namespace linepick::plot
