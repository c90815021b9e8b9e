#include <linepick/io/svg/patch/paths/fill_tracker.hpp>

#include <numeric>

#include <linepick/model/editing/cut_log.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::svg {
namespace {

struct Outline {
  SegmentId ancestor;
  Box bounds;
  const PathRun* run;
};

// A hole is written next to the outline that it is in, or to that one's other holes.
template <class Outlines>
bool is_a_hole_taken_out(const Outlines& outlines) {
  std::vector<const Outline*> around;
  for (const Outline& one : outlines) {
    while (!around.empty() && !(around.back()->bounds.contains(one.bounds.min) &&
                                around.back()->bounds.contains(one.bounds.max)))
      around.pop_back();
    if (!around.empty() && around.back()->run != one.run) return true;
    around.push_back(&one);
  }
  return false;
}

std::vector<Stroke> strung_together(const Drawing& drawing, std::span<const Stroke> strokes) {
  std::vector<Stroke> outlines;
  for (const Stroke& stroke : strokes) {
    if (outlines.empty() || outlines.back().closed || stroke.closed ||
        drawing[outlines.back().ids.back()].b != drawing[stroke.ids.front()].a) {
      outlines.push_back(stroke);
      continue;
    }
    const Ids ids{outlines.back().ids.begin(), stroke.ids.end()};
    outlines.back() = {ids, drawing[ids.front()].a == drawing[ids.back()].b};
  }
  return outlines;
}

}  // namespace

std::vector<Stroke> strokes_of(const Drawing& drawing, const PathRun& run) {
  std::vector<Stroke> strokes;
  for_each_path(drawing, drawing.ids_in(run.lines),
                [&](Ids path) { strokes.push_back({path, drawing[path.front()].joined_a}); });
  return strokes;
}

Fills::Fills(const SavePlan& plan) : plan_(plan) {
  const auto gather = [&](std::span<const PathRun> runs) {
    for (const PathRun& run : runs) {
      if (run.is_of_its_part() && !plan.is_whole(run.part) &&
          plan.source().map.parts[run.part].kind() != SourcePart::Kind::plain)
        runs_[run.part].push_back(run);
    }
  };
  for (const auto& [part, place] : plan.places()) {
    gather(place.before);
    gather(place.within);
    gather(place.after);
  }
  for (const auto& [layer, runs] : plan.unplaced()) gather(runs);
}

std::size_t Fills::count_old_paths(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  std::size_t count = 0;
  for (auto id = static_cast<SegmentId>(first); id < last; ++id) {
    if (starts_path(plan_.source().drawing[id], id)) ++count;
  }
  return count;
}

// The source may itself have an outline that has only been split.
std::size_t Fills::count_old_outlines(PartIndex part) const {
  const Drawing& was = plan_.source().drawing;
  const auto [first, last] = plan_.source().ids_of(part);
  std::vector<SegmentId> ids(last - first);
  std::iota(ids.begin(), ids.end(), static_cast<SegmentId>(first));
  std::vector<Stroke> strokes;
  for_each_path(was, ids, [&](Ids path) { strokes.push_back({path, was[path.front()].joined_a}); });
  return strung_together(was, strokes).size();
}

std::vector<Stroke> Fills::outlines_for(PartIndex part, std::span<const Stroke> strokes) const {
  if (strokes.size() == 1 || strokes.size() <= count_old_paths(part))
    return {strokes.begin(), strokes.end()};
  return strung_together(plan_.drawing(), strokes);
}

bool Fills::has_come_apart(PartIndex part, std::span<const PathRun> runs) const {
  const Drawing& drawing = plan_.drawing();
  std::vector<Outline> outlines;
  for (const PathRun& run : runs) {
    for (const Stroke& stroke : strung_together(drawing, strokes_of(drawing, run))) {
      Box bounds;
      for (const SegmentId id : stroke.ids)
        bounds.include(Box::around(drawing[id].a, drawing[id].b));
      outlines.push_back({provenance_of(drawing, stroke.ids.front()).ancestor, bounds, &run});
    }
  }
  std::ranges::sort(outlines, {}, &Outline::ancestor);
  return outlines.size() > count_old_outlines(part) || is_a_hole_taken_out(outlines) ||
         is_a_hole_taken_out(std::views::reverse(outlines));
}

bool Fills::is_emptied_by_fix(PartIndex part) const {
  const std::vector<SegmentId>& undoubled = plan_.drawing().cuts().undoubled;
  return std::ranges::all_of(plan_.lines_of(part), [&](const auto& line) {
    return length(line.second.first) == 0 || std::ranges::binary_search(undoubled, line.first);
  });
}

bool Fills::is_cut_by_a_crop(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  return plan_.drawing().cuts().is_cut_by_a_crop(first, last);
}

bool Fills::stays_behind(PartIndex part) const {
  const auto [first, last] = plan_.source().ids_of(part);
  const LayerId layer = plan_.source().drawing[static_cast<SegmentId>(first)].layer;
  if (plan_.is_whole(part) || std::ranges::count(plan_.origins(), layer) == 0) return false;
  if (plan_.is_merged(part)) return true;

  const std::vector<SegmentId>& undoubled = plan_.drawing().cuts().undoubled;
  const auto cut = std::ranges::lower_bound(undoubled, first);
  const bool is_undoubled = cut != undoubled.end() && *cut < last;
  const auto runs = runs_.find(part);
  if (runs == runs_.end()) return is_undoubled && is_emptied_by_fix(part);
  return is_undoubled || has_come_apart(part, runs->second);
}

}  // namespace linepick::svg
