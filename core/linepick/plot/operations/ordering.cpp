#include <linepick/plot/operations/ordering.hpp>

#include <map>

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
      : drawing_(drawing), paths_(paths_of(drawing, ids)), rules_(rules), progress_(progress) {
    edit_.reserve(ids.size());
    if (rules.inside_first) containment_.emplace(drawing, drawing.visible_ids());
  }

  OrderResult order() && {
    std::span<const IndexRange> rest = paths_;
    for (const LayerId layer : shown_layers(drawing_)) {
      const std::span own(
          rest.begin(),
          std::ranges::lower_bound(rest, drawing_.layer_range(layer).last, {}, &IndexRange::first));
      rest = rest.subspan(own.size());
      const bool has_changed = !own.empty() && order_layer(layer, own);
      if (containment_ && !has_changed)
        std::ranges::copy(paths_besides({}, layer), std::back_inserter(all_visits_));
    }
    if (containment_) {
      result_.early_outlines = containment_->count_early(all_visits_);
      result_.open_outline = containment_->open_outline();
    }
    result_.edit = std::move(edit_).finish();
    return std::move(result_);
  }

 private:
  const Segment& first_of(IndexRange path) const { return drawing_[drawing_.ids_in(path).front()]; }

  // Returns the stage of the progress that is taken up by ordering this many more paths. The last
  // 5% is left for the finish.
  Progress progress_for(std::size_t paths) {
    const auto share = [this] {
      return 0.95 * static_cast<double>(done_) / static_cast<double>(paths_.size());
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
    ProgressCounter counter(progress_for(0), visits.size());
    for (const PathVisit& visit : visits) {
      counter.add();
      edit_.put_on_top(layer, build_chain(drawing_, visit));
    }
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
        others.push_back({path, ends_of(drawing_, path)});
      }
    }
    return others;
  }

  const Drawing& drawing_;
  std::vector<IndexRange> paths_;
  OrderRules rules_;
  const Progress& progress_;
  std::size_t done_ = 0;
  std::optional<Containment> containment_;
  Visits all_visits_;  // the order of all visible layers, kept only for `inside_first`
  PathEdit edit_{drawing_, "Order"};
  OrderResult result_;
};

// Layers that stand for unnamed SVG groups count as one to a machine, so one colour on several of
// them is one pen. This moves each such pen's paths onto the lowest layer that has it, where they
// can be ordered together.
Edit gather_shared_pens(const Drawing& drawing, std::span<const SegmentId> ids) {
  PathEdit edit(drawing, "");
  if (std::ranges::none_of(drawing.properties().layers, is_default_unnamed_layer)) return {};
  std::map<PenKey, LayerId> lowest_layers;
  for (const IndexRange path : paths_of(drawing, ids)) {
    const Segment& first = drawing[drawing.ids_in(path).front()];
    const LayerId lowest =
        lowest_layers.try_emplace(pen_of(drawing, first), first.layer).first->second;
    if (lowest == first.layer) continue;
    edit.remove(path);
    edit.put_on_top(lowest, chain_of(drawing, path));
  }
  return std::move(edit).finish();
}

}  // namespace

OrderResult order_paths(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
                        const Progress& progress) {
  Edit gathering = gather_shared_pens(drawing, ids);
  if (gathering.segments.empty()) return Orderer(drawing, ids, rules, progress).order();

  Drawing gathered = drawing;
  gathered.exchange(gathering);
  OrderResult ordered = Orderer(gathered, ids, rules, progress).order();
  if (ordered.edit.segments.empty()) return ordered;
  gathered.exchange(ordered.edit);
  ordered.edit = edit_between(drawing, gathered, "Order");
  return ordered;
}

}  // namespace linepick::plot
