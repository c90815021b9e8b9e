#include <linepick/io/patch/save_plan.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick {
namespace {

// Sets `stays` on the largest set of runs whose parts are still in the file's order, so that the
// fewest elements move. This is the longest non-decreasing subsequence, found by patience sorting.
void keep_longest_ordered_subsequence(std::span<PathRun* const> runs) {
  const auto part_of = [](const PathRun* run) { return run->part; };
  if (std::ranges::is_sorted(runs, {}, part_of)) {
    for (PathRun* run : runs) run->stays = true;
    return;
  }
  constexpr std::size_t none = SIZE_MAX;
  // `tails[k]` is the run with the lowest part that ends a subsequence of length k + 1 so far, and
  // `previous` links each run to the one before it in its subsequence.
  std::vector<std::size_t> tails;
  std::vector<std::size_t> previous(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto tail = std::ranges::upper_bound(tails, runs[i]->part, {},
                                               [&](std::size_t k) { return runs[k]->part; });
    previous[i] = tail == tails.begin() ? none : tail[-1];
    if (tail == tails.end()) {
      tails.push_back(i);
    } else {
      *tail = i;
    }
  }
  for (std::size_t i = tails.back(); i != none; i = previous[i]) runs[i]->stays = true;
}

// Returns the id of the next straight line or curve. In a drawing as it was read, a curve's chords
// have consecutive ids.
SegmentId next_line(const Drawing& as_read, SegmentId id) {
  return id + LineView(as_read, id).segment_count();
}

}  // namespace

LayerOrigins layer_origins(const Source& source, const Drawing& drawing) {
  LayerOrigins origins;
  for (const Layer& layer : drawing.properties().layers) {
    auto origin = layer.source.origin;
    if (origin && source.holds_hidden_shapes(*origin) &&
        source.drawing.layer(*origin).name != layer.name)
      origin.reset();
    origins.push_back(origin);
  }
  return origins;
}

SavePlan::SavePlan(const Source& source, const Source& base, const Drawing& drawing,
                   LayerOrigins origins, LineComparer comparer, FilledShapes filled_shapes,
                   const std::function<bool(PartIndex)>& must_rewrite)
    : source_(source),
      base_(base),
      drawing_(drawing),
      layer_origins_(std::move(origins)),
      comparer_(comparer),
      filled_shapes_(filled_shapes),
      statuses_(source.map.parts.size()) {
  if (base.map.parts.size() != statuses_.size())
    throw Error("some of its shapes come or go with the unit or the page");
  std::vector<std::vector<PathRun>> layers;
  for (const std::optional<LayerId> origin : layer_origins_) {
    layers.push_back(find_runs(static_cast<LayerId>(layers.size())));
    choose_staying_runs(layers.back(), origin);
    tally_runs(layers.back());
  }
  classify_parts(must_rewrite);
  assign_identities(layers);
  find_items_left_behind();
  for (std::size_t layer = 0; layer < layers.size(); ++layer)
    attach_runs(static_cast<LayerId>(layer), layers[layer]);
  for (const PartIndex part : std::views::keys(affected_parts_)) statuses_[part].affected = true;
}

// Returns the provenance that decides which part a path is attributed to. A line that was read from
// the file is preferred to a copy of one, and a copy to a new line. Ties go to the earliest.
Provenance SavePlan::primary_provenance(std::span<const SegmentId> path) const {
  const auto provenance = [this](SegmentId id) { return provenance_of(drawing_, id); };
  return std::ranges::min(path | std::views::transform(provenance), {}, [this](Provenance one) {
    const bool is_new = one.ancestor >= source_.drawing.id_limit();
    return std::tuple{is_new, one.copy, one.ancestor};
  });
}

// Marks `part` as merged with each other part that has lines in this path. `part` is the earliest
// of them, so the others' ids all lie above its own. The path is counted as redecorated if those
// parts differ in their dashes or markers.
void SavePlan::record_merged_parts(std::span<const SegmentId> path, Provenance primary,
                                   PartIndex part) {
  const std::size_t limit = source_.ids_of(part).last;
  const RunLengthTable<Decoration>& decorations = drawing_.imported().decorations;
  bool is_redecorated = false;
  for (const SegmentId id : path) {
    const Provenance provenance = provenance_of(drawing_, id);
    if (provenance.is_a_copy() || provenance.ancestor < limit ||
        provenance.ancestor >= source_.drawing.id_limit())
      continue;
    statuses_[part].merged = statuses_[source_.part_of(provenance.ancestor)].merged = true;
    is_redecorated =
        is_redecorated || decorations[provenance.ancestor] != decorations[primary.ancestor];
  }
  if (is_redecorated) ++redecorated_paths_;
}

