#include <linepick/plot/operations/path_visits.hpp>

#include <utility>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/paths.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {
namespace {

// Moves a closed path's start to the point for which `cost` is least. Returns whether it moved.
template <class Cost>
bool move_start(const Drawing& drawing, PathVisit& visit, Cost cost) {
  const Point before = visit.ends.from;
  double least = cost(before);
  const auto consider = [&](std::uint32_t start, Point point) {
    if (const double its_cost = cost(point); its_cost < least - 1e-9 * std::abs(least)) {
      least = its_cost;
      visit.start = start;
      visit.ends = {point, point};
    }
  };
  const auto ids = drawing.ids_in(visit.path);
  if (visit.freedom == PathVisit::Freedom::angle) {
    const Transform& frame = curve_at(drawing, ids.front())->arc()->frame;
    for (std::uint32_t degrees = 0; degrees < 360; degrees += 15)
      consider(degrees, frame(direction_at(degrees)));
  } else {
    for (std::uint32_t index = 0; index < ids.size(); ++index) {
      if (starts_line(drawing, ids[index])) consider(index, drawing[ids[index]].a);
    }
  }
  return visit.ends.from != before;
}

PathDirection allowed_direction(std::span<const PathVisit> visits) {
  return std::ranges::any_of(visits, &PathVisit::is_one_way) ? PathDirection::forwards
                                                             : PathDirection::either;
}

void reverse_run(std::span<PathVisit> run) {
  std::ranges::reverse(run);
  std::ranges::for_each(run, &PathVisit::reverse);
}

// Reorders the visits. In the tour, 2n stands for visit n as it is, and 2n + 1 for it reversed.
void follow_short_tour(std::vector<PathVisit>& visits, const Progress& progress) {
  std::vector<TourNode> nodes(visits.size());
  std::ranges::transform(visits, nodes.begin(), &PathVisit::ends);
  std::vector<PathVisit> toured;
  toured.reserve(visits.size());
  for (const Endpoint entry : find_short_tour(nodes, allowed_direction(visits), progress)) {
    toured.push_back(visits[entry / 2]);
    if (entry % 2 == 1) toured.back().reverse();
  }
  visits = std::move(toured);
}

}  // namespace

void PathVisit::reverse() {
  if (ends.from == ends.to) return;
  is_reversed = !is_reversed;
  std::swap(ends.from, ends.to);
}

PathVisit visit_as_drawn(const Drawing& drawing, IndexRange path, PathDirection direction) {
  PathVisit visit{path, ends_of(drawing, path)};
  const SegmentId first = drawing.ids_in(path).front();
  if (is_patterned(drawing, path)) return visit;
  if (!drawing[first].joined_a) {
    if (direction == PathDirection::either) visit.freedom = PathVisit::Freedom::direction;
  } else if (!is_a_loop(drawing, first)) {
    visit.freedom = PathVisit::Freedom::start;
  } else if (const Arc* const arc = curve_at(drawing, first)->circular_arc()) {
    if (arc->is_whole() && !detail_of(drawing, first).is_tapered())
      visit.freedom = PathVisit::Freedom::angle;
  }
  return visit;
}

Chain build_chain(const Drawing& drawing, const PathVisit& visit) {
  const Unit unit = drawing.properties().unit;
  const auto ids = drawing.ids_in(visit.path);
  Chain chain = chain_of(drawing, ids);
  if (visit.is_reversed) reverse(chain, unit);
  if (!visit.start) return chain;
  if (visit.freedom == PathVisit::Freedom::start) {
    std::ranges::rotate(chain, std::ranges::find(chain, ids[*visit.start], &Line::id));
  } else if (visit.ends.from != chain.front().segment.a) {
    Arc arc = *chain.front().curve->arc();
    arc.end_degrees = arc.start_degrees = *visit.start;
    chain.front() = with_shape(chain.front(), {arc, visit.ends.from, visit.ends.from}, unit);
  }
  return chain;
}

double travel_between(std::span<const PathVisit> visits) {
  double travel = 0;
  for (std::size_t i = 1; i < visits.size(); ++i)
    travel += distance(visits[i - 1].ends.to, visits[i].ends.from);
  return travel;
}

