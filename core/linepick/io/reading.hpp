// The options that every reader takes, and the result that it returns. A reader that rejects a file
// throws an Error that gives the place and the cause.
#pragma once

#include <linepick/io/loss_report.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

class Shaper;

struct ReadOptions {
  // The unit that the file's numbers are really in. It overrides what the file says.
  std::optional<Unit> unit{};
  // If this is set, curves are read as straight lines that deviate from them by at most this
  // distance, which must be above 0.
  std::optional<double> flatten{};
  Progress progress{};
  // How many of an SVG's px make an inch. The default depends on the program that made the file.
  std::optional<double> dpi{};
  // Whether fills, gradients, markers, groups, text and pictures are read too, so that writing the
  // drawing keeps them. Its paint order then also has segments that only bound a fill.
  // `Drawing::visible_ids` leaves those out.
  bool objects = false;
  // For the editor's own use: the fonts to set text in.
  const Shaper* shaper = nullptr;
};

struct ReadResult {
  Drawing drawing;
  LossReport losses;
};

}  // namespace linepick
