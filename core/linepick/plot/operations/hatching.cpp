#include <linepick/plot/operations/hatching.hpp>

#include <map>
#include <utility>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/edit/regions/fill_runs.hpp>
#include <linepick/geometry/curves/root.hpp>
#include <linepick/geometry/regions/rings.hpp>
#include <linepick/geometry/regions/scanlines.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

// Parallel lines across the whole plane. They lie half a pitch off the origin, so that they seldom
// run along an edge that was drawn on a grid.
struct HatchLines {
  Point along;
  double pitch;

  // Returns the point's position across the hatch lines, in pitches. It is a whole number on each.
  double height_of(Point point) const { return cross(along, point) / pitch - 0.5; }

  // Visits each span of the ring, which is a closed outline, with the index of its line in the
  // chain and the hatch lines that it crosses. Each span is taken to start where the last one
  // ended, so that a gap left by rounding cannot lose a crossing.
  template <class Visit>
  void for_each_span(const Chain& ring, Visit visit) const {
    double height = height_of(ring.back().segment.b);
    for (std::size_t line = 0; line < ring.size(); ++line) {
      for (std::uint32_t index = 0; index < ring[line].segment_count(); ++index) {
        const CurveSpan span = ring[line].span(index);
        const double next = height_of(span.chord.b);
        visit(span, line, CrossedScanlines(std::exchange(height, next), next, IncludedEnd::upper));
      }
    }
  }

  // Returns where the exact curve, and not its chord, crosses the hatch line at that height.
  PointOnLine find_crossing(const CurveSpan& span, double height) const {
    const auto above = [&](double u) { return height_of(span.at(u)) - height; };
    const double nearer_end = std::abs(above(0)) < std::abs(above(1)) ? 0 : 1;
    const double u = root_between(0, 1, above).value_or(nearer_end);
    return {span.t_at(u), span.at(u)};
  }
};

// Makes the zigzag strokes that fill one shape.
class ShapeHatcher {
 public:
  ShapeHatcher(std::span<const Chain> rings, FillRule rule, const HatchLines& lines, Unit unit,
               ProgressCounter& counter)
      : unit_(unit), counter_(counter) {
    ScanlineFill fill;
    for (const Chain& ring : rings) add_crossings(ring, lines, fill);
    fill.for_each_interval([&](const ScanCrossing& from, const ScanCrossing& to, int winding) {
      if (is_filled(winding, rule)) add_interval(from.index, to.index);
      return true;
    });
  }

  std::vector<Chain> strokes() && {
    std::vector<Chain> all;
    for (const std::size_t first : interval_starts_) {
      if (crossings_[first].is_drawn) continue;
      const std::size_t other = crossings_[first].across;
      crossings_[first].is_drawn = crossings_[other].is_drawn = true;
      // The first interval is drawn towards an end from which the stroke can continue, if it has
      // one.
      Chain stroke = stroke_from(find_connector(other) ? first : other);
      if (!stroke.empty()) all.push_back(std::move(stroke));
    }
    return all;
  }

 private:
  // A point at which a hatch line crosses a ring.
  struct HatchCrossing {
    const Chain* ring;
    std::size_t line;  // its index in the ring
    PointOnLine place;
    double height;
    std::size_t before = 0;  // the neighbouring crossings round the ring
    std::size_t after = 0;
    std::size_t across = 0;  // the crossing at the other end of its interval
    bool is_drawn = false;
  };
  // A move along the ring to a neighbouring crossing.
  struct Connector {
    std::size_t to;
    bool is_forwards;
  };

  // By the nonzero rule, both sides of a crossing may be filled. The interval then runs on through
  // it, and no stroke may turn there.
  void add_interval(std::size_t from, std::size_t to) {
    if (!interval_starts_.empty() && crossings_[interval_starts_.back()].across == from) {
      crossings_[from].is_drawn = true;
    } else {
      interval_starts_.push_back(from);
    }
    crossings_[interval_starts_.back()].across = to;
    crossings_[to].across = interval_starts_.back();
  }

  void add_crossings(const Chain& ring, const HatchLines& lines, ScanlineFill& fill) {
    const std::size_t first = crossings_.size();
    lines.for_each_span(
        ring, [&](const CurveSpan& span, std::size_t line, const CrossedScanlines& crossed) {
          crossed.for_each([&](double height) {
            const PointOnLine place = lines.find_crossing(span, height);
            crossings_.push_back({&ring, line, place, height});
            fill.add_crossing({height, dot(place.point, lines.along)}, crossed.direction());
            counter_.add();
          });
        });
    for (std::size_t i = first; i < crossings_.size(); ++i) {
      crossings_[i].after = i + 1 < crossings_.size() ? i + 1 : first;
      crossings_[crossings_[i].after].before = i;
    }
  }