void SavePlan::report(LossReport& losses) const {
  if (redecorated_paths_ == 0) return;
  losses.add_notice(fmt::format(
      "Joined paths that now have the dashes and markers of only one of their lines: {}",
      redecorated_paths_));
}

// Step 1 of the method in the header: groups the layer's paths into runs. On the way it records
// which parts have been copied or merged.
std::vector<PathRun> SavePlan::find_runs(LayerId layer) {
  std::vector<PathRun> runs;
  const IndexRange all = drawing_.layer_range(layer);
  std::size_t position = all.first;
  PartIndex previous = no_part;
  // A path nearly always starts the part after the previous one, which saves a binary search.
  // At the start, `no_part + 1` wraps round to part 0.
  const auto part_of = [&](SegmentId id) {
    const PartIndex next = previous + 1;
    return next < statuses_.size() && source_.map.parts[next].first() == id ? next
                                                                            : source_.part_of(id);
  };
  const auto add_to_runs = [&](std::span<const SegmentId> path) {
    const Provenance primary = primary_provenance(path);
    const PartIndex part = part_of(primary.ancestor);
    if (part != no_part && primary.is_a_copy()) affected_parts_.try_emplace(part);
    if (part != no_part && path.size() > 1) record_merged_parts(path, primary, part);
    if (runs.empty() || part != previous || primary.copy != runs.back().provenance.copy)
      runs.push_back({{position, position}, part, primary});
    position += path.size();
    runs.back().positions.last = position;
    previous = part;
  };

  for_each_run(drawing_, drawing_.ids_in(all), [&](std::span<const SegmentId> ids) {
    if (filled_shapes_ == FilledShapes::one_part && fill_inside(drawing_, ids.front()) != nullptr)
      return add_to_runs(ids);
    for_each_path(drawing_, ids, add_to_runs);
  });
  return runs;
}

// Step 2: chooses the runs that stay. A copy, or a run that has changed layer, never does.
void SavePlan::choose_staying_runs(std::span<PathRun> runs, std::optional<LayerId> origin) const {
  std::vector<PathRun*> on_their_layer;
  for (PathRun& run : runs) {
    if (run.is_original() && source_.drawing[run.provenance.ancestor].layer == origin)
      on_their_layer.push_back(&run);
  }
  keep_longest_ordered_subsequence(on_their_layer);
}

// The first half of step 3. Adds one layer's runs to their parts' totals, and clears `whole` for a
// part whose runs have a line that was not read from it, or a line that is out of order or is
// joined differently.
void SavePlan::tally_runs(std::span<const PathRun> runs) {
  PartIndex last_to_stay = no_part;
  for (const PathRun& run : runs) {
    if (!run.is_original()) continue;
    PartStatus& status = statuses_[run.part];
    status.runs = std::min<std::uint16_t>(status.runs, 1) + 1;
    status.stays = status.stays || run.stays;
    status.moves = status.moves || !run.stays;
    // Two staying runs of one part mean that something has come between its paths.
    if (run.stays && std::exchange(last_to_stay, run.part) == run.part) status.whole = false;

    // Each line's id must be one of the part's, and above that of the line before.
    auto [next, limit] = source_.ids_of(run.part);
    const LayerId layer = source_.drawing[run.provenance.ancestor].layer;
    for (const SegmentId id : drawing_.ids_in(run.positions)) {
      if (!status.whole) break;
      if (!starts_line(drawing_, id)) continue;
      status.whole = next <= id && id < limit && starts_line(source_.drawing, id) &&
                     source_.drawing[id].layer == layer &&
                     same_joints(drawing_, id, source_.drawing, id);
      next = id + 1;
      ++status.lines;
    }
  }
}

// The two drawings are walked line by line, because a curve may have other chords in another unit.
template <class Test>
bool SavePlan::holds_for_all_lines(PartIndex part, Test test) const {
  const IndexRange ids = source_.ids_of(part);
  const IndexRange base_ids = base_.ids_of(part);
  auto id = static_cast<SegmentId>(ids.first);
  auto base_id = static_cast<SegmentId>(base_ids.first);
  for (; id < ids.last && base_id < base_ids.last;
       id = next_line(source_.drawing, id), base_id = next_line(base_.drawing, base_id)) {
    if (!test(id, base_id)) return false;
  }
  return id == ids.last && base_id == base_ids.last;
}

