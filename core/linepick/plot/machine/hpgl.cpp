// Writes HPGL, using only the commands that every pen plotter knows. Curves are written as their
// chords, and layers have no names, because HPGL has no comments.
//
// The commands are IN (initialise), PA (absolute coordinates), VS (speed), SP (select a pen, or
// none with 0), PU (move with the pen up) and PD (move with it down).
#include <utility>

#include <linepick/io/text/text.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

using PlotterUnits = std::pair<long long, long long>;

// A plotter unit is 1/40 mm.
PlotterUnits in_plotter_units(Point millimetres) {
  return {std::llround(millimetres.x * 40), std::llround(millimetres.y * 40)};
}

void write_hpgl_stroke(const PlotProgram& program, std::span<const SegmentId> ids, Output& out) {
  // Lines of text are kept short, because some programs send a line at a time into a small buffer.
  constexpr std::size_t points_in_a_line = 16;
  PlotterUnits position = in_plotter_units(program.frame(program.drawing[ids.front()].a));
  out.print("PU{},{};\n", position.first, position.second);
  std::size_t count = 0;
  for (const SegmentId id : ids) {
    const PlotterUnits next = in_plotter_units(program.frame(program.drawing[id].b));
    const bool is_a_dot = count == 0 && id == ids.back();
    if (std::exchange(position, next) == next && !is_a_dot) continue;
    const char* const lead = count == 0 ? "PD" : (count % points_in_a_line == 0 ? ";\nPD" : ",");
    out.print("{}{},{}", lead, next.first, next.second);
    ++count;
  }
  out.print(";\n");
  out.advance(ids.size(), program.drawing.size());
}

}  // namespace

void write_hpgl(const PlotProgram& program, Output& out) {
  const Machine& machine = program.machine;
  const double cm_a_second = machine.draw_speed / 600;  // from mm a minute
  out.print("IN;\nPA;\nVS{};\n", format_decimal(cm_a_second, 3));
  write_commands(machine.start, out);
  const std::vector<std::size_t> numbers = pen_numbers(program.drawing, program.pens, machine);
  for (std::size_t i = 0; i < program.pens.size(); ++i) {
    const PenWork& pen = program.pens[i];
    if (i > 0 && numbers[i] != numbers[i - 1]) write_commands(machine.pen_change, out);
    out.print("SP{};\n", numbers[i]);
    for (const IndexRange stroke : pen.strokes)
      write_hpgl_stroke(program, program.drawing.ids_in(stroke), out);
    out.print("PU;\n");
  }
  out.print("SP0;\n");
  write_commands(machine.end, out);
}

}  // namespace linepick::plot
