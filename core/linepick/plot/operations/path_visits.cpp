#include <linepick/plot/operations/path_visits.hpp>

#include <utility>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/paths.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {
namespace {

using Freedom = Pass::Freedom;

// `cost` is of starting at a point. Returns whether it found a better start.
template <class Cost>
bool move_start(const Drawing& drawing, Pass& pass, Cost cost) {
  const Point before = pass.ends.from;
  double least = cost(before);
  const auto consider = [&](std::uint32_t start, Point point) {
    if (const double its = cost(point); its < least - 1e-9 * std::abs(least)) {
      least = its;
      pass.start = start;
      pass.ends = {point, point};
    }
  };
  const auto ids = drawing.ids_in(pass.path);
  if (pass.freedom == Freedom::angle) {
    const Transform& frame = curve_at(drawing, ids.front())->arc()->frame;
    for (std::uint32_t degrees = 0; degrees < 360; degrees += 15)
      consider(degrees, frame(direction_at(degrees)));
  } else {
    for (std::uint32_t place = 0; place < ids.size(); ++place) {
      if (starts_line(drawing, ids[place])) consider(place, drawing[ids[place]].a);
    }
  }
  return pass.ends.from != before;
}

Ways ways_of(std::span<const Pass> passes) {
  return std::ranges::any_of(passes, &Pass::is_one_way) ? Ways::forwards : Ways::either;
}

void turn_round(std::span<Pass> run) {
  std::ranges::reverse(run);
  std::ranges::for_each(run, &Pass::turn_round);
}

void follow_short_tour(std::vector<Pass>& passes, const Progress& progress) {
  std::vector<Stop> stops(passes.size());
  std::ranges::transform(passes, stops.begin(), &Pass::ends);
  std::vector<Pass> toured;
  toured.reserve(passes.size());
  for (const Endpoint entry : find_short_tour(stops, ways_of(passes), progress)) {
    toured.push_back(passes[entry / 2]);
    if (entry % 2 == 1) toured.back().turn_round();
  }
  passes = std::move(toured);
}

}  // namespace

void Pass::turn_round() {
  if (ends.from == ends.to) return;
  is_reversed = !is_reversed;
  std::swap(ends.from, ends.to);
}

Pass pass_over(const Drawing& drawing, IndexRange path, Ways ways) {
  Pass pass{path, ends_of(drawing, path)};
  const SegmentId first = drawing.ids_in(path).front();
  if (is_patterned(drawing, path)) return pass;
  if (!drawing[first].joined_a) {
    if (ways == Ways::either) pass.freedom = Freedom::direction;
  } else if (!is_a_loop(drawing, first)) {
    pass.freedom = Freedom::start;
  } else if (const Arc* const arc = curve_at(drawing, first)->circular_arc()) {
    if (arc->is_whole() && !detail_of(drawing, first).is_tapered()) pass.freedom = Freedom::angle;
  }
  return pass;
}

Chain chain_for(const Drawing& drawing, const Pass& pass) {
  const Unit unit = drawing.properties().unit;
  const auto ids = drawing.ids_in(pass.path);
  Chain chain = chain_of(drawing, ids);
  if (pass.is_reversed) reverse(chain, unit);
  if (!pass.start) return chain;
  if (pass.freedom == Freedom::start) {
    std::ranges::rotate(chain, std::ranges::find(chain, ids[*pass.start], &Line::id));
  } else if (pass.ends.from != chain.front().segment.a) {
    Arc arc = *chain.front().curve->arc();
    arc.end_degrees = arc.start_degrees = *pass.start;
    chain.front() = with_shape(chain.front(), {arc, pass.ends.from, pass.ends.from}, unit);
  }
  return chain;
}

double travel_between(std::span<const Pass> passes) {
  double travel = 0;
  for (std::size_t i = 1; i < passes.size(); ++i)
    travel += distance(passes[i - 1].ends.to, passes[i].ends.from);
  return travel;
}

void shorten(const Drawing& drawing, std::vector<Pass>& passes, const Progress& progress) {
  // Starts that all face one way line up outlines that lie in each other.
  std::size_t closed = 0;
  for (Pass& pass : passes) {
    if (pass.freedom == Freedom::start) ++closed;
    const Point way{1, pass.freedom == Freedom::start ? 0.1 : 0};
    if (pass.freedom >= Freedom::start)
      move_start(drawing, pass, [&](Point point) { return -dot(point, way); });
  }
  // New starts call for a new tour, unless they are so few that it would hardly differ.
  const int rounds = 20 * closed > passes.size() ? 3 : 1;
  for (int round = 0; round < rounds; ++round) {
    follow_short_tour(passes, stage(progress, 1.0 * round / rounds, (round + 1.0) / rounds));
    if (closed > 0) choose_starts(drawing, passes, false);
  }
}

std::vector<Pass> strung_closely(std::vector<std::vector<Pass>> runs, const Progress& progress) {
  std::erase_if(runs, [](const std::vector<Pass>& run) { return run.empty(); });
  if (runs.size() == 1) return std::move(runs.front());
  std::vector<Stop> stops;
  Ways ways = Ways::either;
  for (const std::vector<Pass>& run : runs) {
    stops.push_back({run.front().ends.from, run.back().ends.to});
    ways = std::max(ways, ways_of(run));
  }
  std::vector<Pass> all;
  for (const Endpoint entry : find_short_tour(stops, ways, progress)) {
    std::vector<Pass>& run = runs[entry / 2];
    if (entry % 2 == 1) turn_round(run);
    all.insert(all.end(), run.begin(), run.end());
  }
  return all;
}

std::vector<Pass> strung_in_turn(std::vector<std::vector<Pass>> runs) {
  const auto gap_to = [](Point point, const std::vector<Pass>& run) {
    return std::pair{distance(point, run.front().ends.from),
                     ways_of(run) == Ways::either ? distance(point, run.back().ends.to) : infinity};
  };
  std::vector<Pass> all = std::move(runs.front());
  if (runs.size() > 1 && ways_of(all) == Ways::either) {
    const auto least_gap = [&](Point point) {
      const auto [to_start, to_end] = gap_to(point, runs[1]);
      return std::min(to_start, to_end);
    };
    if (least_gap(all.front().ends.from) < least_gap(all.back().ends.to)) turn_round(all);
  }
  for (std::vector<Pass>& run : std::span(runs).subspan(1)) {
    if (const auto [to_start, to_end] = gap_to(all.back().ends.to, run); to_end < to_start)
      turn_round(run);
    all.insert(all.end(), run.begin(), run.end());
  }
  return all;
}

void choose_starts(const Drawing& drawing, std::span<Pass> passes, bool turn_circles) {
  constexpr int most_sweeps = 4;
  bool moved = true;
  for (int sweep = 0; sweep < most_sweeps && std::exchange(moved, false); ++sweep) {
    for (std::size_t i = 0; i < passes.size(); ++i) {
      const Freedom freedom = passes[i].freedom;
      if (freedom < Freedom::start || (freedom == Freedom::angle && !turn_circles)) continue;
      moved |= move_start(drawing, passes[i], [&](Point point) {
        return (i > 0 ? distance(passes[i - 1].ends.to, point) : 0) +
               (i + 1 < passes.size() ? distance(point, passes[i + 1].ends.from) : 0);
      });
    }
  }
}

}  // namespace linepick::plot
