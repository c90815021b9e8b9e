#include <linepick/plot/operations/ordering.hpp>

#include <map>

#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/operations/containment.hpp>
#include <linepick/plot/paths.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {
namespace {

using Passes = std::vector<Pass>;

std::vector<Passes> as_one_run(Passes passes) {
  std::vector<Passes> runs;
  runs.push_back(std::move(passes));
  return runs;
}

class Orderer {
 public:
  Orderer(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
          const Progress& progress)
      : drawing_(drawing), paths_(paths_of(drawing, ids)), rules_(rules), progress_(progress) {
    edit_.reserve(ids.size());
    if (rules.inside_first) insides_.emplace(drawing, drawing.visible_ids());
  }

  Ordered order() && {
    std::span<const IndexRange> rest = paths_;
    for (const LayerId layer : shown_layers(drawing_)) {
      const std::span own(
          rest.begin(),
          std::ranges::lower_bound(rest, drawing_.layer_range(layer).last, {}, &IndexRange::first));
      rest = rest.subspan(own.size());
      const bool has_changed = !own.empty() && order_layer(layer, own);
      if (insides_ && !has_changed)
        std::ranges::copy(paths_besides({}, layer), std::back_inserter(all_));
    }
    if (insides_) {
      result_.early_outlines = insides_->count_early(all_);
      result_.open_outline = insides_->open_outline();
    }
    result_.edit = std::move(edit_).finish();
    return std::move(result_);
  }

 private:
  const Segment& first_of(IndexRange path) const { return drawing_[drawing_.ids_in(path).front()]; }

  Progress progress_for(std::size_t paths) {
    const auto share = [this] {
      return 0.95 * static_cast<double>(done_) / static_cast<double>(paths_.size());
    };
    const double from = share();
    done_ += paths;
    if (progress_) progress_(from);
    return stage(progress_, from, share());
  }

  // Returns whether it changes.
  bool order_layer(LayerId layer, std::span<const IndexRange> paths) {
    Passes passes;
    passes.reserve(paths.size());
    for (const IndexRange path : paths) passes.push_back(pass_over(drawing_, path, rules_.ways));
    const std::size_t early_before = insides_ ? insides_->count_early(passes) : 0;
    const std::size_t color_changes = count_color_changes(passes);
    std::vector<Passes> pens = color_changes > 0 ? by_color(passes) : as_one_run(std::move(passes));
    const bool is_mixed = color_changes >= pens.size();
    passes = insides_ ? inside_first(std::move(pens)) : shortest(std::move(pens));
    choose_starts(drawing_, passes, true);

    const double before = travel_on(drawing_, layer).distance;
    const Passes others = paths_besides(paths, layer);
    const double between =
        others.empty() ? 0 : distance(others.back().ends.to, passes.front().ends.from);
    const double after = travel_between(others) + between + travel_between(passes);
    const bool is_taken =
        after < before * (1 - 1e-9) || (insides_ && insides_->count_early(passes) < early_before);
    result_.travel_before += before;
    result_.travel_after += is_taken ? after : before;
    if (!is_taken && is_mixed) ++result_.layers_left_mixed;
    if (!is_taken) return false;
    if (insides_) {
      all_.insert(all_.end(), others.begin(), others.end());
      all_.insert(all_.end(), passes.begin(), passes.end());
    }
    ProgressCounter counter(progress_for(0), passes.size());
    for (const Pass& pass : passes) {
      counter.add();
      edit_.put_on_top(layer, chain_for(drawing_, pass));
    }
    return true;
  }

  int ink_in(const Pass& pass) const { return rgb_of(first_of(pass.path).style.color); }

  std::vector<Passes> by_color(const Passes& passes) const {
    std::vector<Passes> pens;
    std::map<int, std::size_t> places;
    for (const Pass& pass : passes) {
      const auto [place, is_new] = places.try_emplace(ink_in(pass), pens.size());
      if (is_new) pens.emplace_back();
      pens[place->second].push_back(pass);
    }
    return pens;
  }

  std::size_t count_color_changes(const Passes& passes) const {
    std::size_t count = 0;
    for (std::size_t i = 1; i < passes.size(); ++i)
      count += ink_in(passes[i]) != ink_in(passes[i - 1]) ? 1U : 0U;
    return count;
  }

  Passes shortest(std::vector<Passes> pens) {
    for (Passes& pen : pens) {
      // A few that cannot be turned round should not keep the others from it.
      const auto is_apart = [this](const Pass& pass) {
        return rules_.ways == Ways::either && pass.is_one_way();
      };
      std::vector<Passes> runs = as_one_run(std::move(pen));
      runs.emplace_back();
      std::ranges::copy_if(runs.front(), std::back_inserter(runs.back()), is_apart);
      std::erase_if(runs.front(), is_apart);
      for (Passes& run : runs) shorten(drawing_, run, progress_for(run.size()));
      pen = strung_closely(std::move(runs), {});
    }
    // Real pens have been loaded in their order. So many colours as this are a gradient.
    constexpr std::size_t most_real_pens = 16;
    return pens.size() <= most_real_pens ? strung_in_turn(std::move(pens))
                                         : strung_closely(std::move(pens), progress_for(0));
  }

  // The colour that has the outermost outlines goes last.
  Passes inside_first(std::vector<Passes> pens) {
    std::multimap<std::size_t, const Passes*, std::greater<>> by_depth;
    for (Passes& pen : pens) {
      insides_->shorten_inside_first(pen, progress_for(pen.size()));
      const auto depth_of = [this](const Pass& pass) { return insides_->depth_of(pass.path); };
      by_depth.emplace(depth_of(std::ranges::min(pen, {}, depth_of)), &pen);
    }
    Passes all;
    for (const auto& [depth, pen] : by_depth) all.insert(all.end(), pen->begin(), pen->end());
    return all;
  }

  // The layer's other paths, as they are.
  Passes paths_besides(std::span<const IndexRange> ordered, LayerId layer) const {
    Passes others;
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
  std::optional<Insides> insides_;
  Passes all_;  // of every visible layer, and kept only for those
  PathEdit edit_{drawing_, "Order"};
  Ordered result_;
};

// Unnamed layers share their pens, so each such pen's paths are brought onto the lowest layer that
// has it, where they can be ordered together.
Edit gather_shared_pens(const Drawing& drawing, std::span<const SegmentId> ids) {
  PathEdit edit(drawing, "");
  if (std::ranges::none_of(drawing.properties().layers, shares_pens)) return {};
  std::map<PenKey, LayerId> homes;
  for (const IndexRange path : paths_of(drawing, ids)) {
    const Segment& first = drawing[drawing.ids_in(path).front()];
    const LayerId home = homes.try_emplace(pen_of(drawing, first), first.layer).first->second;
    if (home == first.layer) continue;
    edit.remove(path);
    edit.put_on_top(home, chain_of(drawing, drawing.ids_in(path)));
  }
  return std::move(edit).finish();
}

}  // namespace

Ordered order_paths(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
                    const Progress& progress) {
  Edit gathering = gather_shared_pens(drawing, ids);
  if (gathering.segments.empty()) return Orderer(drawing, ids, rules, progress).order();

  Drawing gathered = drawing;
  gathered.exchange(gathering);
  Ordered ordered = Orderer(gathered, ids, rules, progress).order();
  if (ordered.edit.segments.empty()) return ordered;
  gathered.exchange(ordered.edit);
  ordered.edit = edit_between(drawing, gathered, "Order");
  return ordered;
}

}  // namespace linepick::plot
