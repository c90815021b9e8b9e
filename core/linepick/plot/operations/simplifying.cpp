#include <linepick/plot/operations/simplifying.hpp>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/simplify.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/paths.hpp>

namespace linepick::plot {
namespace {

// Appends what remains of a run of straight lines.
void append_simplified(std::span<const Line> run, double tolerance, Chain& kept) {
  std::vector<Point> vertices{run.front().segment.a};
  for (const Line& line : run) vertices.push_back(line.segment.b);
  std::vector<bool> stays = douglas_peucker(vertices, tolerance);
  // A small ring must not collapse to a point or a line, so it is simplified in three parts.
  if (vertices.front() == vertices.back() && std::count(stays.begin(), stays.end(), true) < 4) {
    stays.clear();
    for (std::size_t third = 0; third < 3; ++third) {
      const std::size_t first = third * run.size() / 3;
      const auto own = douglas_peucker(
          std::span(vertices).subspan(first, (third + 1) * run.size() / 3 - first + 1), tolerance);
      stays.insert(stays.end(), own.begin(), own.end() - 1);
    }
  }
  for (std::size_t i = 0; i < run.size(); ++i) {
    if (stays[i]) kept.push_back(run[i]);
    kept.back().segment.b = run[i].segment.b;
    kept.back().segment.joined_b = run[i].segment.joined_b;
  }
}

}  // namespace

SimplifyResult simplify_paths(const Drawing& drawing, std::span<const SegmentId> ids,
                              double tolerance, const Progress& progress) {
  const IdSet chosen(ids);
  const auto may_change = [&](const Line& line) {
    return !line.curve && !line.stroke.is_tapered() && chosen.contains(line.id);
  };
  const auto must_keep_vertex = [&](const Line& one, const Line& next) {
    // Where a path goes back over itself, dropping the turn might not change the picture, but a
    // laser is meant to cut that part twice.
    const bool doubles_back =
        dot(one.segment.b - one.segment.a, next.segment.b - next.segment.a) < 0 &&
        std::min(length(one.segment), length(next.segment)) > 3 * tolerance;
    return !may_change(one) || !may_change(next) || one.segment.style != next.segment.style ||
           doubles_back;
  };

  PathEdit edit(drawing, "Simplify");
  std::size_t dropped = 0;
  ProgressCounter counter(progress, ids.size());
  for (const IndexRange path : paths_of(drawing, lines_among(drawing, ids))) {
    counter.add(path.size());
    if (path.size() == 1 || is_patterned(drawing, path) ||
        is_a_portal(drawing, drawing.ids_in(path).front()))
      continue;
    const Chain whole = chain_of(drawing, path);
    Chain kept;
    for (auto first = whole.begin(), last = first; first != whole.end(); first = last) {
      last = std::adjacent_find(first, whole.end(), must_keep_vertex);
      if (last != whole.end()) ++last;
      last - first == 1 ? kept.push_back(*first)
                        : append_simplified({first, last}, tolerance, kept);
    }
    if (kept.size() == whole.size()) continue;
    dropped += whole.size() - kept.size();
    edit.replace(path, std::move(kept));
  }
  return {std::move(edit).finish(), dropped};
}

}  // namespace linepick::plot
