#include <linepick/plot/schedule.hpp>

#include <linepick/model/lines.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

// A `Machine` gives its speeds in millimetres a minute.
constexpr double seconds_in_a_minute = 60;

// The limits on the pen's motion, in millimetres and seconds.
struct Dynamics {
  double top_speed;
  double acceleration;

  double speed_after(double speed, double length) const {
    return std::min(top_speed, std::sqrt(speed * speed + 2 * acceleration * length));
  }

  // Returns the time for a move in which the pen accelerates, cruises and brakes. `entry` and
  // `exit` are its speeds at the two ends.
  double seconds_for(double length, double entry, double exit) const {
    if (length == 0) return 0;
    const double mean_square = (entry * entry + exit * exit) / 2;
    const double peak = std::min(top_speed, std::sqrt(mean_square + acceleration * length));
    const double ramp_length = (peak * peak - mean_square) / acceleration;
    return (2 * peak - entry - exit) / acceleration + (length - ramp_length) / peak;
  }

  // Returns the highest speed at a corner. That is the speed at which the pen could follow a circle
  // that is tangent to both moves, and whose nearest point is `deviation` mm from the corner.
  double junction_speed(Point arriving, Point leaving) const {
    constexpr double deviation = 0.01;
    const double lengths = length(arriving) * length(leaving);
    if (lengths == 0) return 0;
    // This is the sine of half the corner's inner angle, and is 1 where the path goes straight on.
    const double sine = std::sqrt(std::clamp((1 + dot(arriving, leaving) / lengths) / 2, 0.0, 1.0));
    return sine == 1 ? top_speed : std::sqrt(acceleration * deviation * sine / (1 - sine));
  }
};

class Scheduler {
 public:
  Scheduler(const Plot& plot, const Machine& machine, std::vector<Schedule::TimedSegment>& entries)
      : drawing_(plot.drawing),
        frame_(plot.frame),
        mm_per_unit_(plot.mm_per_unit()),
        draw_dynamics_{machine.draw_speed / seconds_in_a_minute, machine.acceleration},
        travel_dynamics_{machine.travel_speed / seconds_in_a_minute, machine.acceleration},
        lower_or_lift_seconds_(machine.lift_seconds / 2),
        entries_(entries) {}

  PlotTotals add(const PenWork& pen, ProgressCounter& counter) {
    PlotTotals totals{.lifts = pen.strokes.size()};
    const double start = clock_;
    for (const IndexRange& stroke : pen.strokes) {
      const auto ids = drawing_.ids_in(stroke);
      const double travel = distance(place_, frame_(drawing_[ids.front()].a));
      if (&stroke != &pen.strokes.front()) totals.travel += travel;
      totals.length += length_of(drawing_, ids) * mm_per_unit_;
      clock_ +=
          travel_dynamics_.seconds_for(travel, /*entry=*/0, /*exit=*/0) + lower_or_lift_seconds_;
      draw(ids);
      clock_ += lower_or_lift_seconds_;
      place_ = frame_(drawing_[ids.back()].b);
      counter.add(ids.size());
    }
    totals.seconds = clock_ - start;
    return totals;
  }

 private:
  Point move_of(SegmentId id) const { return frame_.of_vector(drawing_[id].b - drawing_[id].a); }

  // Times one stroke, by the backward and the forward pass that the header describes.
  void draw(std::span<const SegmentId> ids) {
    speeds_.assign(ids.size() + 1, 0);
    for (std::size_t i = ids.size() - 1; i > 0; --i) {
      speeds_[i] = std::min(draw_dynamics_.junction_speed(move_of(ids[i - 1]), move_of(ids[i])),
                            draw_dynamics_.speed_after(speeds_[i + 1], length(move_of(ids[i]))));
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const double move_length = length(move_of(ids[i]));
      speeds_[i + 1] =
          std::min(speeds_[i + 1], draw_dynamics_.speed_after(speeds_[i], move_length));
      const double begins = clock_;
      clock_ += draw_dynamics_.seconds_for(move_length, speeds_[i], speeds_[i + 1]);
      entries_.push_back({ids[i], i == 0, begins, clock_});
    }
  }

  const Drawing& drawing_;
  Transform frame_;
  double mm_per_unit_;
  Dynamics draw_dynamics_;
  Dynamics travel_dynamics_;
  double lower_or_lift_seconds_;  // the machine's `lift_seconds` is the time for both
  std::vector<Schedule::TimedSegment>& entries_;
  double clock_ = 0;
  Point place_;                 // of the pen, in the machine's millimetres
  std::vector<double> speeds_;  // at each vertex of the stroke in hand
};

}  // namespace

PlotTotals& PlotTotals::operator+=(const PlotTotals& more) {
  return *this = {length + more.length, travel + more.travel, lifts + more.lifts,
                  seconds + more.seconds};
}

Schedule::Moment Schedule::at(double seconds) const {
  const auto next = std::ranges::upper_bound(entries, seconds, {}, &TimedSegment::ends);
  const auto done = static_cast<std::size_t>(next - entries.begin());
  if (next == entries.end()) return {done, plot.drawing[entries.back().id].b};
  if (seconds >= next->begins) {
    const double share = (seconds - next->begins) / (next->ends - next->begins);
    return {done, span_of(plot.drawing, next->id).at(share), /*is_pen_down=*/true};
  }
  const Point start = plot.drawing[next->id].a;
  if (done == 0) return {done, start};
  const TimedSegment& previous = entries[done - 1];
  const double share = (seconds - previous.ends) / (next->begins - previous.ends);
  return {done, lerp(plot.drawing[previous.id].b, start, share)};
}

Schedule schedule_of(Plot plot, const Machine& machine, const Progress& progress) {
  Schedule schedule{std::move(plot)};
  Scheduler scheduler(schedule.plot, machine, schedule.entries);
  ProgressCounter counter(progress, schedule.plot.drawing.size());
  for (const PenWork& pen : schedule.plot.pens)
    schedule.total += schedule.pens.emplace_back(scheduler.add(pen, counter));
  schedule.pen_numbers = pen_numbers(schedule.plot.drawing, schedule.plot.pens, machine);
  return schedule;
}

}  // namespace linepick::plot