void order_by_tour(const Drawing& drawing, std::vector<PathVisit>& visits,
                   const Progress& progress) {
  // Every closed path first starts at its vertex that is farthest in one direction. That puts the
  // starts of concentric outlines close together. The direction is tilted, so that a rectangle's
  // two right-hand corners do not tie, but not for a circle.
  std::size_t closed = 0;
  for (PathVisit& visit : visits) {
    if (visit.freedom == PathVisit::Freedom::start) ++closed;
    const Point heading{1, visit.freedom == PathVisit::Freedom::start ? 0.1 : 0};
    if (visit.can_move_start())
      move_start(drawing, visit, [&](Point point) { return -dot(point, heading); });
  }
  // Moving the starts calls for a new tour, unless so few can move that it would hardly differ.
  const int rounds = 20 * closed > visits.size() ? 3 : 1;
  for (int round = 0; round < rounds; ++round) {
    follow_short_tour(visits, stage(progress, 1.0 * round / rounds, (round + 1.0) / rounds));
    if (closed > 0) choose_starts(drawing, visits, /*rotate_circles=*/false);
  }
}

std::vector<PathVisit> concatenate_by_tour(std::vector<std::vector<PathVisit>> runs,
                                           const Progress& progress) {
  std::erase_if(runs, [](const std::vector<PathVisit>& run) { return run.empty(); });
  if (runs.size() == 1) return std::move(runs.front());
  std::vector<TourNode> nodes;
  PathDirection direction = PathDirection::either;
  for (const std::vector<PathVisit>& run : runs) {
    nodes.push_back({run.front().ends.from, run.back().ends.to});
    if (allowed_direction(run) == PathDirection::forwards) direction = PathDirection::forwards;
  }
  std::vector<PathVisit> all;
  for (const Endpoint entry : find_short_tour(nodes, direction, progress)) {
    std::vector<PathVisit>& run = runs[entry / 2];
    if (entry % 2 == 1) reverse_run(run);
    all.insert(all.end(), run.begin(), run.end());
  }
  return all;
}

std::vector<PathVisit> concatenate_in_order(std::vector<std::vector<PathVisit>> runs) {
  // Returns the distances from the point to the run's start and, if it may be reversed, to its end.
  const auto gap_to = [](Point point, const std::vector<PathVisit>& run) {
    return std::pair{distance(point, run.front().ends.from),
                     allowed_direction(run) == PathDirection::either
                         ? distance(point, run.back().ends.to)
                         : infinity};
  };
  std::vector<PathVisit> all = std::move(runs.front());
  if (runs.size() > 1 && allowed_direction(all) == PathDirection::either) {
    const auto least_gap = [&](Point point) {
      const auto [to_start, to_end] = gap_to(point, runs[1]);
      return std::min(to_start, to_end);
    };
    if (least_gap(all.front().ends.from) < least_gap(all.back().ends.to)) reverse_run(all);
  }
  for (std::vector<PathVisit>& run : std::span(runs).subspan(1)) {
    if (const auto [to_start, to_end] = gap_to(all.back().ends.to, run); to_end < to_start)
      reverse_run(run);
    all.insert(all.end(), run.begin(), run.end());
  }
  return all;
}

void choose_starts(const Drawing& drawing, std::span<PathVisit> visits, bool rotate_circles) {
  constexpr int most_passes = 4;
  bool moved = true;
  for (int pass = 0; pass < most_passes && std::exchange(moved, false); ++pass) {
    for (std::size_t i = 0; i < visits.size(); ++i) {
      const bool is_a_circle = visits[i].freedom == PathVisit::Freedom::angle;
      if (!visits[i].can_move_start() || (is_a_circle && !rotate_circles)) continue;
      moved |= move_start(drawing, visits[i], [&](Point point) {
        return (i > 0 ? distance(visits[i - 1].ends.to, point) : 0) +
               (i + 1 < visits.size() ? distance(point, visits[i + 1].ends.from) : 0);
      });
    }
  }
}

}  // namespace linepick::plot
