#include <linepick/plot/operations/ordering.hpp>

#include <map>
#include <unordered_map>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/operations/containment.hpp>
#include <linepick/plot/paths.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {
namespace {

using Visits = std::vector<PathVisit>;

std::vector<Visits> as_one_run(Visits visits) {
  std::vector<Visits> runs;
  runs.push_back(std::move(visits));
  return runs;
}

class Orderer {
 public:
  Orderer(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
          const Progress& progress)
      : drawing_(drawing),
        plan_(drawing, paths_of(drawing, ids), RaisingPlan::Scope::own_layer, rules.fill_order),
        rules_(rules),
        progress_(progress) {
    if (rules.inside_first) containment_.emplace(drawing, drawing.visible_ids());
  }

  OrderResult order() && {
    for (const LayerId layer : shown_layers(drawing_)) {
      const auto own = paths_on(layer, plan_.free_paths());
      const bool has_changed = !own.empty() && order_layer(layer, own);
      if (own.empty() && !paths_on(layer, plan_.covered_paths()).empty()) {
        result_.travel_before += travel_on(drawing_, layer).distance;
        result_.travel_after += travel_on(drawing_, layer).distance;
      }
      if (containment_ && !has_changed)
        std::ranges::copy(paths_besides({}, layer), std::back_inserter(all_visits_));
    }
    if (containment_) {
      result_.early_outlines = containment_->count_early(all_visits_);
      result_.open_outline = containment_->open_outline();
    }
    result_.covered_paths = plan_.covered_paths().size();
    result_.edit =
        leaves_fills_of_.empty() ? follow_tours(drawing_) : leave_fills_and_follow_tours();
    return std::move(result_);
  }

 private:
  std::span<const IndexRange> paths_on(LayerId layer, std::span<const IndexRange> paths) const {
    const auto [first, last] = drawing_.layer_range(layer);
    return {std::ranges::lower_bound(paths, first, {}, &IndexRange::first),
            std::ranges::lower_bound(paths, last, {}, &IndexRange::first)};
  }

  Edit follow_tours(const Drawing& drawing) {
    PathEdit edit(drawing, "Order");
    std::size_t segments = 0;
    for (const auto& [layer, visits] : tours_) {
      for (const PathVisit& visit : visits) segments += visit.path.size();
    }
    edit.reserve(segments);
    ProgressCounter counter(progress_for(0), segments);
    for (const auto& [layer, visits] : tours_) {
      for (const PathVisit& visit : visits) {
        counter.add(visit.path.size());
        edit.put_on_top(layer, build_chain(drawing, visit));
      }
    }
    return std::move(edit).finish();
  }

  Edit leave_fills_and_follow_tours() {
    Drawing ordered = with_fills_detached(drawing_, std::move(leaves_fills_of_));
    for (auto& [layer, visits] : tours_) {
      for (PathVisit& visit : visits)
        visit.path = path_of(ordered, drawing_.ids_in(visit.path).front());
    }
    Edit edit = follow_tours(ordered);
    ordered.exchange(edit);
    return edit_between(drawing_, ordered, "Order");
  }

  const Segment& first_of(IndexRange path) const { return drawing_[drawing_.ids_in(path).front()]; }

  // Returns the stage of the progress that is taken up by ordering this many more paths. The last
  // 5% is left for the finish.
  Progress progress_for(std::size_t paths) {
    const auto share = [this] {
      return 0.95 * static_cast<double>(done_) /
             static_cast<double>(std::max<std::size_t>(plan_.free_paths().size(), 1));
    };
    const double from = share();
    done_ += paths;
    if (progress_) progress_(from);
    return stage(progress_, from, share());
  }

  // Returns whether the layer's order changes.
  bool order_layer(LayerId layer, std::span<const IndexRange> paths) {
    Visits visits;
    visits.reserve(paths.size());
    for (const IndexRange path : paths)
      visits.push_back(visit_as_drawn(drawing_, path, rules_.direction));
    const std::size_t early_before = containment_ ? containment_->count_early(visits) : 0;
    const std::size_t color_changes = count_color_changes(visits);
    std::vector<Visits> pens = color_changes > 0 ? by_color(visits) : as_one_run(std::move(visits));
    // The colours are interleaved if they change more often than grouping them would need.
    const bool is_mixed = color_changes >= pens.size();
    visits = containment_ ? inside_first(std::move(pens)) : shortest(std::move(pens));
    choose_starts(drawing_, visits, /*rotate_circles=*/true);
    const bool keeps_shapes_together = try_to_keep_shapes_together(visits);

    const double before = travel_on(drawing_, layer).distance;
    const Visits others = paths_besides(paths, layer);
    const double between =
        others.empty() ? 0 : distance(others.back().ends.to, visits.front().ends.from);
    const double after = travel_between(others) + between + travel_between(visits);
    const bool is_accepted = after < before * (1 - 1e-9) ||
                             (containment_ && containment_->count_early(visits) < early_before);
    result_.travel_before += before;
    result_.travel_after += is_accepted ? after : before;
    if (!is_accepted && is_mixed) ++result_.layers_left_mixed;
    if (!is_accepted) return false;
    if (containment_) {
      all_visits_.insert(all_visits_.end(), others.begin(), others.end());
      all_visits_.insert(all_visits_.end(), visits.begin(), visits.end());
    }
    for (const PathVisit& visit : visits) {
      if (plan_.has_pinned_fill(visit.path) || (!keeps_shapes_together && shares_a_fill(visit)))
        leaves_fills_of_.push_back(drawing_.ids_in(visit.path).front());
    }
    tours_.emplace_back(layer, std::move(visits));
    return true;
  }

