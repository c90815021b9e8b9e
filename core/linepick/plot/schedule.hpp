// Estimates when a machine would draw each segment of a plot, and the totals for each pen.
//
// It plans motion as GRBL, a common firmware for plotters, does. Each move has a trapezoidal speed
// profile, and the speed at a corner is limited by the junction deviation rule. A backward pass
// over each stroke, which is what the pen draws between two lifts, makes sure that the pen can
// always brake in time, and a forward pass limits its acceleration. The cost is O(n).
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// The totals for one pen, or for a whole plot. Lengths are in millimetres.
struct PlotTotals {
  double length = 0;
  double travel = 0;  // between one pen's strokes
  std::size_t lifts = 0;
  double seconds = 0;  // without the time that a person takes to change the pen

  PlotTotals& operator+=(const PlotTotals& more);
};

struct Schedule {
  struct TimedSegment {
    SegmentId id;
    bool follows_a_lift;  // whether it is the first of its stroke
    double begins;        // in seconds
    double ends;
  };
  // How far the plot has got.
  struct Moment {
    std::size_t entries_done = 0;
    Point place{};  // of the pen, in the drawing
    bool is_pen_down = false;
  };

  Plot plot;
  std::vector<PlotTotals> pens{};  // one for each of the plot's pens
  PlotTotals total{};
  // For each pen, the number by which the machine's file refers to it.
  std::vector<std::size_t> pen_numbers{};
  std::vector<TimedSegment> entries{};  // in the order in which they are drawn

  // Returns the state of the plot at this time. `entries` must not be empty.
  Moment at(double seconds) const;
};

Schedule schedule_of(Plot plot, const Machine& machine, const Progress& progress = {});

}  // namespace linepick::plot
