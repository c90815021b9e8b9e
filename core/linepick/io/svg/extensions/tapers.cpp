#include <linepick/io/svg/extensions/tapers.hpp>

#include <linepick/geometry/ink/curve_ink.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick::svg {
namespace {

// A taper with more dashes than this is outlined as if it were solid, to limit the file's size.
constexpr double most_outlined_dashes = 100'000;

// Returns the outline of the area that the lines paint, with their caps, joints and dashes. Curves
// are stored as chords, and `refine` divides those where the outline needs more accuracy.
Contour contour_of(const Drawing& drawing, SegmentIds run, PathRuler& ruler) {
  const Dashes* dashes = detail_of(drawing, run.front()).dashes.get();
  if (dashes != nullptr && length_of(drawing, run) > most_outlined_dashes * dashes->pitch())
    dashes = nullptr;

  Contour contour;
  const auto add = [&](const ShapedSegment& piece) { contour.add(piece); };
  for (const SegmentId id : run) {
    auto end_shapes = end_shapes_of(drawing.view(), id);
    // A joint inside the run is outlined once, with the next line.
    if (end_shapes && end_shapes->ends.b.is_shared() &&
        (id != run.back() || end_shapes->ends.b.next_line.id == run.front()))
      end_shapes->ends.b.kind = EndKind::seam;
    const CurveSpan span = span_of(drawing, id);
    const auto path_range = dashes != nullptr ? ruler.path_range_of(id) : PathRange{};
    // A tolerance of one and a half times the chord's distance from its curve (its sag) leaves most
    // chords undivided.
    const RefinementArea everywhere{
        .centre = {},
        .radius = infinity,
        .precision = std::max(1.5 * span.sag, span.chord.style.width / 10'000)};
    refine(span, end_shapes, everywhere, [&](const ShapedSegment& piece, Interval range) {
      dashes != nullptr ? cut_into_dashes(piece, *dashes, path_range.part(range), {}, add)
                        : add(piece);
    });
  }
  return contour;
}

}  // namespace

TaperText format_taper(const Drawing& drawing, const Subpath& lines,
                       const FileCoordinateMapper& placing, PathRuler& ruler) {
  const double scale = placing.to_drawing().mean_scale();
  std::string widths;
  double broadest = 0;
  for (const SegmentId id : lines.ids) {
    if (!starts_line(drawing, id)) continue;
    const auto [at_a, at_b] = widths_of(drawing, id);
    widths += text_of({at_a / scale, at_b / scale}) + ' ';
    broadest = std::max({broadest, at_a / scale, at_b / scale});
  }
  PathData centre_line;
  centre_line.add(drawing, lines, placing);
  std::string outline = path_data_of(contour_of(drawing, lines.ids, ruler), placing.from_drawing(),
                                     broadest / 10'000);
  std::string attribute = exact_attribute(outline, widths + centre_line.exact);
  return {std::move(outline), std::move(attribute)};
}

std::optional<StatedTaper> read_taper(const Element& shape) {
  const auto data = verified_data(shape, Attribute::linepick_taper);
  if (!data) return std::nullopt;
  StatedTaper taper;
  NumberScanner scanner(*data);
  while (const auto widths = scanner.point())
    taper.widths.push_back({std::abs(widths->x), std::abs(widths->y)});
  taper.path_data = scanner.rest();
  return taper;
}

}  // namespace linepick::svg
