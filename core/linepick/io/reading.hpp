// What every reader takes and gives. A reader that refuses throws an Error with the place and
// cause.
#pragma once

#include <linepick/io/loss_report.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

struct ReadOptions {
  std::optional<Unit> unit{};       // what the file's numbers are really in
  std::optional<double> flatten{};  // the farthest a curve may be from its chords; above 0
  Progress progress{};
  // How many of an SVG's px make an inch. By default that depends on the program that made the
  // file.
  std::optional<double> dpi{};
};

struct ReadResult {
  Drawing drawing;
  LossReport losses;
};

}  // namespace linepick
