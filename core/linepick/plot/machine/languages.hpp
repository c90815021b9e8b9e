// The table of the languages in which a file can be written for a machine.
//
// Each language includes a `Format`, so that linepick can list it among its other file formats.
#pragma once

#include <span>

#include <linepick/io/formats.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// What one file is to draw. It has already been checked against the machine.
struct PlotProgram {
  const Drawing& drawing;
  std::span<const PenWork> pens;
  Transform frame;  // from the drawing to the machine's millimetres
  const Machine& machine;
};

struct Language {
  std::string_view id;  // the value of "language" in a machine's JSON profile
  Format format;
  // Writes the commands that move the pen. It is null for a drawing format, which `format.write`
  // writes, and which the machine's own software then places and turns into moves.
  void (*write_program)(const PlotProgram& program, Output& out) = nullptr;
  // Whether each machine has its own commands to lift and lower the pen, and may lack arcs.
  bool has_custom_moves = false;
  // Whether the file selects each pen by its number.
  bool selects_pens = false;

  bool drives_the_machine() const { return write_program != nullptr; }
};

std::span<const Language> languages();
// Returns the language with that format's extension and version, or null if there is none.
const Language* language_of(const Format& format);

void write_gcode(const PlotProgram& program, Output& out);
void write_hpgl(const PlotProgram& program, Output& out);
void write_commands(const CommandLines& commands, Output& out);

}  // namespace linepick::plot
