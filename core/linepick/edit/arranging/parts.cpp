#include <linepick/edit/arranging/parts.hpp>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/geometry/regions/region.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/query/picking/small_outline.hpp>
#include <linepick/query/picking/true_lines.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick {
namespace {

bool chain_encloses(const Chain& chain, Point point) {
  std::vector<CurveSpan> edges;
  append_edges(chain, edges);
  int winding = 0;
  for (const CurveSpan& edge : edges) winding += winding_of_span(edge, point);
  return is_filled(winding, FillRule::even_odd);
}

}  // namespace

NestedOutlines::NestedOutlines(const Drawing& drawing, SegmentIds ids)
    : drawing_(drawing), outlines_(connected_paths_of(drawing, lines_among(drawing, ids))) {
  // A boundary is never connected to a line, though it often lies exactly on one.
  for (const IndexRange path : paths_of(drawing, whole_boundaries(drawing, ids)))
    outlines_.push_back({chain_of(drawing, path), {path}});

  if (std::ranges::none_of(outlines_, &ConnectedPaths::is_closed)) {
    nesting_.resize(size());
    return;
  }
  const auto list_edges = [this](std::size_t outline, std::vector<CurveSpan>& edges) {
    append_edges(outlines_[outline].chain, edges);
  };
  nesting_ = find_nesting({size(), list_edges}, rounding_tolerance(drawing));
}

void NestedOutlines::append_segments(std::size_t outline, std::vector<SegmentId>& ids) const {
  for (const IndexRange path : outlines_[outline].paths)
    std::ranges::copy(drawing_.ids_in(path), std::back_inserter(ids));
}

std::vector<std::size_t> NestedOutlines::outlines_of(SegmentIds ids) const {
  const IdSet given(ids);
  const auto has_any = [&](IndexRange path) {
    return std::ranges::any_of(drawing_.ids_in(path),
                               [&](SegmentId id) { return given.contains(id); });
  };
  std::vector<std::size_t> found;
  for (std::size_t outline = 0; outline < size(); ++outline) {
    if (std::ranges::any_of(outlines_[outline].paths, has_any)) found.push_back(outline);
  }
  return found;
}

std::vector<SegmentId> NestedOutlines::segments_within(std::vector<std::size_t> outlines) const {
  // Each pair is an outline, and one that goes with it: a copy, the original of a copy, or a child.
  std::vector<std::pair<std::size_t, std::size_t>> links;
  for (std::size_t outline = 0; outline < size(); ++outline) {
    const Nesting& one = nesting_[outline];
    if (one.parent) links.emplace_back(*one.parent, outline);
    if (one.copy_of) links.insert(links.end(), {{*one.copy_of, outline}, {outline, *one.copy_of}});
  }
  std::ranges::sort(links);

  std::vector<SegmentId> ids;
  std::vector<bool> is_taken(size());
  while (!outlines.empty()) {
    const std::size_t outline = outlines.back();
    outlines.pop_back();
    if (is_taken[outline]) continue;
    is_taken[outline] = true;
    append_segments(outline, ids);
    for (auto link = std::ranges::lower_bound(links, std::pair{outline, std::size_t{0}});
         link != links.end() && link->first == outline; ++link)
      outlines.push_back(link->second);
  }
  return ids;
}

std::vector<SegmentId> parts_of(const Drawing& drawing, SegmentIds ids) {
  const NestedOutlines outlines(drawing, editable_segments(drawing));
  std::vector<bool> has_children(outlines.size());
  for (const Nesting& one : outlines.nesting()) {
    if (one.parent) has_children[*one.parent] = true;
  }
  std::vector<std::size_t> parts = outlines.outlines_of(ids);
  for (std::size_t& part : parts) {
    const Nesting& one = outlines.nesting()[part];
    if (!one.parent || has_children[one.copy_of.value_or(part)]) continue;
    const SegmentId id = outlines.first_segment_of(part);
    const bool is_a_shape_of_its_own =
        object_of(drawing, id).fill && !is_within(drawing, outlines.first_segment_of(*one.parent),
                                                  membership_of(drawing, id).object);
    if (!is_a_shape_of_its_own) part = *one.parent;
  }
  return outlines.segments_within(std::move(parts));
}

std::vector<SegmentId> part_around(const Drawing& drawing, Point point) {
  const NestedOutlines outlines(drawing, editable_segments(drawing));
  std::vector<std::size_t> smallest;
  double least_area = infinity;
  for (std::size_t outline = 0; outline < outlines.size(); ++outline) {
    const double area = outlines.nesting()[outline].area;
    if (area == 0 || area >= least_area || !chain_encloses(outlines[outline].chain, point))
      continue;
    smallest = {outline};
    least_area = area;
  }
  return outlines.segments_within(std::move(smallest));
}

std::vector<SegmentId> larger_part_of(const Drawing& drawing, SegmentId id, std::size_t count) {
  const NestedOutlines outlines(drawing, editable_segments(drawing));
  std::vector<std::size_t> around;  // from the inside out
  for (std::optional outline = outlines.outlines_of(std::span(&id, 1)).front(); outline;
       outline = outlines.nesting()[*outline].parent) {
    if (outlines[*outline].is_closed()) around.push_back(*outline);
  }
  const auto larger = std::ranges::partition_point(around, [&](std::size_t outline) {
    return outlines.segments_within({outline}).size() <= count;
  });
  return larger != around.end() ? outlines.segments_within({*larger}) : std::vector<SegmentId>{};
}

std::vector<SegmentId> part_outlined_by(const Document& document, SegmentId id) {
  const Drawing& drawing = document.drawing();
  std::vector<SegmentId> path = whole_paths(drawing, std::span(&id, 1));
  const auto loop =
      drawing[path.front()].joined_a ? SmallOutline{path, {}} : small_outline_of(document, id);
  if (!loop) return path;

  Box area = bounds_of_centre_lines(drawing, loop->ids);
  area = area.grown(1e-6 * length(area.size()));
  std::vector<SegmentId> near = lines_enclosed_by(document, area);
  std::ranges::copy(boundaries_enclosed_by(document, area), std::back_inserter(near));
  near.push_back(id);
  std::erase_if(near, [&](SegmentId other) { return !is_editable(drawing, other); });
  const NestedOutlines outlines(drawing, near);
  return outlines.segments_within(outlines.outlines_of(std::span(&id, 1)));
}

}  // namespace linepick
