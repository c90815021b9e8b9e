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

// Two ends may be joined only if their keys are equal.
auto style_key_at(const Drawing& drawing, SegmentId id, End end) {
  const FullStyle full = full_style_of(drawing, id);
  const Style& style = full.style;
  return std::tuple{pen_of(drawing, drawing[id]),
                    style.color.alpha,
                    full.widths()[end],
                    style.cap,
                    style.join,
                    full.miter_limit()};
}

// Groups the open paths that may be joined to each other.
auto group_by_style(const Drawing& drawing, std::span<const IndexRange> paths) {
  std::map<decltype(style_key_at(drawing, 0, End::a)), std::vector<IndexRange>> groups;
  for (const IndexRange path : paths) {
    const auto ids = drawing.ids_in(path);
    const auto key = style_key_at(drawing, ids.front(), End::a);
    if (!drawing[ids.front()].joined_a && key == style_key_at(drawing, ids.back(), End::b) &&
        !is_patterned(drawing, path) && !is_a_portal(drawing, ids.front()))
      groups[key].push_back(path);
  }
  return groups;
}

class Merger {
 public:
  Merger(const Drawing& drawing, double reach)
      : drawing_(drawing), reach_(reach), tolerance_(rounding_tolerance(drawing)) {}

  void merge(std::span<const IndexRange> paths, PathDirection direction, const Progress& progress) {
    std::vector<TourNode> nodes(paths.size());
    std::ranges::transform(paths, nodes.begin(),
                           [this](IndexRange path) { return ends_of(drawing_, path); });
    const std::vector<Endpoint> partners = match_greedily(
        nodes, direction,
        NeighbourLists(nodes, direction, neighbours_to_match, reach_, stage(progress, 0, 0.4)),
        reach_, stage(progress, 0.4, 0.6));

    // The tour lists the paths so that each run of paired ones comes together.
    const Tour tour = tour_from_partners(partners);
    ProgressCounter counter(stage(progress, 0.6, 1), tour.size());
    for (auto first = tour.begin(), last = first; first != tour.end(); first = last) {
      while (partners[other_end(*last)] != no_endpoint) ++last;
      ++last;
      const TourNode ends{point_of(nodes, *first), point_of(nodes, other_end(last[-1]))};
      join(paths, {first, last}, distance(ends.from, ends.to) <= reach_);
      counter.add(static_cast<std::size_t>(last - first));
    }
  }

  MergeResult finish(std::size_t paths) && {
    return {std::move(edit_).finish(), paths, paths - joints_, closed_};
  }

 private:
  Unit unit() const { return drawing_.properties().unit; }

  // Joins one run of paths. An entry of 2n means path n as it is, and 2n + 1 means that path
  // reversed. `ends_meet` says that the run's two outer ends are near enough to close it.
  void join(std::span<const IndexRange> paths, std::span<const Endpoint> entries, bool ends_meet) {
    if (entries.size() == 1 && !ends_meet) return;
    Chain chain;
    std::vector<IndexRange> parts;
    for (const Endpoint entry : entries) {
      Chain part = chain_of(drawing_, parts.emplace_back(paths[entry / 2]));
      if (entry % 2 == 1) reverse(part, unit());
      if (!chain.empty()) {
        if (auto bridge = connect(chain.back(), part.front())) chain.push_back(std::move(*bridge));
      }
      std::ranges::move(part, std::back_inserter(chain));
    }
    if (ends_meet && is_large_enough_to_close(chain)) {
      if (auto bridge = connect(chain.back(), chain.front())) chain.push_back(std::move(*bridge));
      ++closed_;
    } else if (entries.size() == 1) {
      return;
    }
    joints_ += entries.size() - 1;
    // The merged path takes the place of the part that is painted first.
    std::swap(parts.front(), *std::ranges::min_element(parts));
    edit_.replace(parts, std::move(chain));
  }

  // A tiny path has its ends close together too, but must not be closed.
  bool is_large_enough_to_close(const Chain& chain) const {
    const auto is_away = [&](const Line& line) {
      return distance(line.at(line.curve ? 0.5 : 1), chain.front().segment.a) > reach_;
    };
    return std::ranges::any_of(chain, is_away);
  }

  // Joins two lines, and returns the line that must bridge the gap between them, if one is needed.
  // A gap that is only rounding is closed by moving the end of a straight line.
  std::optional<Line> connect(Line& before, Line& after) const {
    before.segment.joined_b = after.segment.joined_a = true;
    const auto [from, to] = std::pair{before.segment.b, after.segment.a};
    if (from == to) return std::nullopt;
    if (distance(from, to) <= tolerance_ && !(before.curve && after.curve)) {
      if (after.curve) {
        before.segment.b = to;
      } else {
        after.segment.a = from;
      }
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
  double tolerance_;
  PathEdit edit_{drawing_, "Merge"};
  std::size_t joints_ = 0;
  std::size_t closed_ = 0;
};

}  // namespace

MergeResult merge_paths(const Drawing& drawing, std::span<const SegmentId> ids, double reach,
                        PathDirection direction, const Progress& progress) {
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  Merger merger(drawing, reach);
  double done = 0;
  for (const auto& [key, group] : group_by_style(drawing, paths)) {
    const double share = static_cast<double>(group.size()) / static_cast<double>(paths.size());
    if (progress) progress(done);
    merger.merge(group, direction, stage(progress, done, done + share));
    done += share;
  }
  return std::move(merger).finish(paths.size());
}

}  // namespace linepick::plot