  // Whether the path is one of several that enclose a fill, which may go along with them.
  bool shares_a_fill(const PathVisit& visit) const {
    if (!plan_.carries_its_fill(visit.path)) return false;
    const SegmentIds order = drawing_.paint_order();
    const auto [first, last] = visit.path;
    return (first > 0 && are_in_one_run(drawing_, order[first], order[first - 1])) ||
           (last < order.size() && are_in_one_run(drawing_, order[first], order[last]));
  }

  // A shape stays whole only if its paths are consecutive, so this puts off each until the last of
  // them. It returns false, and changes nothing, if the tour would be clearly worse.
  bool try_to_keep_shapes_together(Visits& visits) const {
    constexpr double most_extra_travel = 0.05;
    struct PendingShape {
      std::size_t paths = 0;
      Visits seen{};
    };
    std::unordered_map<ObjectId, PendingShape> shapes;
    const auto shape_of = [&](const PathVisit& visit) -> PendingShape& {
      return shapes[membership_of(drawing_, drawing_.ids_in(visit.path).front()).object];
    };
    for (const PathVisit& visit : visits) {
      if (shares_a_fill(visit)) ++shape_of(visit).paths;
    }
    if (shapes.empty()) return true;

    Visits together;
    for (const PathVisit& visit : visits) {
      if (!shares_a_fill(visit)) {
        together.push_back(visit);
        continue;
      }
      auto& [paths, seen] = shape_of(visit);
      seen.push_back(visit);
      if (seen.size() == paths) together.insert(together.end(), seen.begin(), seen.end());
    }
    choose_starts(drawing_, together, /*rotate_circles=*/true);
    if (travel_between(together) > (1 + most_extra_travel) * travel_between(visits) ||
        (containment_ && containment_->count_early(together) > containment_->count_early(visits)))
      return false;
    visits = std::move(together);
    return true;
  }

  int color_of(const PathVisit& visit) const { return rgb_of(first_of(visit.path).style.color); }

  std::vector<Visits> by_color(const Visits& visits) const {
    std::vector<Visits> pens;
    std::map<int, std::size_t> indices;
    for (const PathVisit& visit : visits) {
      const auto [index, is_new] = indices.try_emplace(color_of(visit), pens.size());
      if (is_new) pens.emplace_back();
      pens[index->second].push_back(visit);
    }
    return pens;
  }

  std::size_t count_color_changes(const Visits& visits) const {
    std::size_t count = 0;
    for (std::size_t i = 1; i < visits.size(); ++i)
      count += color_of(visits[i]) != color_of(visits[i - 1]) ? 1U : 0U;
    return count;
  }

  // Orders the paths of each colour by a short tour, and then concatenates the colours.
  Visits shortest(std::vector<Visits> pens) {
    for (Visits& pen : pens) {
      // One path that cannot be reversed would forbid reversing any in its tour, so such paths get
      // a tour of their own.
      const auto is_toured_apart = [this](const PathVisit& visit) {
        return rules_.direction == PathDirection::either && visit.is_one_way();
      };
      std::vector<Visits> runs = as_one_run(std::move(pen));
      runs.emplace_back();
      std::ranges::copy_if(runs.front(), std::back_inserter(runs.back()), is_toured_apart);
      std::erase_if(runs.front(), is_toured_apart);
      for (Visits& run : runs) order_by_tour(drawing_, run, progress_for(run.size()));
      pen = concatenate_by_tour(std::move(runs), {});
    }
    // A few colours are real pens, loaded in a chosen order, which is kept. More than this are a
    // gradient, and may be reordered.
    constexpr std::size_t most_real_pens = 16;
    return pens.size() <= most_real_pens ? concatenate_in_order(std::move(pens))
                                         : concatenate_by_tour(std::move(pens), progress_for(0));
  }

  // The colour that has the outermost outlines is cut last.
  Visits inside_first(std::vector<Visits> pens) {
    std::multimap<std::size_t, const Visits*, std::greater<>> by_depth;
    for (Visits& pen : pens) {
      containment_->order_inside_first(pen, progress_for(pen.size()));
      const auto depth_of = [this](const PathVisit& visit) {
        return containment_->depth_of(visit.path);
      };
      by_depth.emplace(depth_of(std::ranges::min(pen, {}, depth_of)), &pen);
    }
    Visits all;
    for (const auto& [depth, pen] : by_depth) all.insert(all.end(), pen->begin(), pen->end());
    return all;
  }

