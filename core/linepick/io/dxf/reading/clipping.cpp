#include <linepick/io/dxf/reading/clipping.hpp>

#include <algorithm>
#include <utility>

#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick::dxf {
namespace {

struct ShownPart {
  SegmentId line;
  LinePart part;
  bool continues;  // whether it carries on from the part before it, with nothing cut between
};

// Each part keeps the widths and the dash phase that it has within its whole line.
void draw_parts(const Drawing& shape, std::span<const ShownPart> parts, Importer& importer) {
  PathRuler ruler(shape);
  importer.transform = {};
  for (const ShownPart& shown : parts) {
    const auto [from, to] = shown.part;
    const TessellatedCurve* const curve = curve_at(shape, shown.line);
    // Returns the fraction of the line's length that lies before the parameter t.
    const auto share_at = [&](double t) { return curve != nullptr ? curve->share_at(t) : t; };

    FullStyle style = full_style_of(shape, shown.line);
    const Ends<double> widths = style.widths();
    style.set_widths({std::lerp(widths.a, widths.b, share_at(from.t)),
                      std::lerp(widths.a, widths.b, share_at(to.t))});
    if (const SharedDashes dashes = style.detail.dashes) {
      const double whole = curve != nullptr ? curve->length() : length(shape[shown.line]);
      style.detail.dashes =
          dashes->advanced(ruler.distance_to(shown.line) + whole * share_at(from.t));
    }

    if (!shown.continues) importer.move_to(from.point);
    importer.use_style(style);
    curve != nullptr ? importer.curve_to(part_between(*curve, from, to))
                     : importer.line_to(to.point);
  }
}

}  // namespace

// Group 71 is 0 if the clip is off. A boundary of two points is a rectangle. The record ends with
// two 3 x 4 matrices in group 40, and the first maps the boundary to the block's coordinates.
std::vector<Point> boundary_of_clip(const Record& filter) {
  std::vector<Point> corners;
  for (const Vector3 corner : filter.vectors(10)) corners.push_back(corner.xy());
  if (corners.size() < 2 || filter.integer(71, 1) == 0) return {};
  if (corners.size() == 2)
    corners = {corners[0], {corners[1].x, corners[0].y}, corners[1], {corners[0].x, corners[1].y}};

  if (const std::vector<double> numbers = filter.numbers(40); numbers.size() >= 24) {
    const auto m = std::span(numbers).last(24);
    std::ranges::transform(corners, corners.begin(),
                           Transform{{m[0], m[4]}, {m[1], m[5]}, {m[3], m[7]}});
  }
  return corners;
}

FilledShape area_within_clip(std::span<const Point> boundary, const Transform3& space) {
  const Transform to_drawing = space.xy_plane();
  FilledShape shape{{}, FillRule::even_odd};
  for (Point last = to_drawing(boundary.back()); const Point corner : boundary) {
    check_point(to_drawing(corner));
    shape.edges.push_back({{std::exchange(last, to_drawing(corner)), to_drawing(corner)}});
  }
  return shape;
}

bool draw_clipped(const std::function<void(Importer&)>& draw, Regions regions, Importer& importer) {
  const auto draw_alone = [&](Importer& alone, const Progress& /*progress*/) {
    alone.builder.properties.unit = importer.builder.properties.unit;
    alone.use_style(importer.style());
    draw(alone);
  };
  const Drawing shape = Importer::run({}, {}, draw_alone).drawing;

  std::vector<ShownPart> shown;
  PathClipper clipper(regions);
  for (const SegmentId id : shape.paint_order()) {
    for (const LinePart& part : clipper.add_span(span_of(shape, id))) {
      const bool continues =
          clipper.continues(part) && same_path(shape[shown.back().line], shape[id]);
      shown.push_back({first_segment_of_line(shape, id), part, continues});
    }
  }
  clipper.has_cut_anything() ? draw_parts(shape, shown, importer) : draw(importer);
  return clipper.has_cut_anything();
}

}  // namespace linepick::dxf
