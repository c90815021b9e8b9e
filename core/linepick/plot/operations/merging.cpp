#include <linepick/plot/operations/merging.hpp>

#include <map>
#include <unordered_map>

#include <linepick/edit/paths/joining.hpp>
#include <linepick/edit/regions/covers.hpp>
#include <linepick/edit/regions/fill_runs.hpp>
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

// Says where in the paint order a merged path may go, so that the same fills lie over its parts.
class MergePlaces {
 public:
  MergePlaces(const Drawing& drawing, std::span<const IndexRange> paths, FillOrder fill_order) {
    if (fill_order != FillOrder::may_change) fills_ = visible_fills(drawing);
    if (fills_.empty()) return;
    Covers covers(drawing, fills_, Covers::Kind::fills);
    for (const IndexRange path : paths) {
      if (drawing[drawing.ids_in(path).front()].joined_a) continue;
      if (const auto cover = covers.lowest_cover_over(path)) ceilings_[path.first] = *cover;
    }
  }

  // Returns how many of the parts, from the first on, can share one place.
  std::size_t count_that_fit(std::span<const IndexRange> parts) const {
    if (ceilings_.empty()) return parts.size();
    std::size_t highest = 0;
    std::size_t ceiling = SIZE_MAX;
    for (std::size_t count = 0; count < parts.size(); ++count) {
      highest = std::max(highest, parts[count].first);
      if (const auto own = ceilings_.find(parts[count].first); own != ceilings_.end())
        ceiling = std::min(ceiling, own->second);
      if (highest >= ceiling) return count;
    }
    return parts.size();
  }

  // Returns the part whose place the merged path takes.
  IndexRange& place_among(std::span<IndexRange> parts) const {
    const auto [lowest, highest] = std::ranges::minmax_element(parts);
    const auto next_fill = std::ranges::upper_bound(fills_, lowest->first, {}, &IndexRange::first);
    return next_fill != fills_.end() && next_fill->first <= highest->first ? *highest : *lowest;
  }

 private:
  std::vector<IndexRange> fills_;
  // For each open path that a fill hides some of, the position of the lowest such fill.
  std::unordered_map<std::size_t, std::size_t> ceilings_;
};

class Merger {
 public:
  Merger(const Drawing& drawing, std::span<const SegmentId> ids, double reach, FillOrder fill_order)
      : drawing_(drawing),
        paths_(paths_of(drawing, lines_among(drawing, ids))),
        places_(drawing, paths_, fill_order),
        reach_(reach),
        tolerance_(rounding_tolerance(drawing)) {}

  // Also lists a line of each merged path that was the outline of a fill.
  MergeResult merge_all(PathDirection direction, const Progress& progress,
                        std::vector<SegmentId>& filled_parts) && {
    double done = 0;
    for (const auto& [key, group] : group_by_style(drawing_, paths_)) {
      const double share = static_cast<double>(group.size()) / static_cast<double>(paths_.size());
      if (progress) progress(done);
      merge(group, direction, stage(progress, done, done + share));
      done += share;
    }
    filled_parts = std::move(filled_parts_);
    return {std::move(edit_).finish(), paths_.size(), paths_.size() - joints_, closed_};
  }

 private:
  Unit unit() const { return drawing_.properties().unit; }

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
      join_where_fills_allow(paths, {first, last}, distance(ends.from, ends.to) <= reach_);
      counter.add(static_cast<std::size_t>(last - first));
    }
  }

  // Splits the run wherever its parts cannot share a place in the paint order, and joins each
  // piece.
  void join_where_fills_allow(std::span<const IndexRange> paths, std::span<const Endpoint> entries,
                              bool ends_meet) {
    if (entries.size() == 1) return join(paths, entries, ends_meet);
    std::vector<IndexRange> parts(entries.size());
    std::ranges::transform(entries, parts.begin(),
                           [&](Endpoint entry) { return paths[entry / 2]; });
    for (std::size_t first = 0; first < parts.size();) {
      const std::size_t count = places_.count_that_fit(std::span(parts).subspan(first));
      join(paths, entries.subspan(first, count), ends_meet && count == parts.size());
      first += count;
    }
  }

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
    for (const IndexRange part : parts) {
      const SegmentId first = drawing_.ids_in(part).front();
      if (parts.size() > 1 && fill_inside(drawing_, first) != nullptr)
        filled_parts_.push_back(first);
    }
    std::swap(parts.front(), places_.place_among(parts));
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
  std::vector<IndexRange> paths_;
  MergePlaces places_;
  double reach_;
  double tolerance_;
  PathEdit edit_{drawing_, "Merge"};
  std::vector<SegmentId> filled_parts_;
  std::size_t joints_ = 0;
  std::size_t closed_ = 0;
};

}  // namespace

MergeResult merge_paths(const Drawing& drawing, std::span<const SegmentId> ids, double reach,
                        PathDirection direction, FillOrder fill_order, const Progress& progress) {
  std::vector<SegmentId> filled_parts;
  MergeResult merged =
      Merger(drawing, ids, reach, fill_order).merge_all(direction, progress, filled_parts);
  if (filled_parts.empty()) return merged;

  // Some of the merged paths were outlines of fills. Those fills are given boundaries, so that they
  // keep their shapes and places, and the same paths are then merged again.
  Drawing after = with_fills_detached(drawing, std::move(filled_parts));
  merged = Merger(after, ids, reach, fill_order)
               .merge_all(direction, stage(progress, 1, 1), filled_parts);
  after.exchange(merged.edit);
  merged.edit = edit_between(drawing, after, "Merge");
  return merged;
}

}  // namespace linepick::plot
