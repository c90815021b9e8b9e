#include "render/fills/fill_outline.hpp"

#include <linepick/model/objects/objects.hpp>

namespace linepick {
namespace {

constexpr double max_flattening_error = 0.1;  // in pixels

}  // namespace

void FillOutline::clear() {
  edges_.clear();
  bounds_ = {};
}

void FillOutline::trace(const Drawing& drawing, std::span<const SegmentId> run,
                        const PixelMapping& mapping) {
  trace(closed_edges_of(drawing, run), mapping);
}

void FillOutline::trace(std::span<const CurveSpan> edges, const PixelMapping& mapping) {
  clear();
  const double scale = mapping.largest_scale();
  for (const CurveSpan& span : edges) {
    const Edge chord{mapping.point(span.chord.a), mapping.point(span.chord.b)};
    const double sag = span.sag * scale;
    if (sag <= max_flattening_error || is_out_of_sight(chord, sag)) {
      add(chord);
    } else {
      add_part(span, mapping, {0, 1}, chord);
    }
  }
}

void FillOutline::trace(const Box& pixels) {
  clear();
  if (pixels.empty()) return;
  const auto corners = pixels.corners();
  for (std::size_t i = 0; i < corners.size(); ++i) add({corners[i], corners[(i + 1) % 4]});
}

void FillOutline::add_polygon(std::span<const Point> corners, const PixelMapping& mapping,
                              bool is_reversed) {
  Point from = mapping.point(corners.back());
  for (const Point corner : corners) {
    const Point to = mapping.point(corner);
    edges_.push_back(is_reversed ? Edge{to, from} : Edge{from, to});
    bounds_.include(from = to);
  }
}

bool FillOutline::is_out_of_sight(Edge chord, double sag) const {
  return Box::around(chord.from, chord.to).grown(sag + 1).overlap(region_).empty();
}

void FillOutline::add(Edge edge) {
  edges_.push_back(edge);
  bounds_.include(Box::around(edge.from, edge.to));
}

void FillOutline::add_part(const CurveSpan& span, const PixelMapping& mapping, Interval part,
                           Edge chord) {
  const double middle = (part.from + part.to) / 2;
  const Point place = span.at(middle);
  const Point halfway = mapping.point(place);
  // Measuring at the quarters too catches an S-shaped part, whose middle is on its chord.
  const Segment straight{chord.from, chord.to};
  double sag = distance_to_segment(straight, halfway);
  for (const double u : {(part.from + middle) / 2, (middle + part.to) / 2})
    sag = std::max(sag, distance_to_segment(straight, mapping.point(span.at(u))));

  // Rounding sets a floor under the precision that can be reached.
  const double rounding = 1e-15 * (length(place) * mapping.scale() + length(halfway));
  const bool is_flat = !(sag > std::max(max_flattening_error, rounding));
  if (is_flat || part.to - part.from < 1e-9 || is_out_of_sight(chord, 2 * sag)) return add(chord);
  add_part(span, mapping, {part.from, middle}, {chord.from, halfway});
  add_part(span, mapping, {middle, part.to}, {halfway, chord.to});
}

}  // namespace linepick
