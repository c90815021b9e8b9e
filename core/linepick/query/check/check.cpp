#include <linepick/query/check/check.hpp>

#include <algorithm>
#include <bit>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/check/doubled_lines.hpp>
#include <linepick/query/check/loose_ends.hpp>

namespace linepick {
namespace {

void add_gaps(Findings& findings, std::vector<Finding> gaps, const Drawing& drawing) {
  std::erase_if(
      gaps, [&](const Finding& one) { return one.size() <= rounding_error_of(drawing[one.id]); });
  for (const Fault fault : {Fault::gap, Fault::near_miss}) findings.reserve(fault, gaps.size());
  // A gap is found from both sides, and again for each copy of a line. Sorting brings these repeats
  // together. The `id` of each entry of `order` is an index into `gaps`.
  const auto order = detail::sorted_indices(
      gaps, [](const Finding& one) { return std::min(one.from.x, one.to.x); },
      [](const Finding& one) { return std::tuple{ends_of(one), one.fault, one.id}; });
  for (std::size_t i = 0; i < order.size(); ++i) {
    __builtin_prefetch(&gaps[order[std::min(i + 16, order.size() - 1)].id]);
    const Finding& one = gaps[order[i].id];
    if (i == 0 || ends_of(one) != ends_of(gaps[order[i - 1].id])) findings.add(one);
  }
}

// Ends at the same point are listed once, in order of x and then y.
void add_open_ends(Findings& findings, std::span<const SegmentEnd> ends, const Drawing& drawing) {
  const auto point_of = [&](SegmentEnd end) { return drawing[end.id].at(end.end); };
  const auto order = detail::sorted_indices(
      ends, [&](SegmentEnd end) { return point_of(end).x; },
      [&](SegmentEnd end) { return std::tuple{point_of(end).x, point_of(end).y, end.id}; });
  findings.reserve(Fault::open_end, ends.size());
  std::optional<Point> last;
  for (std::size_t i = 0; i < order.size(); ++i) {
    __builtin_prefetch(&ends[order[std::min(i + 32, order.size() - 1)].id]);
    __builtin_prefetch(&drawing[ends[order[std::min(i + 16, order.size() - 1)].id].id]);
    const SegmentEnd end = ends[order[i].id];
    const Point point = point_of(end);
    if (last != point) findings.add({Fault::open_end, end.id, no_segment, point, point});
    last = point;
  }
}

// The finding shows only the chord in the middle of the shared part. The whole part's range and
// length are recorded beside it.
void add_doubled_curve(Findings& findings, Fault fault, const DoubledLine& one,
                       const Drawing& drawing) {
  const Interval part = one.where.part;
  const TessellatedCurve& curve = *curve_at(drawing, one.id);
  const auto chords = segments_of_line(drawing, one.id);
  double shared = 0;
  for (std::uint32_t index = curve.index_at(part.from); index <= curve.index_at(part.to); ++index)
    shared += span_of(drawing, chords[index]).within(part).length();
  const SegmentId middle = chords[curve.index_at((part.from + part.to) / 2)];
  const Segment shown = span_of(drawing, middle).within(part).chord;
  findings.add({fault, middle, one.keeper, shown.a, shown.b}, {part, shared});
}

// Reports, for each line, the longest part that it shares with a line of its own pen, and the
// longest with a line of another. A pen is a layer and a colour.
void add_doubled_lines(Findings& findings, std::vector<DoubledLine> doubled,
                       const Drawing& drawing) {
  std::ranges::sort(doubled, {}, [&](const DoubledLine& one) {
    const double longest_first = one.where.part.from - one.where.part.to;
    return std::tuple{paint_key(drawing[one.id], one.id), one.in_one_pen, longest_first,
                      one.keeper};
  });
  const auto repeats = std::ranges::unique(
      doubled, {}, [](const DoubledLine& one) { return std::pair{one.id, one.in_one_pen}; });
  for (const DoubledLine& one : std::span(doubled.begin(), repeats.begin())) {
    const auto [from, to] = one.where.part;
    const Segment& line = drawing[one.id];
    const Fault fault = one.in_one_pen ? Fault::duplicate : Fault::overlap;
    if (curve_at(drawing, one.id) != nullptr) {
      add_doubled_curve(findings, fault, one, drawing);
    } else {
      findings.add(
          {fault, one.id, one.keeper, lerp(line.a, line.b, from), lerp(line.a, line.b, to)});
    }
  }
}

// Each path that leaves the page is listed once, at the vertex that is farthest off the page.
void add_off_page(Findings& findings, const Drawing& drawing, std::span<const SegmentId> visible) {
  const auto& page = drawing.properties().page;
  if (!page) return;
  const Box box = page_with_margin(*page);
  for_each_path(drawing, visible, [&](std::span<const SegmentId> path) {
    Finding worst{Fault::off_page};
    double farthest = 0;
    for (const SegmentId id : path) {
      for (const Point end : {drawing[id].a, drawing[id].b}) {
        const double out =
            std::max({box.min.x - end.x, end.x - box.max.x, box.min.y - end.y, end.y - box.max.y});
        if (out <= farthest) continue;
        farthest = out;
        worst = {Fault::off_page, id, no_segment, end, end};
      }
    }
    if (farthest > 0) findings.add(worst);
  });
}

void add_stale_dimensions(Findings& findings, const Drawing& drawing) {
  for (const SegmentId frame : frames_among(drawing, drawing.paint_order())) {
    const Content& content = *content_of(drawing, frame);
    if (content.dimension() == nullptr || !content.dimension()->is_stale) continue;
    const Point middle = content.to_drawing(content.bounds().centre());
    if (drawing.layer_of(frame).visible)
      findings.add({Fault::stale_dimension, frame, no_segment, middle, middle});
  }
}

}  // namespace

bool is_dot(const Drawing& drawing, SegmentId id) {
  const Segment& dot = drawing[id];
  if (dot.cap(End::a) == Cap::butt && dot.cap(End::b) == Cap::butt) return false;
  // Without round joins, a segment of no length shows only if its whole path has no length.
  // Otherwise its end shapes have no width.
  if (const auto end_shapes =
          dot.style.join != Join::round ? end_shapes_of(drawing.view(), id) : std::nullopt)
    return dot.style.cap != Cap::butt && end_shapes->ends.a.end_edge.half_width > 0;
  // A neighbour in the path hides the dot if it has the same layer and colour, and is at least as
  // wide. Of several equal dots in a row, only the first counts.
  return std::ranges::none_of(std::array{End::a, End::b}, [&](End end) {
    const SegmentId next = neighbour(drawing, id, end);
    if (next == no_segment || !same_pen(drawing, dot, drawing[next])) return false;
    const bool wins_a_tie = length(drawing[next]) > 0 || drawing[next].order < dot.order;
    return rounded_width(drawing[next]) > rounded_width(dot) ||
           (rounded_width(drawing[next]) == rounded_width(dot) && wins_a_tie);
  });
}

// Joining two lines replaces their caps with a joint, which is as wide as the wider line and lacks
// the corners of square caps. So lines that are wider than `gap` and lack round caps must have
// equal widths, and a line whose corners stick out by more than `gap` is never joined. Nor are
// lines with SVG markers, or the doors and windows (*portals*) of a tabletop game's map.
JoinKeyOf ink_join_key(double gap) {
  return [gap](const Drawing& drawing, SegmentId id) -> JoinKey {
    const Segment& line = drawing[id];
    const Decoration decoration = decoration_of(drawing, id);
    const Style& style = line.style;
    const double corner = ink_reach(line) - style.width / 2;
    if (corner > gap || decoration.has_markers || is_a_portal(drawing, id)) return std::nullopt;
    const bool any_width = style.cap == Cap::round || style.width <= gap;
    return std::tuple{std::bit_cast<std::uint32_t>(style.color), style.cap,
                      any_width ? 0 : rounded_width(line), decoration.dashes};
  };
}

void add_unjoined(Findings& findings, const Drawing& drawing, double gap) {
  for (const auto [one, other, place] :
       find_touches(drawing, drawing.visible_ids(), ink_join_key(gap)))
    findings.add({Fault::unjoined, one, other, place, place});
}

Findings check(const Document& document, double gap, const Progress& progress) {
  const Drawing& drawing = document.drawing();
  const std::vector<SegmentId> ids = document.index().ids_in_spatial_order();
  const CheckDistances distances{gap};
  Findings findings;
  LooseEnds loose = find_loose_ends(document, ids, distances, stage(progress, 0, 0.6));
  add_gaps(findings, std::move(loose.gaps), drawing);
  add_open_ends(findings, loose.open, drawing);
  add_doubled_lines(
      findings, find_doubled_lines(document, ids, distances, Pens::any, stage(progress, 0.6, 1)),
      drawing);
  const std::vector<SegmentId> visible = drawing.visible_ids();
  for (const SegmentId id : visible) {
    const Segment& line = drawing[id];
    if (length(line) == 0 && curve_at(drawing, id) == nullptr)
      findings.add(
          {is_dot(drawing, id) ? Fault::dot : Fault::zero_length, id, no_segment, line.a, line.a});
  }
  add_off_page(findings, drawing, visible);
  add_stale_dimensions(findings, drawing);
  return findings;
}

}  // namespace linepick
