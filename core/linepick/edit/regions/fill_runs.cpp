#include <linepick/edit/regions/fill_runs.hpp>

#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/frames.hpp>

namespace linepick {
namespace {

// Returns the visible fills for whose first segment `is_wanted` is true.
template <class IsWanted>
std::vector<IndexRange> fills_where(const Drawing& drawing, IsWanted is_wanted) {
  std::vector<IndexRange> fills;
  if (!has_shapes(drawing)) return fills;
  for_each_run(drawing, drawing.paint_order(), [&](SegmentIds run) {
    const SegmentId id = run.front();
    if (fill_inside(drawing, id) != nullptr && drawing.layer_of(id).visible &&
        !object_of(drawing, id).is_background && is_wanted(id))
      fills.push_back(positions_of(drawing, run));
  });
  return fills;
}

}  // namespace

std::vector<IndexRange> visible_fills(const Drawing& drawing) {
  return fills_where(drawing, [&](SegmentId id) {
    const Fill& fill = *fill_inside(drawing, id);
    const Content* const content = content_of(drawing, id);
    return fill.color.alpha > 0 && !fill.pattern && (content == nullptr || content->picture);
  });
}

std::vector<IndexRange> fills_touched_by(const Drawing& drawing, SegmentIds ids) {
  if (!has_shapes(drawing)) return {};
  std::vector<bool> is_touched(object_id_limit(drawing));
  for (const SegmentId id : ids) is_touched[membership_of(drawing, id).object] = true;
  return fills_where(drawing, [&](SegmentId id) {
    return is_touched[membership_of(drawing, id).object] && is_editable(drawing, id) &&
           content_of(drawing, id) == nullptr;
  });
}

std::vector<IndexRange> fills_that_go_with(const Drawing& drawing, SegmentIds ids) {
  if (!has_shapes(drawing)) return {};
  struct Counts {
    std::uint32_t lines = 0;
    std::uint32_t given_lines = 0;
    bool has_given_boundary = false;
  };
  std::vector<Counts> shapes(object_id_limit(drawing));
  for (const SegmentId id : drawing.paint_order()) {
    if (!is_boundary(drawing, id)) ++shapes[membership_of(drawing, id).object].lines;
  }
  for (const SegmentId id : ids) {
    Counts& counts = shapes[membership_of(drawing, id).object];
    is_boundary(drawing, id) ? void(counts.has_given_boundary = true) : void(++counts.given_lines);
  }
  return fills_where(drawing, [&](SegmentId id) {
    const auto [lines, given_lines, has_given_boundary] = shapes[membership_of(drawing, id).object];
    return is_editable(drawing, id) && (has_given_boundary || (lines > 0 && given_lines >= lines));
  });
}

bool is_a_mask(const Object& shape) {
  constexpr Color white{255, 255, 255};
  return shape.fill && shape.fill->color == white && !shape.fill->gradient &&
         !shape.fill->pattern && !shape.has_stroke;
}

std::vector<Chain> rings_of(const Drawing& drawing, IndexRange fill) {
  std::vector<Chain> rings;
  for_each_path(drawing, drawing.ids_in(fill), [&](SegmentIds path) {
    Chain& ring = rings.emplace_back(chain_of(drawing, path));
    const Segment closing{ring.back().segment.b, ring.front().segment.a};
    if (closing.a != closing.b) ring.push_back({.segment = closing});
  });
  return rings;
}

// The line is taken into the clip's coordinates, which leaves each of its points at the same t.
std::vector<LinePart> parts_inside(const Clip& clip, const Line& line, Unit unit) {
  const auto from_drawing = clip.to_drawing.inverse();
  if (!from_drawing) return {};
  const Line own = transformed(line, *from_drawing, unit);
  std::vector<CurveSpan> spans;
  list_spans(own, spans);
  std::vector<const Region*> regions;
  regions.reserve(clip.areas.size());
  for (const auto& area : clip.areas) regions.push_back(&area->region());

  std::vector<LinePart> parts = clip_line(spans, regions, Keep::inside);
  for (auto& [from, to] : parts) {
    from.point = from.t == 0 ? line.segment.a : clip.to_drawing(from.point);
    to.point = to.t == 1 ? line.segment.b : clip.to_drawing(to.point);
  }
  return parts;
}

Drawing with_fills_detached(Drawing drawing, std::vector<SegmentId> ids) {
  Edit edit{.name = "", .keeps_fills_of = std::move(ids)};
  keep_shapes_valid(drawing, edit);
  drawing.exchange(edit);
  return drawing;
}

}  // namespace linepick