  // Returns the move to a neighbouring crossing that is not drawn yet: the higher, if there are
  // two.
  std::optional<Connector> find_connector(std::size_t exit) const {
    // A stroke along a dashed outline would fill its gaps.
    if ((*crossings_[exit].ring)[crossings_[exit].line].stroke.dashes) return std::nullopt;
    const Connector back{crossings_[exit].before, false};
    const Connector on{crossings_[exit].after, true};
    const bool back_first = crossings_[back.to].height > crossings_[on.to].height;
    for (const Connector connector : {back_first ? back : on, back_first ? on : back}) {
      if (!crossings_[connector.to].is_drawn) return connector;
    }
    return std::nullopt;
  }

  // Draws the interval that starts at this crossing, follows the ring to another, and so on until
  // no neighbouring interval is left.
  Chain stroke_from(std::size_t entry) {
    Chain stroke;
    for (;;) {
      counter_.add(2);
      const std::size_t exit = crossings_[entry].across;
      crossings_[entry].is_drawn = crossings_[exit].is_drawn = true;
      append({no_segment, {crossings_[entry].place.point, crossings_[exit].place.point}}, stroke);
      const auto connector = find_connector(exit);
      if (!connector) return stroke;
      Chain edge = ring_after(connector->is_forwards ? exit : connector->to);
      if (!connector->is_forwards) reverse(edge, unit_);
      for (Line& line : edge) append(std::move(line), stroke);
      entry = connector->to;
    }
  }

  // Returns the part of the ring from this crossing to the next.
  Chain ring_after(std::size_t crossing) const {
    const HatchCrossing& from = crossings_[crossing];
    const HatchCrossing& to = crossings_[from.after];
    const Chain& ring = *from.ring;
    const std::size_t last = to.line + (from.after <= crossing ? ring.size() : 0);
    Chain edge;
    for (std::size_t i = from.line; i <= last; ++i) {
      const Line& line = ring[i % ring.size()];
      const PointOnLine start = i == from.line ? from.place : PointOnLine{0, line.segment.a};
      const PointOnLine end = i == last ? to.place : PointOnLine{1, line.segment.b};
      if (end.t > start.t) edge.push_back(part_between(line, start, end, unit_));
    }
    return edge;
  }

  // The paths of an outline may miss each other by rounding, but a stroke must have no gaps.
  void append(Line line, Chain& stroke) const {
    if (!stroke.empty() && stroke.back().segment.b != line.segment.a)
      line = with_ends(line, stroke.back().segment.b, line.segment.b, unit_);
    if (line.has_length()) stroke.push_back(std::move(line));
  }

  Unit unit_;
  ProgressCounter& counter_;
  std::vector<HatchCrossing> crossings_;      // ring by ring, in order round each
  std::vector<std::size_t> interval_starts_;  // line by line, in order along each
};

struct HatchedShape {
  std::vector<Chain> rings{};
  FillRule rule = FillRule::even_odd;
  const Clip* clip = nullptr;
  Style style{};         // of the hatch lines
  IndexRange topmost{};  // the path that they are painted just above
};

std::vector<HatchedShape> shapes_of_outlines(const Drawing& drawing,
                                             std::vector<ConnectedPaths> outlines) {
  const double tolerance = rounding_tolerance(drawing);
  std::map<PenKey, std::vector<ConnectedPaths*>> pens;
  for (ConnectedPaths& outline : outlines) {
    if (outline.is_closed())
      pens[pen_of(drawing, outline.chain.front().segment)].push_back(&outline);
  }
  std::vector<HatchedShape> shapes;
  for (const auto& [pen, closed] : pens) {
    std::vector<const Chain*> rings(closed.size());
    std::ranges::transform(closed, rings.begin(), [](const auto* one) { return &one->chain; });
    for (const std::vector<std::size_t>& group :
         group_with_holes(find_nesting(list_outlines(rings), tolerance))) {
      const Style outer = rings[group.front()]->front().segment.style;
      HatchedShape shape{.style = {.width = outer.width, .color = outer.color}};
      for (const std::size_t i : group) {
        shape.rings.push_back(std::move(closed[i]->chain));
        shape.topmost = std::max(shape.topmost, std::ranges::max(closed[i]->paths));
      }
      shapes.push_back(std::move(shape));
    }
  }
  return shapes;
}

