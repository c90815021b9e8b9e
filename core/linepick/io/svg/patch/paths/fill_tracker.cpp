#include <linepick/io/svg/patch/paths/fill_tracker.hpp>

#include <numeric>

#include <linepick/model/paths.hpp>

namespace linepick::svg {
namespace {

// One outline of a filled shape: an outer boundary or a hole.
struct FillRing {
  SegmentId ancestor;  // the source segment that its first line came from, which gives its order
  Box bounds;
  const PathRun* run;
};

// Returns whether a ring's box lies inside that of an earlier ring that is now in another run, and
// so in another element. A file usually lists a hole next to its outer ring or to that ring's other
// holes, so one pass with a stack of nested boxes finds it.
template <class Rings>
bool has_separated_hole(const Rings& rings) {
  std::vector<const FillRing*> enclosing;
  for (const FillRing& ring : rings) {
    while (!enclosing.empty() && !(enclosing.back()->bounds.contains(ring.bounds.min) &&
                                   enclosing.back()->bounds.contains(ring.bounds.max)))
      enclosing.pop_back();
    if (!enclosing.empty() && enclosing.back()->run != ring.run) return true;
    enclosing.push_back(&ring);
  }
  return false;
}

// Joins each open path to the one before it, if that is open and ends where it starts. The
// subpaths must be consecutive slices of one array of ids, so that one span can cover several.
std::vector<Subpath> join_split_paths(const Drawing& drawing, std::span<const Subpath> subpaths) {
  std::vector<Subpath> outlines;
  for (const Subpath& subpath : subpaths) {
    if (outlines.empty() || outlines.back().closed || subpath.closed ||
        drawing[outlines.back().ids.back()].b != drawing[subpath.ids.front()].a) {
      outlines.push_back(subpath);
      continue;
    }
    const SegmentIds ids{outlines.back().ids.begin(), subpath.ids.end()};
    outlines.back() = {ids, drawing[ids.front()].a == drawing[ids.back()].b};
  }
  return outlines;
}

// `ids` must consist of whole paths, in paint order.
std::vector<Subpath> subpaths_of_ids(const Drawing& drawing, SegmentIds ids) {
  std::vector<Subpath> subpaths;
  for_each_path(drawing, ids, [&](SegmentIds path) {
    subpaths.push_back(Subpath::of_whole_path(drawing, path));
  });
  return subpaths;
}

}  // namespace

std::vector<Subpath> subpaths_of_run(const Drawing& drawing, const PathRun& run) {
  return subpaths_of_ids(drawing, drawing.ids_in(run.positions));
}

FillTracker::FillTracker(const SavePlan& plan) : plan_(plan) {
  const auto gather = [&](std::span<const PathRun> runs) {
    for (const PathRun& run : runs) {
      if (!run.is_original() || plan.is_whole(run.part)) continue;
      const bool is_only_a_stroke =
          plan.source().map.parts[run.part].kind() == SourcePart::Kind::stroke_only;
      if (!is_only_a_stroke) surviving_runs_[run.part].push_back(run);
    }
  };
  // The plan lists runs by where they will be written: before, in place of or after some element,
  // or else on a layer that has no element yet. This regroups them by the part that they came from.
  for (const auto& [anchor, runs] : plan.affected_parts()) {
    gather(runs.before);
    gather(runs.within);
    gather(runs.after);
  }
  for (const auto& [layer, runs] : plan.unattached_runs()) gather(runs);
}

std::size_t FillTracker::count_original_paths(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  std::size_t count = 0;
  for (auto id = static_cast<SegmentId>(first); id < last; ++id) {
    if (starts_path(plan_.source().drawing[id], id)) ++count;
  }
  return count;
}

// Paths that meet end to end count as one outline, as they do in `has_come_apart`.
std::size_t FillTracker::count_original_outlines(PartIndex part) const {
  const Drawing& original = plan_.source().drawing;
  const auto [first, last] = plan_.source().ids_of(part);
  std::vector<SegmentId> ids(last - first);
  std::iota(ids.begin(), ids.end(), static_cast<SegmentId>(first));
  return join_split_paths(original, subpaths_of_ids(original, ids)).size();
}

std::vector<Subpath> FillTracker::outlines_for(PartIndex part,
                                               std::span<const Subpath> subpaths) const {
  const bool has_gained_paths =
      subpaths.size() != 1 && subpaths.size() > count_original_paths(part);
  if (!has_gained_paths) return {subpaths.begin(), subpaths.end()};
  return join_split_paths(plan_.drawing(), subpaths);
}

// Returns whether the part has more outlines than it had, or a hole and the ring around it are now
// in different runs.
bool FillTracker::has_come_apart(PartIndex part, std::span<const PathRun> runs) const {
  const Drawing& drawing = plan_.drawing();
  std::vector<FillRing> outlines;
  for (const PathRun& run : runs) {
    for (const Subpath& subpath : join_split_paths(drawing, subpaths_of_run(drawing, run))) {
      Box bounds;
      for (const SegmentId id : subpath.ids)
        bounds.include(Box::around(drawing[id].a, drawing[id].b));
      outlines.push_back({provenance_of(drawing, subpath.ids.front()).ancestor, bounds, &run});
    }
  }
  std::ranges::sort(outlines, {}, &FillRing::ancestor);
  // The file may list a hole after its outer ring or before it, so both directions are tried.
  return outlines.size() > count_original_outlines(part) || has_separated_hole(outlines) ||
         has_separated_hole(std::views::reverse(outlines));
}

bool FillTracker::is_cut_by_a_crop(PartIndex) const {
  return false;
}
bool FillTracker::is_cut_by_a_crop(const PathRun&) const {
  return false;
}
bool FillTracker::stays_behind(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  const LayerId layer = plan_.source().drawing[static_cast<SegmentId>(first)].layer;
  if (plan_.is_whole(part)) return false;
  // The origins are the source's layers that the drawing still has. A fill goes with its layer.
  const bool is_layer_deleted = std::ranges::count(plan_.layer_origins(), layer) == 0;
  if (is_layer_deleted) return false;
  if (plan_.is_merged(part)) return true;

  return false;
}

}  // namespace linepick::svg
