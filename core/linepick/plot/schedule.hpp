// When a machine would draw each line of a plot, and what each pen comes to.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// Lengths are in mm.
struct Figures {
  double length = 0;
  double travel = 0;  // between one pen's strokes
  std::size_t lifts = 0;
  double seconds = 0;  // without the time that a person takes to change the pen

  Figures& operator+=(const Figures& more);
};

struct Schedule {
  struct Entry {
    SegmentId id;
    bool follows_a_lift;
    double begins;  // in seconds
    double ends;
  };
  // How far the plot has got.
  struct Moment {
    std::size_t entries_done = 0;
    Point place{};  // of the pen, in the drawing
    bool is_pen_down = false;
  };

  Plot plot;
  std::vector<Figures> pens{};  // for each of the plot's
  Figures total{};
  std::vector<std::size_t> pen_numbers{};  // as the machine's file will have them
  std::vector<Entry> entries{};

  // There must be an entry.
  Moment at(double seconds) const;
};

// The pen speeds up and slows down at the machine's acceleration, and takes corners as GRBL does.
Schedule schedule_of(Plot plot, const Machine& machine, const Progress& progress = {});

}  // namespace linepick::plot