// The second half of step 3. A part is whole only if its runs also have all of its lines.
void SavePlan::classify_parts(const std::function<bool(PartIndex)>& must_rewrite) {
  for (PartIndex part = 0; part < statuses_.size(); ++part) {
    PartStatus& status = statuses_[part];
    // A `use` or an INSERT may have a run on each of several layers, but can only be moved as one.
    const bool is_scattered = status.moves && status.runs != 1;
    const auto has_lost_no_line = [&] {
      SegmentId lines_read = 0;
      return holds_for_all_lines(
          part, [&](SegmentId, SegmentId) { return ++lines_read <= status.lines; });
    };
    status.whole = status.whole && !is_scattered && has_lost_no_line();
    status.unchanged =
        status.whole && holds_for_all_lines(part, [&](SegmentId id, SegmentId base_id) {
          const LineView before(base_.drawing, base_id);
          const LineView after(drawing_, id);
          return comparer_.same_style(before, after) && comparer_.same_shape(before, after);
        });
    if (status.unchanged && must_rewrite && must_rewrite(part)) status.unchanged = false;
    if (!is_untouched(part)) affected_parts_.try_emplace(affected_parts_.end(), part);
  }
}

// Flags each `use` or INSERT that is gone but owns an unpainted item that must be kept.
void SavePlan::find_items_left_behind() {
  const auto is_a_gone_reference = [this](PartIndex part) {
    return is_gone(part) && source_.map.parts[part].kind() == SourcePart::Kind::reference;
  };
  if (std::ranges::none_of(std::views::keys(affected_parts_), is_a_gone_reference)) return;
  for (const UnpaintedItem* const item : items_to_keep(source_, drawing_, layer_origins_)) {
    const PartIndex part = item->is_tied_to_lines() ? source_.part_of(item->first) : no_part;
    if (part != no_part && is_a_gone_reference(part)) statuses_[part].leaves_unpainted_items = true;
  }
}

// Step 4. The id or handle goes to the part's first run that stays or, if none does, to its first.
void SavePlan::assign_identities(std::span<std::vector<PathRun>> layers) {
  for (std::vector<PathRun>& runs : layers) {
    for (PathRun& run : runs) {
      if (!run.is_original()) continue;
      PartStatus& status = statuses_[run.part];
      run.keeps_identity = !status.survives && run.stays == status.stays;
      status.survives = status.survives || run.keeps_identity;
    }
  }
}

bool SavePlan::is_in_same_group(const PathRun& run, const PathRun& other) const {
  const auto group_of = [this](const PathRun& one) {
    return group_around(drawing_, drawing_.paint_order()[one.positions.first]);
  };
  return group_of(run) == group_of(other);
}

// Step 5. A run that does not stay is written after the part of the nearest earlier run that stays.
// It goes before the part of the next run that stays if there is no earlier one, or if only that
// one is in its group. Between two staying runs of
// one part, it is written within that part.
void SavePlan::attach_runs(LayerId layer, std::span<const PathRun> runs) {
  std::vector<PathRun> pending;
  const PathRun* latest = nullptr;  // the latest run that stays
  PartIndex anchor = no_part;       // its part
  const auto attach_pending = [&](std::vector<PathRun> RunsAtPart::* side, PartIndex part) {
    if (pending.empty()) return;
    std::ranges::move(std::exchange(pending, {}), std::back_inserter(affected_parts_[part].*side));
  };
  for (const PathRun& run : runs) {
    if (!run.stays) {
      pending.push_back(run);
      continue;
    }
    if (anchor == no_part) {
      attach_pending(&RunsAtPart::before, run.part);
    } else if (anchor != run.part && !pending.empty()) {
      const auto first_in_group = std::ranges::find_if(pending, [&](const PathRun& moved) {
        return is_in_same_group(moved, run) && !is_in_same_group(moved, *latest);
      });
      std::vector<PathRun> in_group(first_in_group, pending.end());
      pending.erase(first_in_group, pending.end());
      attach_pending(&RunsAtPart::after, anchor);
      pending = std::move(in_group);
      attach_pending(&RunsAtPart::before, run.part);
    }
    anchor = run.part;
    latest = &run;
    if (is_untouched(anchor)) continue;
    pending.push_back(run);
    attach_pending(&RunsAtPart::within, anchor);
  }
  if (pending.empty()) return;

  // If nothing on the layer stays, its runs go where the last of its old lines was.
  const Drawing& as_read = source_.drawing;
  const IndexRange old =
      layer_origins_[layer] ? as_read.layer_range(*layer_origins_[layer]) : IndexRange{};
  if (anchor == no_part && old.size() > 0) anchor = source_.part_of(as_read.ids_in(old).back());
  if (anchor == no_part) {
    unattached_runs_[layer] = std::move(pending);
  } else {
    attach_pending(&RunsAtPart::after, anchor);
  }
}

