#include <linepick/plot/operations/containment.hpp>

#include <ranges>
#include <unordered_map>
#include <utility>

#include <linepick/edit/offset/nesting.hpp>
#include <linepick/edit/offset/overlaps.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {

Insides::Insides(const Drawing& drawing, std::span<const SegmentId> ids)
    : drawing_(drawing), members_(drawing.size()) {
  const std::vector<ConnectedPaths> figures = connected_paths_of(drawing, ids);
  std::vector<const Chain*> chains;
  for (const ConnectedPaths& figure : figures) {
    for (std::uint32_t place = 0; const IndexRange path : figure.paths)
      members_[path.first] = {static_cast<std::uint32_t>(chains.size()), place++};
    chains.push_back(&figure.chain);
  }
  const double noise = printing_error(drawing);
  const std::vector<Nesting> nesting = find_nesting(chains, noise);
  for (const Nesting& one : nesting) figures_.push_back({one.parent});
  adopt_overlapping(chains, nesting, noise);
  adopt_copies(nesting);

  const auto is_open = [](const Chain* chain) { return !chain->front().segment.joined_a; };
  const auto closed = std::ranges::stable_partition(chains, is_open);
  if (const Chain* const broken = find_broken_outline({chains.begin(), closed.begin()}, closed))
    open_outline_ = broken->back().segment.b;

  std::vector<std::size_t> climbed;
  for (std::size_t one = 0; one < figures_.size(); ++one) {
    for (std::size_t up = one; figures_[up].parent && figures_[up].depth == 0;
         up = *figures_[up].parent)
      climbed.push_back(up);
    for (; !climbed.empty(); climbed.pop_back())
      figures_[climbed.back()].depth = figures_[*figures_[climbed.back()].parent].depth + 1;
  }
}

// A figure that enters an outline counts as inside it. Of two closed ones, the smaller does.
void Insides::adopt_overlapping(std::span<const Chain* const> chains,
                                std::span<const Nesting> nesting, double noise) {
  Overlaps overlaps(chains, noise);
  for (std::size_t one = 0; one < chains.size(); ++one) {
    if (nesting[one].copy_of) continue;
    const auto overlap = overlaps.first_for(one, [&](std::size_t other) {
      return !nesting[other].copy_of && nesting[other].area > nesting[one].area;
    });
    if (!overlap) continue;
    figures_[one].parent = overlap->outline;
    figures_[one].crosses_an_outline = nesting[one].area == 0;
  }
}

// Whichever of an outline's copies is cut first sets the part loose, so each counts as lying round
// the original.
void Insides::adopt_copies(std::span<const Nesting> nesting) {
  for (std::size_t one = 0; one < nesting.size(); ++one) {
    if (const auto original = nesting[one].copy_of)
      figures_[one].parent = std::exchange(figures_[*original].parent, one);
  }
}

std::size_t Insides::count_early(std::span<const Pass> passes) const {
  // The outlines round what comes later, and whether each has been counted.
  std::unordered_map<std::size_t, bool> awaiting;
  std::size_t count = 0;
  for (const Pass& pass : std::views::reverse(passes)) {
    const std::size_t figure = figure_of(pass.path);
    const auto own = awaiting.find(figure);
    if (own != awaiting.end() && !std::exchange(own->second, true)) ++count;
    auto up = figures_[figure].parent;
    while (up && awaiting.try_emplace(*up).second) up = figures_[*up].parent;
  }
  return count;
}

void Insides::shorten_inside_first(std::vector<Pass>& passes, const Progress& progress) const {
  struct Outline {
    std::vector<Pass> passes;
    Outline* holder = nullptr;  // the nearest round it that is among the passes
    std::size_t to_come = 0;    // of the passes that it holds
  };
  std::unordered_map<std::size_t, Outline> outlines;
  for (const Pass& pass : passes) outlines[figure_of(pass.path)].passes.push_back(pass);
  for (auto& [figure, outline] : outlines) {
    auto up = figures_[figure].parent;
    while (up && !outlines.contains(*up)) up = figures_[*up].parent;
    if (!up) continue;
    outline.holder = &outlines.at(*up);
    outline.holder->to_come += outline.passes.size();
  }

  std::vector<Pass> innermost = std::exchange(passes, {});
  std::erase_if(innermost,
                [&](const Pass& pass) { return outlines.at(figure_of(pass.path)).to_come > 0; });
  // A line that crosses from one part into another must come before both, so all such come first.
  const auto crosses = [&](const Pass& pass) {
    return figures_[figure_of(pass.path)].crosses_an_outline;
  };
  std::vector<Pass> crossing;
  std::ranges::copy_if(innermost, std::back_inserter(crossing), crosses);
  std::erase_if(innermost, crosses);
  shorten(drawing_, crossing, stage(progress, 0, 0));
  shorten(drawing_, innermost, progress);
  // Adds the outlines that were waiting only for this.
  const auto follow = [&](const Pass& inner) {
    std::size_t done = 1;
    for (Outline* outline = outlines.at(figure_of(inner.path)).holder;
         outline != nullptr && (outline->to_come -= done) == 0; outline = outline->holder) {
      std::ranges::sort(outline->passes, {},
                        [this](const Pass& pass) { return members_[pass.path.first].place; });
      for (Pass pass : outline->passes) {
        // The first says which way round the others go.
        const Point reached = passes.back().ends.to;
        if (pass.freedom == Pass::Freedom::direction && pass.path != outline->passes.front().path &&
            distance(reached, pass.ends.to) < distance(reached, pass.ends.from))
          pass.turn_round();
        passes.push_back(pass);
      }
      done = outline->passes.size();
    }
  };
  passes = crossing;
  std::ranges::for_each(crossing, follow);
  for (const Pass& inner : innermost) {
    passes.push_back(inner);
    follow(inner);
  }
}

}  // namespace linepick::plot
