// A small G-code interpreter, which recovers the lines that a machine would draw.
#pragma once

#include <map>
#include <sstream>

#include <linepick/model/drawing_builder.hpp>
#include <linepick/plot/machine/plot_files.hpp>
#include <linepick/plot/machine/profile.hpp>
#include <linepick/plot/plot.hpp>

#include "support/curves.hpp"
#include "support/system.hpp"

namespace linepick::test {

// Returns what a pen would draw by following the G-code, whose arcs must pass GRBL's check.
inline Drawing drawn_by(const std::string& gcode) {
  DrawingBuilder builder;
  std::istringstream lines(gcode);
  for (std::string line; std::getline(lines, line);) {
    std::map<char, double> words;
    std::istringstream rest(line);
    for (char letter = 0; rest >> letter && letter != '(';) rest >> words[letter];
    if (!words.contains('X')) continue;
    const Point to{words['X'], words['Y']};
    if (words.at('G') >= 2) {
      const Point centre = builder.position() + Point{words['I'], words['J']};
      const Point spoke = builder.position() - centre;
      EXPECT_LT(std::abs(distance(to, centre) - length(spoke)), 0.005) << line;
      const double way = words['G'] == 3 ? 1 : -1;
      const double sweep = way * wrap_degrees(way * (degrees_of(to - centre) - degrees_of(spoke)));
      for (int step = 1; step < 90; ++step)
        builder.line_to(centre + Transform::rotation(sweep * step / 90)(spoke));
    }
    words['G'] == 0 ? builder.move_to(to) : builder.line_to(to);
  }
  return std::move(builder).finish();
}

inline std::string written_for(const std::string& machine, const Drawing& drawing) {
  const Scratch folder;
  write_plot_files(plot::machine_named(machine, {}), drawing,
                   std::array{plot::LayerFile{folder / "plot", plot::layers_to_plot(drawing)}});
  return read_bytes(folder / "plot");
}

// What the drawing's G-code draws, put back into the drawing's own coordinates.
inline Drawing as_plotted(const Drawing& drawing, const Style& style = {.width = 0}) {
  const Transform frame = plot::plot_of(drawing, {}).frame;
  const auto back = [&](Point point) {
    return Point{(point.x - frame.origin.x) / frame.x_axis.x,
                 (point.y - frame.origin.y) / frame.y_axis.y};
  };
  DrawingBuilder builder;
  builder.properties.y_up = drawing.properties().y_up;
  builder.properties.page = drawing.properties().page;
  builder.style = style;
  for (const Points& stroke : outlines_of(drawn_by(written_for("grbl", drawing)))) {
    builder.move_to(back(stroke.front()));
    for (const Point point : std::span(stroke).subspan(1)) builder.line_to(back(point));
  }
  return std::move(builder).finish();
}

}  // namespace linepick::test
