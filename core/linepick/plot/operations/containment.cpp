#include <linepick/plot/operations/containment.hpp>

#include <ranges>
#include <unordered_map>
#include <utility>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/edit/offset/overlaps.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {

Containment::Containment(const Drawing& drawing, std::span<const SegmentId> ids)
    : drawing_(drawing), members_(drawing.size()) {
  const std::vector<ConnectedPaths> connected = connected_paths_of(drawing, ids);
  std::vector<const Chain*> chains;
  for (const ConnectedPaths& outline : connected) {
    for (std::uint32_t position = 0; const IndexRange path : outline.paths)
      members_[path.first] = {static_cast<std::uint32_t>(chains.size()), position++};
    chains.push_back(&outline.chain);
  }
  const double tolerance = rounding_tolerance(drawing);
  const std::vector<Nesting> nesting = find_nesting(list_outlines(chains), tolerance);
  for (const Nesting& one : nesting) outlines_.push_back({one.parent});
  link_overlapping(chains, nesting, tolerance);
  link_copies(nesting);

  const auto is_open = [](const Chain* chain) { return !is_closed_outline(*chain); };
  const auto closed = std::ranges::stable_partition(chains, is_open);
  const std::span open(chains.begin(), closed.begin());
  if (const auto broken = find_broken_outline(list_outlines(open), list_outlines(closed)))
    open_outline_ = open[*broken]->back().segment.b;

  // Depths are found by climbing to a root or to a known depth, and filling in on the way back
  // down.
  std::vector<std::size_t> climbed;
  for (std::size_t one = 0; one < outlines_.size(); ++one) {
    for (std::size_t up = one; outlines_[up].parent && outlines_[up].depth == 0;
         up = *outlines_[up].parent)
      climbed.push_back(up);
    for (; !climbed.empty(); climbed.pop_back())
      outlines_[climbed.back()].depth = outlines_[*outlines_[climbed.back()].parent].depth + 1;
  }
}

// An outline that crosses into a ring counts as inside it. Of two rings that cross, the smaller is
// inside the larger.
void Containment::link_overlapping(std::span<const Chain* const> chains,
                                   std::span<const Nesting> nesting, double tolerance) {
  Overlaps overlaps(chains, tolerance);
  for (std::size_t one = 0; one < chains.size(); ++one) {
    if (nesting[one].copy_of) continue;
    const auto overlap = overlaps.find_first(one, [&](std::size_t other) {
      return !nesting[other].copy_of && nesting[other].area > nesting[one].area;
    });
    if (!overlap) continue;
    outlines_[one].parent = overlap->outline;
    const bool is_open = nesting[one].area == 0;
    outlines_[one].crosses_an_outline = is_open;
  }
}

// Whichever copy of a ring is cut first sets the part loose, so each copy counts as lying round the
// original.
void Containment::link_copies(std::span<const Nesting> nesting) {
  for (std::size_t one = 0; one < nesting.size(); ++one) {
    if (const auto original = nesting[one].copy_of)
      outlines_[one].parent = std::exchange(outlines_[*original].parent, one);
  }
}

std::size_t Containment::count_early(std::span<const PathVisit> visits) const {
  // The visits are read backwards. This holds the rings round the paths seen so far, and whether
  // each has been counted. A ring that is here when its own visit is reached is cut too early.
  std::unordered_map<std::size_t, bool> awaiting;
  std::size_t count = 0;
  for (const PathVisit& visit : std::views::reverse(visits)) {
    const std::size_t outline = outline_of(visit.path);
    const auto own = awaiting.find(outline);
    if (own != awaiting.end() && !std::exchange(own->second, true)) ++count;
    auto up = outlines_[outline].parent;
    while (up && awaiting.try_emplace(*up).second) up = outlines_[*up].parent;
  }
  return count;
}

void Containment::order_inside_first(std::vector<PathVisit>& visits,
                                     const Progress& progress) const {
  struct PendingOutline {
    std::vector<PathVisit> visits;
    PendingOutline* parent = nullptr;  // its nearest ancestor that is among the visits
    std::size_t remaining = 0;         // the visits of its children that are not placed yet
  };
  std::unordered_map<std::size_t, PendingOutline> pending;
  for (const PathVisit& visit : visits) pending[outline_of(visit.path)].visits.push_back(visit);
  for (auto& [outline, waiting] : pending) {
    auto up = outlines_[outline].parent;
    while (up && !pending.contains(*up)) up = outlines_[*up].parent;
    if (!up) continue;
    waiting.parent = &pending.at(*up);
    waiting.parent->remaining += waiting.visits.size();
  }

  std::vector<PathVisit> innermost = std::exchange(visits, {});
  std::erase_if(innermost, [&](const PathVisit& visit) {
    return pending.at(outline_of(visit.path)).remaining > 0;
  });
  // A line that crosses from one part into another must come before both, but has only one parent.
  // So all such lines come first.
  const auto crosses = [&](const PathVisit& visit) {
    return outlines_[outline_of(visit.path)].crosses_an_outline;
  };
  std::vector<PathVisit> crossing;
  std::ranges::copy_if(innermost, std::back_inserter(crossing), crosses);
  std::erase_if(innermost, crosses);
  order_by_tour(drawing_, crossing, stage(progress, 0, 0));
  order_by_tour(drawing_, innermost, progress);
  // Appends the rings that were waiting only for this visit.
  const auto append_finished_outlines = [&](const PathVisit& inner) {
    std::size_t done = 1;
    for (PendingOutline* waiting = pending.at(outline_of(inner.path)).parent;
         waiting != nullptr && (waiting->remaining -= done) == 0; waiting = waiting->parent) {
      std::ranges::sort(waiting->visits, {}, [this](const PathVisit& visit) {
        return members_[visit.path.first].position;
      });
      for (PathVisit visit : waiting->visits) {
        // The first path sets the direction, and the others are reversed if that continues it
        // better.
        const Point reached = visits.back().ends.to;
        if (visit.freedom == PathVisit::Freedom::direction &&
            visit.path != waiting->visits.front().path &&
            distance(reached, visit.ends.to) < distance(reached, visit.ends.from))
          visit.reverse();
        visits.push_back(visit);
      }
      done = waiting->visits.size();
    }
  };
  visits = crossing;
  std::ranges::for_each(crossing, append_finished_outlines);
  for (const PathVisit& inner : innermost) {
    visits.push_back(inner);
    append_finished_outlines(inner);
  }
}

}  // namespace linepick::plot