  // Returns visits that draw the layer's paths as they are, except for those in `ordered`.
  Visits paths_besides(std::span<const IndexRange> ordered, LayerId layer) const {
    Visits others;
    const IndexRange all = drawing_.layer_range(layer);
    for (IndexRange path{all.first, all.first}; path.last < all.last;) {
      if (!ordered.empty() && ordered.front().first == path.last) {
        path = ordered.front();
        ordered = ordered.subspan(1);
      } else {
        path = path_of(drawing_, drawing_.paint_order()[path.last]);
        if (!is_boundary(drawing_, drawing_.ids_in(path).front()))
          others.push_back({path, ends_of(drawing_, path)});
      }
    }
    return others;
  }

  const Drawing& drawing_;
  RaisingPlan plan_;
  OrderRules rules_;
  const Progress& progress_;
  std::size_t done_ = 0;
  std::optional<Containment> containment_;
  Visits all_visits_;  // the order of all visible layers, kept only for `inside_first`
  std::vector<std::pair<LayerId, Visits>> tours_;  // of the layers whose order changes
  std::vector<SegmentId> leaves_fills_of_;
  OrderResult result_;
};

// Whether some pen is on more than one layer. Layers that stand for unnamed SVG groups count as one
// to a machine, so one colour on several of them is one pen.
bool has_a_shared_pen(const Drawing& drawing, std::span<const IndexRange> paths) {
  std::map<PenKey, LayerId> layers;
  return std::ranges::any_of(paths, [&](IndexRange path) {
    const Segment& first = drawing[drawing.ids_in(path).front()];
    return layers.try_emplace(pen_of(drawing, first), first.layer).first->second != first.layer;
  });
}

// Moves each pen's paths onto the lowest layer that has it.
Drawing gather_downwards(Drawing drawing, std::span<const IndexRange> paths) {
  PathEdit edit(drawing, "");
  std::map<PenKey, LayerId> lowest_layers;
  for (const IndexRange path : paths) {
    const Segment& first = drawing[drawing.ids_in(path).front()];
    const LayerId lowest =
        lowest_layers.try_emplace(pen_of(drawing, first), first.layer).first->second;
    if (lowest == first.layer) continue;
    edit.remove(path);
    edit.put_on_top(lowest, chain_of(drawing, path));
  }
  Edit gathering = std::move(edit).finish();
  drawing.exchange(gathering);
  return drawing;
}

// Lowering a path could take it under a fill. So this raises those that may be raised onto the
// highest of their layers. They all go, so that the pens still come in the same order.
Drawing gather_upwards(const Drawing& before, std::vector<IndexRange> paths, FillOrder fill_order) {
  const LayerId top = before[before.ids_in(paths.back()).front()].layer;
  const RaisingPlan plan(before, std::move(paths), RaisingPlan::Scope::all_layers, fill_order);
  Drawing drawing = plan.detach_pinned_fills(plan.free_paths());
  PathEdit edit(drawing, "");
  for (const IndexRange path : plan.free_paths())
    edit.put_on_top(top, chain_of(drawing, before.ids_in(path)));
  Edit gathering = std::move(edit).finish();
  drawing.exchange(gathering);
  return drawing;
}

// Returns the drawing with each pen's paths on one layer, where they can be ordered together, or
// nothing if they already are.
std::optional<Drawing> gather_shared_pens(const Drawing& drawing, std::span<const SegmentId> ids,
                                          FillOrder fill_order) {
  if (std::ranges::none_of(drawing.properties().layers, is_default_unnamed_layer))
    return std::nullopt;
  std::vector<IndexRange> paths = paths_of(drawing, ids);
  std::erase_if(paths, [&](IndexRange path) {
    return !is_default_unnamed_layer(drawing.layer_of(drawing.ids_in(path).front()));
  });
  if (!has_a_shared_pen(drawing, paths)) return std::nullopt;
  return fill_order == FillOrder::may_change || visible_fills(drawing).empty()
             ? gather_downwards(drawing, paths)
             : gather_upwards(drawing, std::move(paths), fill_order);
}

}  // namespace

OrderResult order_paths(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
                        const Progress& progress) {
  const std::vector<SegmentId> lines = lines_among(drawing, ids);
  std::optional<Drawing> gathered = gather_shared_pens(drawing, lines, rules.fill_order);
  OrderResult ordered = Orderer(gathered ? *gathered : drawing, lines, rules, progress).order();
  if (!gathered || ordered.edit.segments.empty()) return ordered;
  gathered->exchange(ordered.edit);
  ordered.edit = edit_between(drawing, *gathered, "Order");
  return ordered;
}

}  // namespace linepick::plot
