#include <linepick/io/dxf/reading/covered_lines.hpp>

#include <linepick/model/objects/shape_index.hpp>

namespace linepick::dxf {

std::set<LayerId> find_layers_covering_later_lines(const Drawing& drawing) {
  if (!has_boundaries(drawing) || drawing.properties().layers.size() < 2) return {};
  const ShapeIndex fills(drawing);
  std::set<LayerId> found;
  double edges_left = 2e6;
  for (SegmentId id = 0; id < drawing.id_limit(); id += 1 + drawing.id_limit() / 2000) {
    const Content* const content = object_of(drawing, id).content.get();
    if ((is_boundary(drawing, id) && content == nullptr) || !drawing.layer_of(id).visible) continue;
    const Segment& line = drawing[id];
    const Point middle = content != nullptr ? content->to_drawing(content->bounds().centre())
                                            : midpoint(line.a, line.b);
    // Both sides are tested, since a line along a fill's edge still shows.
    const Point aside = content != nullptr ? Point{} : perpendicular(line.b - line.a) / 10;
    const auto goes_on = [&](std::span<const SegmentId> run) {
      const SegmentId first = run.front();
      const Fill* const fill = fill_inside(drawing, first);
      const bool may_cover = first < id && drawing[first].layer > line.layer && fill != nullptr &&
                             object_of(drawing, first).is_opaque() &&
                             !found.contains(drawing[first].layer);
      edges_left -= may_cover ? static_cast<double>(run.size()) : 1;
      if (may_cover && fill_contains(drawing, run, middle + aside) &&
          fill_contains(drawing, run, middle - aside))
        found.insert(drawing[first].layer);
      return edges_left > 0;
    };
    if (!fills.search(drawing, {middle, middle}, goes_on)) break;
  }
  return found;
}

}  // namespace linepick::dxf