std::vector<std::pair<SegmentId, LineView>> SavePlan::lines_of(PartIndex part) const {
  std::vector<std::pair<SegmentId, LineView>> lines;
  holds_for_all_lines(part, [&](SegmentId id, SegmentId base_id) {
    lines.emplace_back(id, LineView(base_.drawing, base_id));
    return true;
  });
  return lines;
}

bool SavePlan::keeps_its_styles(PartIndex part, const std::function<void(FullStyle&)>& change,
                                SegmentId limit) const {
  return holds_for_all_lines(part, [&](SegmentId id, SegmentId base_id) {
    if (id >= limit) return true;
    FullStyle full_style = full_style_of(base_.drawing, base_id);
    if (change) change(full_style);
    const LineComparer within_rounding(1e-12, /*extent=*/0);
    return within_rounding.same_style(full_style.style, full_style.detail, {drawing_, id}) &&
           LineComparer::same_paint({base_.drawing, base_id}, {drawing_, id});
  });
}

std::optional<Transform> SavePlan::motion_of(PartIndex part, SegmentId limit) const {
  const auto is_in_place = [&](SegmentId id, SegmentId base_id) {
    return id >= limit || comparer_.same_shape({base_.drawing, base_id}, {drawing_, id});
  };
  if (holds_for_all_lines(part, is_in_place)) return Transform{};
  std::vector<std::pair<LineView, LineView>> lines;
  for (const auto& [id, before] : lines_of(part)) {
    if (id < limit) lines.emplace_back(before, LineView(drawing_, id));
  }
  return fit_motion(lines);
}

Transform SavePlan::overall_motion_of(PartIndex first, PartIndex last) const {
  std::vector<std::pair<LineView, LineView>> lines;
  for (PartIndex part = first; part < last; ++part) {
    for (const auto& [id, before] : lines_of(part)) {
      if (drawing_.contains(id) && starts_line(drawing_, id))
        lines.emplace_back(before, LineView(drawing_, id));
    }
  }
  return fit_majority_motion(lines);
}

// Pairs each line of the copy's part with its copy. Returns an empty list unless the run is exactly
// one copy of each line, in the same order and joined in the same way.
std::vector<std::pair<LineView, LineView>> SavePlan::pair_with_originals(
    const PathRun& copy) const {
  std::vector<std::pair<LineView, LineView>> lines;
  auto ids = drawing_.ids_in(copy.positions);
  const bool is_whole = holds_for_all_lines(copy.part, [&](SegmentId original, SegmentId base_id) {
    if (ids.empty() || provenance_of(drawing_, ids.front()).ancestor != original ||
        !same_joints(drawing_, ids.front(), source_.drawing, original))
      return false;
    lines.emplace_back(LineView(base_.drawing, base_id), LineView(drawing_, ids.front()));
    ids = ids.subspan(lines.back().second.segment_count());
    return true;
  });
  if (!is_whole || !ids.empty()) lines.clear();
  return lines;
}

std::optional<Transform> SavePlan::motion_of(const PathRun& copy) const {
  const auto lines = pair_with_originals(copy);
  return lines.empty() ? std::nullopt : fit_motion(lines);
}

std::optional<Transform> SavePlan::motion_of_exact_copy(const PathRun& copy) const {
  const auto has_same_style_and_layer = [this](const std::pair<LineView, LineView>& pair) {
    const auto& [original, copied] = pair;
    return comparer_.same_style(original, copied) &&
           layer_origins_[copied.first_segment.layer] == original.first_segment.layer;
  };
  const auto lines = pair_with_originals(copy);
  if (lines.empty() || !std::ranges::all_of(lines, has_same_style_and_layer)) return std::nullopt;
  const auto motion = fit_motion(lines);
  if (!motion || std::abs(motion->mean_scale() - 1) > 1e-13) return std::nullopt;
  return motion;
}

}  // namespace linepick
