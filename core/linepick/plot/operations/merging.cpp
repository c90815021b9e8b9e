#include <linepick/plot/operations/merging.hpp>

#include <map>

#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/paths.hpp>
#include <linepick/plot/tour/greedy_matching.hpp>

namespace linepick::plot {
namespace {

auto look_at(const Drawing& drawing, SegmentId id, End end) {
  const FullStyle look = full_style_of(drawing, id);
  const Style& style = look.style;
  return std::tuple{pen_of(drawing, drawing[id]),
                    style.color.alpha,
                    look.widths()[end],
                    style.cap,
                    style.join,
                    look.miter_limit()};
}

// The open paths that may be joined to each other.
auto by_look(const Drawing& drawing, std::span<const IndexRange> paths) {
  std::map<decltype(look_at(drawing, 0, End::a)), std::vector<IndexRange>> alike;
  for (const IndexRange path : paths) {
    const auto ids = drawing.ids_in(path);
    const auto look = look_at(drawing, ids.front(), End::a);
    if (!drawing[ids.front()].joined_a && look == look_at(drawing, ids.back(), End::b) &&
        !is_patterned(drawing, path) && !is_a_portal(drawing, ids.front()))
      alike[look].push_back(path);
  }
  return alike;
}

class Merger {
 public:
  Merger(const Drawing& drawing, double reach)
      : drawing_(drawing), reach_(reach), noise_(printing_error(drawing)) {}

  void merge(std::span<const IndexRange> paths, Ways ways, const Progress& progress) {
    std::vector<Stop> stops(paths.size());
    std::ranges::transform(paths, stops.begin(),
                           [this](IndexRange path) { return ends_of(drawing_, path); });
    const std::vector<Endpoint> links = match_greedily(
        stops, ways,
        NeighbourLists(stops, ways, neighbours_to_match, reach_, stage(progress, 0, 0.4)), reach_,
        stage(progress, 0.4, 0.6));

    const Tour tour = tour_from_partners(links);
    ProgressCounter counter(stage(progress, 0.6, 1), tour.size());
    for (auto first = tour.begin(), last = first; first != tour.end(); first = last) {
      while (links[other_end(*last++)] != no_endpoint) {
      }
      const Stop ends{point_of(stops, *first), point_of(stops, other_end(last[-1]))};
      join(paths, {first, last}, distance(ends.from, ends.to) <= reach_);
      counter.add(static_cast<std::size_t>(last - first));
    }
  }

  Merged finish(std::size_t paths) && {
    return {std::move(edit_).finish(), paths, paths - joints_, closed_};
  }

 private:
  Unit unit() const { return drawing_.properties().unit; }

  void join(std::span<const IndexRange> paths, std::span<const Endpoint> row, bool comes_round) {
    if (row.size() == 1 && !comes_round) return;
    Chain chain;
    std::vector<IndexRange> parts;
    for (const Endpoint entry : row) {
      Chain part = chain_of(drawing_, drawing_.ids_in(parts.emplace_back(paths[entry / 2])));
      if (entry % 2 == 1) reverse(part, unit());
      if (!chain.empty()) {
        if (auto bridge = connect(chain.back(), part.front())) chain.push_back(std::move(*bridge));
      }
      std::ranges::move(part, std::back_inserter(chain));
    }
    if (comes_round && is_a_ring(chain)) {
      if (auto bridge = connect(chain.back(), chain.front())) chain.push_back(std::move(*bridge));
      ++closed_;
    } else if (row.size() == 1) {
      return;
    }
    joints_ += row.size() - 1;
    std::swap(parts.front(), *std::ranges::min_element(parts));
    edit_.replace(parts, std::move(chain));
  }

  // The ends of a speck are near each other too.
  bool is_a_ring(const Chain& chain) const {
    const auto is_away = [&](const Line& line) {
      return distance(line.at(line.curve ? 0.5 : 1), chain.front().segment.a) > reach_;
    };
    return std::ranges::any_of(chain, is_away);
  }

  // Gives the line that is to go between them, if one is needed.
  std::optional<Line> connect(Line& before, Line& after) const {
    before.segment.joined_b = after.segment.joined_a = true;
    const auto [from, to] = std::pair{before.segment.b, after.segment.a};
    if (from == to) return std::nullopt;
    if (distance(from, to) <= noise_ && !(before.curve && after.curve)) {
      (after.curve ? before.segment.b : after.segment.a) = after.curve ? to : from;
      return std::nullopt;
    }
    Line bridge{no_segment, before.segment, nullptr, before.stroke};
    bridge.segment.a = from;
    bridge.segment.b = to;
    bridge.segment.joined_a = true;
    bridge.set_widths({before.widths().b, before.widths().b});
    return bridge;
  }

  const Drawing& drawing_;
  double reach_;
  double noise_;
  PathEdit edit_{drawing_, "Merge"};
  std::size_t joints_ = 0;
  std::size_t closed_ = 0;
};

}  // namespace

Merged merge_paths(const Drawing& drawing, std::span<const SegmentId> ids, double reach, Ways ways,
                   const Progress& progress) {
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  Merger merger(drawing, reach);
  double done = 0;
  for (const auto& [look, alike] : by_look(drawing, paths)) {
    const double share = static_cast<double>(alike.size()) / static_cast<double>(paths.size());
    if (progress) progress(done);
    merger.merge(alike, ways, stage(progress, done, done + share));
    done += share;
  }
  return std::move(merger).finish(paths.size());
}

}  // namespace linepick::plot