HatchedShape shape_of_fill(const Drawing& drawing, IndexRange fill) {
  const Object& shape = shape_at(drawing, fill);
  // A boundary is usually followed by what is left of the shape's lines.
  SegmentId top = drawing.ids_in(fill).back();
  if (fill.last < drawing.size()) {
    const SegmentId next = drawing.paint_order()[fill.last];
    if (membership_of(drawing, next).object == membership_of(drawing, top).object &&
        drawing[next].layer == drawing[top].layer)
      top = run_of(drawing, next).back();
  }
  // A stroke of another colour is drawn by another pen, whose width says nothing about this one's.
  const Style& outline = drawing[top].style;
  const double width = rgb_of(outline.color) == rgb_of(shape.fill->color) ? outline.width : 0;
  return {rings_of(drawing, fill),
          shape.fill->rule,
          shape.clip.get(),
          {.width = width, .color = shape.fill->color},
          path_of(drawing, top)};
}

// Also counts, in `result`, what is passed over.
std::vector<HatchedShape> find_shapes(const Drawing& drawing, SegmentIds ids, HatchResult& result) {
  std::vector<IndexRange> fills = fills_touched_by(drawing, ids);
  std::erase_if(fills,
                [&](IndexRange fill) { return shape_at(drawing, fill).fill->color.alpha == 0; });
  if (fills.empty()) {
    std::vector<ConnectedPaths> outlines = connected_paths_of(drawing, lines_among(drawing, ids));
    for (const ConnectedPaths& outline : outlines)
      result.open_paths += outline.is_closed() ? 0 : outline.paths.size();
    return shapes_of_outlines(drawing, std::move(outlines));
  }

  const auto is_mask = [&](IndexRange fill) { return is_a_mask(shape_at(drawing, fill)); };
  if (!std::ranges::all_of(fills, is_mask)) result.masks = std::erase_if(fills, is_mask);
  std::vector<HatchedShape> shapes;
  shapes.reserve(fills.size());
  for (const IndexRange fill : fills) shapes.push_back(shape_of_fill(drawing, fill));
  return shapes;
}

double count_crossings(std::span<const HatchedShape> shapes, const HatchLines& lines) {
  double count = 0;
  const auto add = [&](const CurveSpan& /*span*/, std::size_t /*line*/,
                       const CrossedScanlines& crossed) { count += crossed.count(); };
  for (const HatchedShape& shape : shapes) {
    for (const Chain& ring : shape.rings) lines.for_each_span(ring, add);
  }
  return count;
}

std::vector<Chain> clip_strokes(std::span<const Chain> strokes, const Clip& clip, Unit unit) {
  std::vector<Chain> clipped;
  for (const Chain& stroke : strokes) {
    Chain parts;
    for (const Line& line : stroke) append_parts(line, parts_inside(clip, line, unit), unit, parts);
    for (const Line& part : parts) {
      if (&part == parts.data() || clipped.back().back().segment.b != part.segment.a)
        clipped.emplace_back();
      clipped.back().push_back(part);
    }
  }
  return clipped;
}

void add_strokes(const Drawing& drawing, const HatchedShape& shape, std::vector<Chain> strokes,
                 PathEdit& edit) {
  edit.replace(shape.topmost, chain_of(drawing, shape.topmost));
  if (const ObjectId group = group_around(drawing, drawing.ids_in(shape.topmost).front());
      group != no_object)
    edit.put_in(Membership{group});
  for (Chain& stroke : strokes) {
    for (Line& line : stroke) {
      const Segment segment{.a = line.segment.a,
                            .b = line.segment.b,
                            .style = shape.style,
                            .joined_a = &line != &stroke.front(),
                            .joined_b = &line != &stroke.back()};
      line = {edit.take_id(no_segment), segment, line.curve};
    }
    edit.append(std::move(stroke));
  }
  edit.put_in(std::nullopt);
}

}  // namespace

HatchResult hatch_shapes(const Drawing& drawing, std::span<const SegmentId> ids, double degrees,
                         double pitch, const Progress& progress) {
  const Properties& properties = drawing.properties();
  const HatchLines lines{direction_at(properties.y_up ? degrees : -degrees), pitch};
  HatchResult hatched{.edit = {}};
  const std::vector<HatchedShape> shapes = find_shapes(drawing, ids, hatched);
  hatched.shapes = shapes.size();
  const double crossings = count_crossings(shapes, lines);
  check_segment_count(static_cast<double>(drawing.size()) +
                      (std::isnan(crossings) ? infinity : crossings));
  ProgressCounter counter(progress, 2 * static_cast<std::size_t>(crossings));

  PathEdit edit(drawing, "Hatch");
  for (const HatchedShape& shape : shapes) {
    std::vector<Chain> strokes =
        ShapeHatcher(shape.rings, shape.rule, lines, properties.unit, counter).strokes();
    if (shape.clip != nullptr) strokes = clip_strokes(strokes, *shape.clip, properties.unit);
    hatched.strokes += strokes.size();
    strokes.empty() ? void(++hatched.too_small)
                    : add_strokes(drawing, shape, std::move(strokes), edit);
  }
  hatched.edit = std::move(edit).finish();
  return hatched;
}

}  // namespace linepick::plot
