#include <linepick/io/svg/writing/markers.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick::svg {
namespace {

// How far a number in a marker's path may be rounded, in stroke widths.
constexpr double path_precision = 1e-5;
// A checksum and an RGBA colour are each written as this many hex digits.
constexpr std::size_t hex_digits = 8;

// Returns the last `length` of a line, moved so that the line ends at the origin. That end has the
// given shape, and the other is cut off square.
ShapedSegment build_stub(const EndShape& end, double length, double miter_limit) {
  const EndEdge& edge = end.end_edge;
  const EndEdge cut{.outwards = -edge.outwards,
                    .half_width = std::max(edge.half_width - edge.taper_slope * length, 0.0)};
  return {.segment = {.a = cut.outwards * length, .b = Point{}},
          .end_shapes = EndShapes{.ends = {EndShape{cut}, end}, .miter_limit = miter_limit}};
}

}  // namespace

std::string MarkerTable::add(const EndMarker& marker, End end, bool is_mirrored) {
  if (marker.joint) return add_joint(marker, end, is_mirrored);
  if (marker.cap == Cap::butt) return "";
  const Color color = marker.color;
  return define(
      fmt::format("{}-{}{:02x}", name_of(marker.cap), hex_of(color).substr(1), color.alpha),
      marker.cap == Cap::round ? R"(circle r=".5")" : R"(path d="M-.5-.5h1v1h-1Z")", color);
}

// The marker draws the joint and, where the overlap cannot be seen, a little of both lines. Edges
// that only touch would show a faint crack, from antialiasing.
std::string MarkerTable::add_joint(const EndMarker& marker, End end, bool is_mirrored) {
  const EndShape& joint = *marker.joint;
  const Color color = marker.color;
  const Segment& own = drawing_[marker.id];
  const double limit = full_style_of(drawing_, marker.id).miter_limit();
  const bool may_overlap = color.alpha == 255 && !detail_of(drawing_, marker.id).dashes;
  const auto overlap = [&](const Segment& line) {
    return may_overlap ? std::min(length(line), own.style.width) / 2 : 0;
  };
  Contour contour;
  contour.add(build_stub(joint, overlap(own), limit));
  // The first stub has drawn the joint, so the second adds nothing at its end (`EndKind::seam`).
  if (const SegmentId other = joint.next_line.id;
      other != no_segment && drawing_[other].style.color == own.style.color)
    contour.add(
        build_stub({joint.next_line.end_edge, EndKind::seam}, overlap(drawing_[other]), limit));

  // A marker's x runs along the path, and its unit is the stroke's width. That is not 0, since a
  // line of no width has no joint to draw.
  const Point ahead =
      (end == End::a ? -joint.end_edge.outwards : joint.end_edge.outwards) / own.style.width;
  const double side = is_mirrored ? -1 : 1;
  const Transform to_marker{.x_axis = {ahead.x, -ahead.y * side},
                            .y_axis = {ahead.y, ahead.x * side}};
  const std::string data = path_data_of(std::move(contour), to_marker, path_precision);
  if (data.empty()) return "";
  // Two markers with one id would be taken for equal. One 32-bit checksum makes that likely in a
  // drawing of 100,000 joints, so the id has two.
  const std::string paint = fmt::format("{}{}", hex_of(color), color.alpha);
  return define(fmt::format("joint-{}{}", checksum_of(data), checksum_of(paint + data)),
                fmt::format(R"(path d="{}")", data), color);
}

// The style is stated in full, so that nothing comes from the root or from a style sheet.
std::string MarkerTable::define(const std::string& id, std::string_view shape, Color color) {
  elements_by_id_[id] =
      fmt::format(R"(<marker id="{}" orient="auto" overflow="visible"><{} opacity="{:.3g}" )"
                  R"(style="fill:{};fill-opacity:1;fill-rule:nonzero;stroke:none"/></marker>)",
                  id, shape, color.alpha / 255.0, hex_of(color));
  return url_of(id);
}

// An id is `joint-` and two checksums, or a cap's name, `-` and an RGBA colour.
bool is_our_marker(std::string_view id) {
  std::string_view digits = id;
  const std::string_view kind = take_until(digits, '-');
  return kind == "joint" ? digits.size() == 2 * hex_digits
                         : cap_named(kind) && digits.size() == hex_digits;
}

}  // namespace linepick::svg
