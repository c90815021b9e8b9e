#include <linepick/plot/schedule.hpp>

#include <linepick/model/lines.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

// In mm and seconds.
struct Dynamics {
  double top_speed;
  double acceleration;

  double speed_after(double speed, double length) const {
    return std::min(top_speed, std::sqrt(speed * speed + 2 * acceleration * length));
  }

  // It speeds up, runs level, and slows down.
  double seconds_for(double length, double entry, double exit) const {
    if (length == 0) return 0;
    const double ends = (entry * entry + exit * exit) / 2;
    const double peak = std::min(top_speed, std::sqrt(ends + acceleration * length));
    const double ramps = (peak * peak - ends) / acceleration;
    return (2 * peak - entry - exit) / acceleration + (length - ramps) / peak;
  }

  // That at which it could go round the circle that cuts the corner by the deviation.
  double speed_round(Point arriving, Point leaving) const {
    constexpr double deviation = 0.01;
    const double lengths = length(arriving) * length(leaving);
    if (lengths == 0) return 0;
    const double sine = std::sqrt(std::clamp((1 + dot(arriving, leaving) / lengths) / 2, 0.0, 1.0));
    return sine == 1 ? top_speed : std::sqrt(acceleration * deviation * sine / (1 - sine));
  }
};

class Scheduler {
 public:
  Scheduler(const Plot& plot, const Machine& machine, std::vector<Schedule::Entry>& entries)
      : drawing_(plot.drawing),
        frame_(plot.frame),
        drawing_pace_{machine.draw_speed / 60, machine.acceleration},
        travel_pace_{machine.travel_speed / 60, machine.acceleration},
        lift_seconds_(machine.lift_seconds),
        entries_(entries) {}

  Figures add(const PenWork& pen, ProgressCounter& counter) {
    Figures figures{.lifts = pen.strokes.size()};
    const double start = clock_;
    for (const IndexRange& stroke : pen.strokes) {
      const auto ids = drawing_.ids_in(stroke);
      const double travel = distance(place_, frame_(drawing_[ids.front()].a));
      if (&stroke != &pen.strokes.front()) figures.travel += travel;
      figures.length += length_of(drawing_, ids) * frame_.x_axis.x;
      clock_ += travel_pace_.seconds_for(travel, 0, 0) + lift_seconds_ / 2;
      draw(ids);
      clock_ += lift_seconds_ / 2;
      place_ = frame_(drawing_[ids.back()].b);
      counter.add(ids.size());
    }
    figures.seconds = clock_ - start;
    return figures;
  }

 private:
  Point move_of(SegmentId id) const { return frame_.of_vector(drawing_[id].b - drawing_[id].a); }

  void draw(std::span<const SegmentId> ids) {
    speeds_.assign(ids.size() + 1, 0);
    for (std::size_t i = ids.size() - 1; i > 0; --i) {
      speeds_[i] = std::min(drawing_pace_.speed_round(move_of(ids[i - 1]), move_of(ids[i])),
                            drawing_pace_.speed_after(speeds_[i + 1], length(move_of(ids[i]))));
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const double way = length(move_of(ids[i]));
      speeds_[i + 1] = std::min(speeds_[i + 1], drawing_pace_.speed_after(speeds_[i], way));
      const double begins = clock_;
      clock_ += drawing_pace_.seconds_for(way, speeds_[i], speeds_[i + 1]);
      entries_.push_back({ids[i], i == 0, begins, clock_});
    }
  }

  const Drawing& drawing_;
  Transform frame_;
  Dynamics drawing_pace_;
  Dynamics travel_pace_;
  double lift_seconds_;
  std::vector<Schedule::Entry>& entries_;
  double clock_ = 0;
  Point place_;
  std::vector<double> speeds_;  // at each corner of a stroke
};

}  // namespace

Figures& Figures::operator+=(const Figures& more) {
  return *this = {length + more.length, travel + more.travel, lifts + more.lifts,
                  seconds + more.seconds};
}

Schedule::Moment Schedule::at(double seconds) const {
  const auto next = std::ranges::upper_bound(entries, seconds, {}, &Entry::ends);
  const auto done = static_cast<std::size_t>(next - entries.begin());
  if (next == entries.end()) return {done, plot.drawing[entries.back().id].b};
  if (seconds >= next->begins) {
    const double share = (seconds - next->begins) / (next->ends - next->begins);
    return {done, span_of(plot.drawing, next->id).at(share), true};
  }
  const Point start = plot.drawing[next->id].a;
  if (done == 0) return {done, start};
  const double share = (seconds - next[-1].ends) / (next->begins - next[-1].ends);
  return {done, lerp(plot.drawing[next[-1].id].b, start, share)};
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
