#include "render/strokes/tessellator.hpp"

#include <algorithm>
#include <cmath>

namespace linepick {
namespace {

// Dashes that repeat at fewer pixels than this cannot be told apart.
constexpr double min_dash_pitch = 3;
// A piece with more dashes than this in sight is drawn solid. Only a line that is far wider than
// the window can have so many.
constexpr double max_dashes_per_piece = 10'000;
// A thin line's mitre is drawn only if its tip is more than this many pixels from the centre line.
constexpr double max_unseen_miter_reach = 0.75 * max_thin_width;

// Returns the circle round the region, within which curves must be flattened accurately.
RefinementArea refinement_area_around(const RenderOptions& options, const Box& region,
                                      const PixelMapping& mapping) {
  const Transform from_pixels = mapping.inverse().value_or(Transform{});
  return {from_pixels(region.centre()),
          (length(region.size()) / 2 + options.margin() + 1) * from_pixels.largest_scale(),
          options.camera.curve_precision() / options.camera.pixel() / mapping.largest_scale()};
}

// Returns how far to lengthen a segment's rectangle so that it draws this end, or nothing if no
// length would. Butt and square caps are simple. Two lengthened rectangles also form a mitre, if
// the turn is at most a right angle and the neighbour is long enough to hide the inner corner. A
// join is lengthened by at least `min_join_extension`, so that no crack shows.
std::optional<double> end_extension(const EndShape& end, double miter_limit,
                                    double min_join_extension) {
  const auto& [edge, kind, neighbour] = end;
  if (kind == EndKind::butt) return 0;
  if (kind == EndKind::square) return edge.half_width;
  if (kind != EndKind::miter || !end.is_shared() || neighbour.end_edge.taper_slope != 0)
    return std::nullopt;
  // The cosine and sine are those of the path's turn. The extension is the half width times the
  // tangent of half that angle.
  const double cosine = -dot(edge.outwards, neighbour.end_edge.outwards);
  const double sine = std::abs(cross(edge.outwards, neighbour.end_edge.outwards));
  const double extension = edge.half_width * sine / (1 + cosine);
  // The square of the mitre ratio is 2 / (1 + cosine), and must be below that of the limit.
  const bool exceeds_limit = miter_limit * miter_limit * (1 + cosine) <= 2;
  const bool inner_corner_shows = neighbour.length < extension + edge.half_width * sine;
  if (cosine < 0 || exceeds_limit || inner_corner_shows) return std::nullopt;
  return std::max(extension, min_join_extension);
}

// Returns a segment with butt caps that draws the piece and both its ends, if there is one. It is
// far quicker to draw than a clipped primitive for the body and another for each end.
std::optional<Segment> as_rectangle(const ShapedSegment& piece, double min_join_extension) {
  const auto& [ends, miter_limit] = *piece.end_shapes;
  const bool is_tapered = ends.a.end_edge.half_width != ends.b.end_edge.half_width;
  const bool ends_are_parallel = ends.a.end_edge.outwards == -ends.b.end_edge.outwards;
  if (is_tapered || !ends_are_parallel || piece.segment.a == piece.segment.b) return std::nullopt;
  Segment rectangle = piece.segment;
  rectangle.style.width = 2 * ends.a.end_edge.half_width;
  rectangle.style.cap = Cap::butt;
  rectangle.joined_a = rectangle.joined_b = false;
  for (const End end : both_ends) {
    const auto extension = end_extension(ends[end], miter_limit, min_join_extension);
    if (!extension) return std::nullopt;
    rectangle.at(end) = rectangle.at(end) + ends[end].end_edge.outwards * *extension;
  }
  return rectangle;
}

}  // namespace

Tessellator::Tessellator(const RenderOptions& options, const Box& region,
                         const PixelMapping& mapping)
    : options_(options),
      builder_(options, region, mapping),
      colors_(options.paper),
      refinement_area_(refinement_area_around(options, region, mapping)) {}

bool Tessellator::needs_end_shapes(const DisplaySegment& item) const {
  const Segment& segment = item.span.chord;
  const double width = builder_.in_pixels(segment.style.width);
  if (item.detail->is_tapered()) return true;
  if (segment.path == 0 || is_all_round(segment.style)) return false;
  if (width > max_thin_width) return true;
  // The only join of a thin line that can be seen is a long mitre.
  return segment.style.join == Join::miter &&
         (item.span.ends_at(End::a) || item.span.ends_at(End::b)) &&
         width * miter_limit_of(segment.style, *item.detail) > 2 * max_unseen_miter_reach;
}

bool Tessellator::is_single_stroke(const DisplaySegment& item) const {
  return item.span.sag <= refinement_area_.precision && !needs_end_shapes(item) &&
         visible_dashes(item) == nullptr;
}

std::optional<StrokeInstance> Tessellator::build_single_stroke(const DisplaySegment& item) const {
  return build_stroke(item.span.chord, ink_density(item));
}

Color Tessellator::display_color(const Segment& segment, double density) const {
  const double width = builder_.in_pixels(segment.style.width);
  Color color = segment.style.color;
  if (density < 1 && width > max_thin_width && segment.path != 0 && color.alpha == 255) {
    // Lowering the alpha would make this a translucent path, which takes two passes to draw.
    color = blend_with_paper(options_.paper, color, density);
    density = 1;
  }
  return (keeps_true_colors_ ? true_colors_ : colors_).of(color, width, density);
}

std::optional<StrokeInstance> Tessellator::build_stroke(const Segment& segment,
                                                        double density) const {
  // Both a distance field and a translucent path keep only one primitive's value at each pixel, so
  // their segments must overlap at the joins.
  const bool may_abut = !options_.distance_field && !is_in_translucent_path(segment);
  return builder_.build(segment, display_color(segment, density), may_abut);
}

bool Tessellator::are_too_fine(const Dashes& dashes) const {
  // A pattern with one visible gap is worth drawing, at up to four dashes to the pixel.
  const bool has_visible_gap = builder_.in_pixels(dashes.longest_gap()) >= min_dash_pitch;
  return builder_.in_pixels(dashes.pitch()) < (has_visible_gap ? 0.25 : min_dash_pitch);
}

double Tessellator::ink_density(const DisplaySegment& item) const {
  const SharedDashes& dashes = item.detail->dashes;
  const Style& style = item.span.chord.style;
  if (!dashes || !are_too_fine(*dashes)) return 1;
  return dashes->inked_fraction(style.cap == Cap::butt ? 0 : style.width);
}

const Dashes* Tessellator::visible_dashes(const DisplaySegment& item) const {
  const Dashes* const dashes = item.detail->dashes.get();
  // A highlight surrounds all that can be picked, which includes the gaps.
  if (dashes == nullptr || options_.distance_field || are_too_fine(*dashes)) return nullptr;
  // Where wide caps close the gaps, the dashes would be drawn over each other many times, only to
  // look solid. Between round caps, a gap of sqrt(width) leaves a notch that is only a quarter of a
  // pixel deep.
  const Style& style = item.span.chord.style;
  const auto [at_a, at_b] = widths_of(style, *item.detail);
  const double width = builder_.in_pixels(std::min(at_a, at_b));
  const double gap = builder_.in_pixels(dashes->longest_gap());
  const bool caps_close_gaps = style.cap != Cap::butt &&
                               width > 8 * builder_.in_pixels(dashes->pitch()) &&
                               gap <= (style.cap == Cap::square ? width : std::sqrt(width));
  return caps_close_gaps ? nullptr : dashes;
}

Interval Tessellator::visible_range(const ShapedSegment& piece, bool is_of_curve) const {
  constexpr Interval whole{};
  const Segment& segment = piece.segment;
  // The dashes of a curve may end aslant to the piece, so the projection below could miss some.
  if (segment.a == segment.b || (is_of_curve && piece.end_shapes)) return whole;
  const double t = project(segment, refinement_area_.centre).t;
  const double reach = (refinement_area_.radius + ink_reach(segment)) / length(segment);
  return {std::clamp(t - reach, 0.0, 1.0), std::clamp(t + reach, 0.0, 1.0)};
}

void Tessellator::add_ink(const ShapedSegment& piece, double density,
                          std::vector<Primitive>& primitives) const {
  const auto add_stroke = [&](const Segment& simple) {
    if (const auto stroke = build_stroke(simple, density)) primitives.push_back({*stroke});
  };
  if (!piece.end_shapes) return add_stroke(piece.segment);

  Segment segment = piece.segment;
  const auto add_convex_pieces = [&](const Ink& ink) {
    const Color color = display_color(segment, density);
    for (const ConvexPiece& convex : ink) {
      if (const auto primitive = builder_.build(convex, color)) primitives.push_back(*primitive);
    }
  };
  const auto& [ends, miter_limit] = *piece.end_shapes;
  const double pixel = 1 / builder_.in_pixels(1);
  const double thinnest = 2 * std::min(ends.a.end_edge.half_width, ends.b.end_edge.half_width);
  const double widest = 2 * std::max(ends.a.end_edge.half_width, ends.b.end_edge.half_width);
  if (builder_.in_pixels(widest) > max_thin_width) {
    if (const auto rectangle = as_rectangle(piece, builder_.seam_overlap() * pixel))
      return add_stroke(*rectangle);
    segment.style.width = widest;
    add_convex_pieces(Ink(piece));
    // A stroke along the centre line keeps the narrow end of a taper a pixel wide. Its width stays
    // above 0, which would mean a hairline at full strength.
    segment.style.width = std::max(thinnest, pixel / 100);
    if (builder_.in_pixels(thinnest) < 1) add_stroke(segment);
    return;
  }

  // A thin line is one stroke of its mean width, with any mitres that are long enough to see.
  segment.style.width = (thinnest + widest) / 2;
  if (segment.style.width == 0 && !options_.distance_field) return;
  add_stroke(segment);
  if (builder_.in_pixels(reach_of(segment, *piece.end_shapes)) <= max_unseen_miter_reach) return;
  for (const End end : both_ends) {
    if (ends[end].kind == EndKind::miter)
      add_convex_pieces(Ink(segment.at(end), ends[end], miter_limit));
  }
}

[[gnu::noinline]] void Tessellator::tessellate(const DisplaySegment& item, PathContext& context,
                                               std::vector<Primitive>& primitives) const {
  const Segment& chord = item.span.chord;
  const double miter_limit =
      chord.style.join == Join::miter ? miter_limit_of(chord.style, *item.detail) : 1;
  const bool is_out_of_sight =
      distance_to_segment(chord, refinement_area_.centre) >
      refinement_area_.radius + ink_reach(chord) * miter_limit + item.span.sag;
  if (is_out_of_sight) return;

  const double density = ink_density(item);
  const Dashes* const dashes = visible_dashes(item);
  const auto path_range = dashes != nullptr ? context.path_range_of(item) : PathRange{};
  auto end_shapes = needs_end_shapes(item) ? context.end_shapes_of(item) : std::nullopt;
  // A dash may end just past a join, so the neighbours cannot be relied on to hide an overlap.
  // Giving them a length of 0 tells `end_extension` so.
  if (end_shapes && dashes != nullptr)
    end_shapes->ends.a.next_line.length = end_shapes->ends.b.next_line.length = 0;
  // Dots with butt caps have no ink, so a line of nothing else would vanish. Each is drawn as a
  // hairline across the line instead.
  const bool has_ticks =
      dashes != nullptr && dashes->has_only_dots() && chord.style.cap == Cap::butt;

  const auto add_solid = [&](const ShapedSegment& piece) {
    if (!has_ticks || !piece.end_shapes) return add_ink(piece, density, primitives);
    const Point across = piece.end_shapes->ends.a.end_edge.to_corner();
    const Point centre = piece.segment.a;
    const Style hairline{0, Cap::round, chord.style.color};
    add_ink({{centre - across, centre + across, hairline}}, density, primitives);
  };
  const auto add_straight = [&](const ShapedSegment& piece, Interval range_of_chord) {
    if (dashes == nullptr) return add_solid(piece);
    const Interval visible = visible_range(piece, item.span.is_curved());
    const double visible_length = length(piece.segment) * (visible.to - visible.from);
    if (visible_length > max_dashes_per_piece * dashes->pitch()) return add_solid(piece);
    cut_into_dashes(piece, *dashes, path_range.part(range_of_chord), visible, std::cref(add_solid));
  };
  refine(item.span, end_shapes, refinement_area_, std::cref(add_straight));
}

}  // namespace linepick
