#include "render/strokes/tessellator.hpp"

namespace linepick {
namespace {

// In pixels. Dashes that are closer together than this run into a tone.
constexpr double finest_pitch = 3;
// Of one piece. Only a line far broader than the window can have more that reach into it.
constexpr double most_dashes = 10'000;

Lens lens_on(const RenderOptions& options, const Box& region) {
  const Camera& camera = options.camera;
  return {camera.to_drawing(region.centre() / camera.pixels_per_point),
          (length(region.size()) / 2 + options.margin() + 1) * camera.pixel(),
          camera.curve_precision()};
}

// How far past a brim the line's own rectangle can go, and with the next one's make just the ink
// that is there. Up to a right angle that is a mitre, if the next line is long enough to hide the
// rest.
std::optional<double> overhang_for(const EndShape& end, double miter_limit, double least) {
  const auto& [end_edge, finish, onward] = end;
  if (finish == EndKind::butt) return 0;
  if (finish == EndKind::square) return end_edge.half_width;
  if (finish != EndKind::miter || !end.is_shared() || onward.end_edge.flare != 0)
    return std::nullopt;
  const double cosine = -dot(end_edge.outwards, onward.end_edge.outwards);
  const double sine = std::abs(cross(end_edge.outwards, onward.end_edge.outwards));
  const double overhang = end_edge.half_width * sine / (1 + cosine);
  if (cosine < 0 || miter_limit * miter_limit * (1 + cosine) <= 2 ||
      onward.length < overhang + end_edge.half_width * sine)
    return std::nullopt;
  return std::max(overhang, least);
}

// One stroke is far quicker to paint than a piece for its body and one for each end.
std::optional<Segment> as_a_rectangle(const ShapedSegment& inked, double least_overhang) {
  const auto& [ends, miter_limit] = *inked.end_shapes;
  if (ends.a.end_edge.half_width != ends.b.end_edge.half_width ||
      ends.a.end_edge.outwards != -ends.b.end_edge.outwards || inked.segment.a == inked.segment.b)
    return std::nullopt;
  Segment rectangle = inked.segment;
  rectangle.style.width = 2 * ends.a.end_edge.half_width;
  rectangle.style.cap = Cap::butt;
  rectangle.joined_a = rectangle.joined_b = false;
  for (const End end : both_ends) {
    const auto overhang = overhang_for(ends[end], miter_limit, least_overhang);
    if (!overhang) return std::nullopt;
    rectangle.at(end) = rectangle.at(end) + ends[end].end_edge.outwards * *overhang;
  }
  return rectangle;
}

}  // namespace

Tessellator::Tessellator(const RenderOptions& options, const Box& region)
    : options_(options),
      builder_(options, region),
      colors_(options.paper),
      lens_(lens_on(options, region)) {}

bool Tessellator::needs_a_profile(const DisplaySegment& line) const {
  const Segment& segment = line.span.chord;
  const double width = builder_.in_pixels(segment.style.width);
  if (line.detail->is_tapered()) return true;
  if (segment.path == 0 || is_all_round(segment.style)) return false;
  if (width > widest_fine_line) return true;
  return segment.style.join == Join::miter &&
         (line.span.ends_at(End::a) || line.span.ends_at(End::b)) &&
         width * miter_limit_of(segment.style, *line.detail) > 1.5 * widest_fine_line;
}

bool Tessellator::is_one_stroke(const DisplaySegment& line) const {
  return line.span.sag <= lens_.precision && !needs_a_profile(line) &&
         dashes_to_show(line) == nullptr;
}

Color Tessellator::color_for(const Segment& segment, double tone) const {
  const double width = builder_.in_pixels(segment.style.width);
  Color color = segment.style.color;
  if (tone < 1 && width > widest_fine_line && segment.path != 0 && color.alpha == 255) {
    // Made translucent, it would have to be painted twice.
    color = tinted(options_.paper, color, std::exchange(tone, 1));
  }
  return colors_.of(color, width, tone);
}

std::optional<StrokeInstance> Tessellator::stroke_for(const DisplaySegment& line) const {
  const Segment& segment = line.span.chord;
  return builder_.make(segment, color_for(segment, tone_of(line)), may_abut(segment));
}

bool Tessellator::are_too_fine(const Dashes& dashes) const {
  // A gap that can be seen is worth a few dashes to the pixel, but not any number.
  const bool has_a_gap_to_see = builder_.in_pixels(dashes.longest_gap()) >= finest_pitch;
  return builder_.in_pixels(dashes.pitch()) < (has_a_gap_to_see ? 0.25 : finest_pitch);
}

double Tessellator::tone_of(const DisplaySegment& line) const {
  const SharedDashes& dashes = line.detail->dashes;
  const Style& style = line.span.chord.style;
  if (!dashes || !are_too_fine(*dashes)) return 1;
  return dashes->share_inked(style.cap == Cap::butt ? 0 : style.width);
}

const Dashes* Tessellator::dashes_to_show(const DisplaySegment& line) const {
  const Dashes* const dashes = line.detail->dashes.get();
  // A ring goes round all that can be picked.
  if (dashes == nullptr || options_.rings || are_too_fine(*dashes)) return nullptr;
  const Style& style = line.span.chord.style;
  // Caps that all but close the gaps would be painted over each other many times, for nothing.
  const auto [at_a, at_b] = widths_of(style, *line.detail);
  const double width = builder_.in_pixels(std::min(at_a, at_b));
  const double gap = builder_.in_pixels(dashes->longest_gap());
  const bool are_closed = style.cap != Cap::butt &&
                          width > 8 * builder_.in_pixels(dashes->pitch()) &&
                          gap <= (style.cap == Cap::square ? width : std::sqrt(width));
  return are_closed ? nullptr : dashes;
}

Interval Tessellator::part_in_sight(const ShapedSegment& piece, bool is_of_a_curve) const {
  const Segment& segment = piece.segment;
  if (segment.a == segment.b || (is_of_a_curve && piece.end_shapes)) return {};
  const double t = project(segment, lens_.centre).t;
  const double reach = (lens_.radius + ink_reach(segment)) / length(segment);
  return {std::clamp(t - reach, 0.0, 1.0), std::clamp(t + reach, 0.0, 1.0)};
}

void Tessellator::add_ink(const ShapedSegment& inked, double tone,
                          std::vector<Primitive>& primitives) const {
  Segment segment = inked.segment;
  const auto add_plain = [&] {
    if (const auto stroke = builder_.make(segment, color_for(segment, tone), may_abut(segment)))
      primitives.push_back({*stroke});
  };
  const auto add_pieces = [&](const Ink& ink) {
    const Color color = color_for(segment, tone);
    for (const ConvexPiece& piece : ink) {
      if (const auto primitive = builder_.make(piece, color)) primitives.push_back(*primitive);
    }
  };
  if (!inked.end_shapes) return add_plain();

  const auto& [ends, miter_limit] = *inked.end_shapes;
  const double thinnest = 2 * std::min(ends.a.end_edge.half_width, ends.b.end_edge.half_width);
  segment.style.width = 2 * std::max(ends.a.end_edge.half_width, ends.b.end_edge.half_width);
  if (builder_.in_pixels(segment.style.width) > widest_fine_line) {
    if (const auto rectangle =
            as_a_rectangle(inked, builder_.seam_overlap() * options_.camera.pixel())) {
      segment = *rectangle;
      return add_plain();
    }
    add_pieces(Ink(inked));
    // However thin it gets, it stays a pixel wide.
    segment.style.width = std::max(thinnest, options_.camera.pixel() / 100);
    if (builder_.in_pixels(thinnest) < 1) add_plain();
    return;
  }
  segment.style.width = (thinnest + segment.style.width) / 2;
  if (segment.style.width == 0 && !options_.rings) return;
  add_plain();
  // Of a fine line's joints, only a long mitre shows.
  if (builder_.in_pixels(reach_of(segment, *inked.end_shapes)) <= 0.75 * widest_fine_line) return;
  for (const End end : both_ends) {
    if (ends[end].finish == EndKind::miter)
      add_pieces(Ink(segment.at(end), ends[end], miter_limit));
  }
}

void Tessellator::tessellate(const DisplaySegment& line, PathContext& context,
                             std::vector<Primitive>& primitives) const {
  const Segment& chord = line.span.chord;
  const double limit =
      chord.style.join == Join::miter ? miter_limit_of(chord.style, *line.detail) : 1;
  if (distance_to_segment(chord, lens_.centre) >
      lens_.radius + ink_reach(chord) * limit + line.span.sag)
    return;

  const double tone = tone_of(line);
  const Dashes* const dashes = dashes_to_show(line);
  const auto course = dashes != nullptr ? context.course_of(line) : Course{};
  auto end_shapes = needs_a_profile(line) ? context.end_shapes_of(line) : std::nullopt;
  // A dash may end just past a joint.
  if (end_shapes && dashes != nullptr)
    end_shapes->ends.a.onward.length = end_shapes->ends.b.onward.length = 0;
  // Dots with butt caps have no ink. A line of nothing else would vanish, so they are ticks across
  // it.
  const bool has_ticks =
      dashes != nullptr && dashes->has_only_dots() && chord.style.cap == Cap::butt;
  const auto add = [&](const ShapedSegment& inked) {
    if (!has_ticks || !inked.end_shapes) return add_ink(inked, tone, primitives);
    const Point aside = inked.end_shapes->ends.a.end_edge.aside();
    const Point place = inked.segment.a;
    add_ink({{place - aside, place + aside, {0, Cap::round, chord.style.color}}}, tone, primitives);
  };
  const auto add_dashes = [&](const ShapedSegment& piece, Interval shares) {
    if (dashes == nullptr) return add(piece);
    const Interval part = part_in_sight(piece, line.span.is_curved());
    if (length(piece.segment) * (part.to - part.from) > most_dashes * dashes->pitch())
      return add(piece);
    cut_into_dashes(piece, *dashes, course.part(shares), part, std::cref(add));
  };
  refine(line.span, end_shapes, lens_, std::cref(add_dashes));
}

}  // namespace linepick
