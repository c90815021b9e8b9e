#include <linepick/model/lines.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

namespace {

// Counts the straight edges and curves of boundaries, on one layer or on all.
std::size_t count_boundary_lines(const Drawing& drawing, std::optional<LayerId> layer) {
  if (!has_boundaries(drawing)) return 0;
  return static_cast<std::size_t>(
      std::ranges::count_if(drawing.objects()->boundary_ids(), [&](SegmentId id) {
        return drawing.contains(id) && starts_line(drawing, id) &&
               drawing[id].layer == layer.value_or(drawing[id].layer);
      }));
}

}  // namespace

std::span<const SegmentId> segments_of_line(const Drawing& drawing, SegmentId id) {
  const std::size_t position = drawing.position_of(id);
  const Chord* const chord = chord_of(drawing, id);
  if (chord == nullptr) return drawing.paint_order().subspan(position, 1);
  return drawing.paint_order().subspan(position - chord->index, chord->curve->chords());
}

bool is_a_loop(const Drawing& drawing, SegmentId id) {
  const TessellatedCurve* const curve = curve_at(drawing, id);
  if (curve == nullptr || curve->from != curve->to) return false;
  const auto chords = segments_of_line(drawing, id);
  const auto after = drawing.paint_order().subspan(drawing.position_of(chords.back()) + 1);
  const Segment& first = drawing[chords.front()];
  // The path must be closed, and must start and end with this curve.
  return first.joined_a && first.path == path_starting_with(chords.front()) &&
         (after.empty() || !same_path(first, drawing[after.front()]));
}

bool is_end_of_line(const Drawing& drawing, SegmentId id, End end) {
  const Chord* const chord = chord_of(drawing, id);
  if (chord == nullptr) return true;
  return chord->index == (end == End::a ? 0 : chord->curve->chords() - 1) &&
         !is_a_loop(drawing, id);
}

std::vector<SegmentId> missing_chords(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<SegmentId> chords;
  if (drawing.curves() == nullptr) return chords;
  std::ranges::copy_if(ids, std::back_inserter(chords),
                       [&](SegmentId id) { return chord_of(drawing, id) != nullptr; });
  if (chords.empty()) return chords;

  std::vector<bool> is_given(drawing.id_limit());
  std::vector<bool> is_done(drawing.id_limit());
  for (const SegmentId id : chords) is_given[id] = true;
  std::vector<SegmentId> missing;
  for (const SegmentId id : chords) {
    if (is_done[id]) continue;
    for (const SegmentId other : segments_of_line(drawing, id)) {
      is_done[other] = true;
      if (!is_given[other]) missing.push_back(other);
    }
  }
  return missing;
}

std::vector<SegmentId> whole_lines(const Drawing& drawing, std::vector<SegmentId> ids) {
  const std::vector<SegmentId> missing = missing_chords(drawing, ids);
  ids.insert(ids.end(), missing.begin(), missing.end());
  return ids;
}

std::size_t count_lines(const Drawing& drawing) {
  std::size_t count = drawing.size() - count_boundary_lines(drawing, std::nullopt);
  if (drawing.curves() == nullptr) return count;
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer)
    count -= drawing.curves()->later_chord_count(static_cast<LayerId>(layer));
  return count;
}

std::size_t count_lines(const Drawing& drawing, LayerId layer) {
  return drawing.layer_range(layer).size() - count_boundary_lines(drawing, layer) -
         (drawing.curves() != nullptr ? drawing.curves()->later_chord_count(layer) : 0);
}

double length_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  double total = 0;
  for (const SegmentId id : ids)
    total += chord_of(drawing, id) != nullptr ? span_of(drawing, id).length() : length(drawing[id]);
  return total;
}

SegmentId nearest_of_line(const Drawing& drawing, SegmentId id, Point point) {
  const TessellatedCurve* const curve = curve_at(drawing, id);
  if (curve == nullptr) return id;
  const auto chords = segments_of_line(drawing, id);
  const auto to_chord = [&](SegmentId chord) { return distance_to_segment(drawing[chord], point); };
  // Each chord is within the sag of its part of the curve. A chord that is farther than this
  // therefore cannot be the nearest, and the costly exact test is skipped for it.
  const double reach = to_chord(std::ranges::min(chords, {}, to_chord)) + 2 * curve->sag();
  return std::ranges::min(chords, {}, [&](SegmentId chord) {
    return to_chord(chord) <= reach ? span_of(drawing, chord).nearest(point).distance : infinity;
  });
}

void include_centre_line(Box& box, const Drawing& drawing, SegmentId id) {
  const Box ends = Box::around(drawing[id].a, drawing[id].b);
  const TessellatedCurve* const curve = curve_at(drawing, id);
  // Most chords lie well inside the box already, so their curves' bounds need not be computed.
  const bool may_bulge =
      curve != nullptr && box.overlap(ends.grown(curve->sag())) != ends.grown(curve->sag());
  box.include(may_bulge ? span_of(drawing, id).bounds() : ends);
}

Box bounds_of_centre_lines(const Drawing& drawing, std::span<const SegmentId> ids) {
  Box box;
  for (const SegmentId id : ids) include_centre_line(box, drawing, id);
  return box;
}

Box visible_extent(const Drawing& drawing) {
  Box extent;
  for (const SegmentId id : drawing.paint_order()) {
    if (drawing.layer_of(id).visible && !is_boundary(drawing, id))
      include_centre_line(extent, drawing, id);
  }
  return extent;
}

Box page_with_margin(const Page& page) {
  return page.box().grown(1e-6 * length(page.size));
}

bool covers_the_page(const Box& box, const std::optional<Page>& page) {
  return page && box.grown(length(page->size) / 500).overlap(page->box()) == page->box();
}

bool runs_off_the_page(const Drawing& drawing) {
  const auto& page = drawing.properties().page;
  if (!page) return false;
  const Box allowed = page_with_margin(*page);
  return std::ranges::any_of(drawing.paint_order(), [&](SegmentId id) {
    return drawing.layer_of(id).visible && !is_boundary(drawing, id) &&
           !(allowed.contains(drawing[id].a) && allowed.contains(drawing[id].b));
  });
}

}  // namespace linepick
