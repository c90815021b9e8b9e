#include <linepick/io/svg/patch/paths/fill_tracker.hpp>

#include <numeric>

#include <linepick/model/editing/cut_log.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::svg {
namespace {

// One outline of a filled shape: an outer boundary or a hole.
struct FillRing {
  SegmentId ancestor;  // the source segment that its first line came from, which gives its order
  Box bounds;
  const PathRun* run;
};

// Returns whether an outline lies inside one that is now in another run, and so in another element.
// A hole is usually written next to its outer ring or to that ring's other holes, so one stack of
// nested boxes finds it. The caller tries both directions.
template <class Outlines>
bool has_separated_hole(const Outlines& outlines) {
  std::vector<const FillRing*> around;
  for (const FillRing& one : outlines) {
    while (!around.empty() && !(around.back()->bounds.contains(one.bounds.min) &&
                                around.back()->bounds.contains(one.bounds.max)))
      around.pop_back();
    if (!around.empty() && around.back()->run != one.run) return true;
    around.push_back(&one);
  }
  return false;
}

// Joins each open path to the one before it, if that is open and ends where it starts.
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
  return subpaths_of_ids(drawing, drawing.ids_in(run.lines));
}

FillTracker::FillTracker(const SavePlan& plan) : plan_(plan) {
  const auto gather = [&](std::span<const PathRun> runs) {
    for (const PathRun& run : runs) {
      if (run.is_original() && !plan.is_whole(run.part) &&
          plan.source().map.parts[run.part].kind() != SourcePart::Kind::plain)
        runs_[run.part].push_back(run);
    }
  };
  for (const auto& [part, place] : plan.affected_parts()) {
    gather(place.before);
    gather(place.within);
    gather(place.after);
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

// Counts as `outlines_for` does, since the source may itself have an outline that was only split.
std::size_t FillTracker::count_original_outlines(PartIndex part) const {
  const Drawing& original = plan_.source().drawing;
  const auto [first, last] = plan_.source().ids_of(part);
  std::vector<SegmentId> ids(last - first);
  std::iota(ids.begin(), ids.end(), static_cast<SegmentId>(first));
  return join_split_paths(original, subpaths_of_ids(original, ids)).size();
}

std::vector<Subpath> FillTracker::outlines_for(PartIndex part,
                                               std::span<const Subpath> subpaths) const {
  if (subpaths.size() == 1 || subpaths.size() <= count_original_paths(part))
    return {subpaths.begin(), subpaths.end()};
  return join_split_paths(plan_.drawing(), subpaths);
}

// Returns whether the part has more outlines than it had, or a hole has left its outer boundary's
// run.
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
  return outlines.size() > count_original_outlines(part) || has_separated_hole(outlines) ||
         has_separated_hole(std::views::reverse(outlines));
}

bool FillTracker::is_emptied_by_fix(PartIndex part) const {
  const std::vector<SegmentId>& cut_for_overlap = plan_.drawing().cuts().cut_for_overlap;
  return std::ranges::all_of(plan_.lines_of(part), [&](const auto& line) {
    return length(line.second.first) == 0 ||
           std::ranges::binary_search(cut_for_overlap, line.first);
  });
}

bool FillTracker::is_cut_by_a_crop(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  return CutLog::has_any(plan_.drawing().cuts().cropped, first, last);
}

bool FillTracker::is_cut_by_a_crop(const PathRun& run) const {
  if (!run.is_a_copy()) return is_cut_by_a_crop(run.part);
  // The log cannot tell one copy from another, and a copy may have been made before or after its
  // original was cropped. So any copy that is still whole, or still closed, is spared.
  const auto [first, last] = plan_.source().ids_of(run.part);
  return (is_cut_by_a_crop(run.part) ||
          CutLog::has_any(plan_.drawing().cuts().cropped_copies, first, last)) &&
         !std::ranges::all_of(subpaths_of_run(plan_.drawing(), run), &Subpath::closed) &&
         !plan_.motion_of(run);
}

bool FillTracker::stays_behind(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  const LayerId layer = plan_.source().drawing[static_cast<SegmentId>(first)].layer;
  if (plan_.is_whole(part) || std::ranges::count(plan_.origins(), layer) == 0) return false;
  if (plan_.is_merged(part)) return true;

  const bool is_cut_for_overlap =
      CutLog::has_any(plan_.drawing().cuts().cut_for_overlap, first, last);
  const auto runs = runs_.find(part);
  if (runs == runs_.end()) return is_cut_for_overlap && is_emptied_by_fix(part);
  return is_cut_for_overlap || has_come_apart(part, runs->second);
}

}  // namespace linepick::svg
