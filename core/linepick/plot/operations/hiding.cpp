#include <linepick/plot/operations/hiding.hpp>

#include <utility>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/edit/regions/covers.hpp>
#include <linepick/edit/regions/fill_runs.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/paths.hpp>

namespace linepick::plot {
namespace {

std::vector<IndexRange> closed_paths_among(const Drawing& drawing, std::vector<IndexRange> paths) {
  std::erase_if(paths, [&](IndexRange path) {
    const auto [from, to] = ends_of(drawing, path);
    return from != to || path.size() < 3;
  });
  return paths;
}

// Returns nothing if all of the path shows.
std::optional<Chain> what_shows_of(const Drawing& drawing, IndexRange path, Covers& covers,
                                   const std::function<void()>& report_progress) {
  const Unit unit = drawing.properties().unit;
  covers.advance_to(path);
  const Chain whole = chain_of(drawing, path);
  Chain kept;
  bool is_cut = false;
  for (const Line& line : whole) {
    report_progress();
    const std::vector<LinePart> parts = covers.visible_parts_of(line);
    is_cut = is_cut || !is_whole_line(parts);
    append_parts(line, parts, unit, kept);
  }
  if (!is_cut) return std::nullopt;
  if (whole.size() == 1) merge_across_seam(kept, unit);
  return kept;
}

// The shape keeps its segments, which are now only the boundary of its fill.
void turn_edge_into_boundary(const Drawing& drawing, IndexRange fill, Edit& edit) {
  const ObjectId id = membership_of(drawing, drawing.ids_in(fill).front()).object;
  for (const SegmentId segment : drawing.ids_in(fill))
    edit.members.push_back({segment, {id, /*bounds_the_fill=*/true}});
  edit.objects.push_back({id, object_with_id(drawing, id)});
  edit.objects.back().object.has_boundary = true;
}

}  // namespace

HideResult hide_covered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                              const Progress& progress) {
  const std::vector<IndexRange> paths = paths_of(drawing, lines_among(drawing, ids));
  std::vector<IndexRange> fills = fills_touched_by(drawing, ids);
  HideResult hidden{.edit = {}, .follows_fills = !fills.empty()};
  std::erase_if(fills, [&](IndexRange fill) { return !shape_at(drawing, fill).is_opaque(); });
  const std::vector<IndexRange> outlines =
      hidden.follows_fills ? fills : closed_paths_among(drawing, paths);
  hidden.covers = outlines.size();
  Covers covers(drawing, outlines,
                hidden.follows_fills ? Covers::Kind::fills : Covers::Kind::closed_paths);

  PathEdit edit(drawing, "Hide Covered Lines");
  std::vector<SegmentId> keeps_fills_of;
  std::vector<bool> is_masked(object_id_limit(drawing));
  std::size_t segments = drawing.size();
  std::size_t done = 0;
  const std::function<void()> report_progress = [&] { report(progress, done, paths.size()); };
  for (; done < paths.size(); ++done) {
    const IndexRange path = paths[done];
    const SegmentId first = drawing.ids_in(path).front();
    if (const Object& shape = object_of(drawing, first); is_a_mask(shape)) {
      is_masked[membership_of(drawing, first).object] = true;
      if (shape.has_boundary) edit.remove(path);
      continue;
    }
    std::optional<Chain> kept = what_shows_of(drawing, path, covers, report_progress);
    if (!kept) continue;
    ++(kept->empty() ? hidden.paths_removed : hidden.paths_cut);
    if (kept->size() > path.size())
      check_segment_count(static_cast<double>(segments += kept->size() - path.size()));
    if (object_of(drawing, first).is_a_shape()) keeps_fills_of.push_back(first);
    edit.replace(path, std::move(*kept));
  }

  hidden.edit = std::move(edit).finish();
  hidden.edit.keeps_fills_of = std::move(keeps_fills_of);
  hidden.masks = static_cast<std::size_t>(std::count(is_masked.begin(), is_masked.end(), true));
  for (const IndexRange fill : fills) {
    const Membership membership = membership_of(drawing, drawing.ids_in(fill).front());
    if (is_masked[membership.object] && !membership.is_boundary)
      turn_edge_into_boundary(drawing, fill, hidden.edit);
  }
  return hidden;
}

}  // namespace linepick::plot
