#include <linepick/edit/text/content_paths.hpp>

#include <linepick/edit/regions/closed_area.hpp>
#include <linepick/edit/shapes.hpp>

namespace linepick {
namespace {

constexpr std::size_t most_outlines_in_a_union = 200;

// Consecutive outlines of one paint. Their transforms and widths are those of the drawing.
using OutlineRun = std::vector<PaintedOutline>;

std::vector<OutlineRun> find_outline_runs(const Content& content) {
  std::vector<OutlineRun> runs;
  content.for_each_outline(
      [&](PaintedOutline one, const Transform& to_drawing, std::optional<Color> color) {
        one.placing = to_drawing * one.placing;
        one.color = color;
        if (one.stroke_width) *one.stroke_width *= to_drawing.mean_scale();
        if (runs.empty() || runs.back()[0].color != color ||
            runs.back()[0].stroke_width != one.stroke_width)
          runs.emplace_back();
        runs.back().push_back(std::move(one));
      });
  return runs;
}

// Whether one run is the fill of some outlines, and the other their stroke.
bool are_fill_and_stroke(const OutlineRun& one, const OutlineRun& other) {
  return one[0].stroke_width.has_value() != other[0].stroke_width.has_value() &&
         std::ranges::equal(one, other, [](const PaintedOutline& a, const PaintedOutline& b) {
           return a.outline == b.outline && a.placing == b.placing;
         });
}

Line joined_line(Point from, Point to) {
  return {.segment = {.a = from, .b = to, .joined_a = true, .joined_b = true}};
}

std::vector<Chain> chains_of_outline(const PaintedOutline& painted, Unit unit) {
  std::vector<Chain> chains;
  for (const OutlinePath& path : painted.outline->paths()) {
    Chain chain;
    for (const Bezier& own : path.edges) {
      const Bezier edge = transformed(own, painted.placing);
      Line line = joined_line(edge.points[0], edge.controls().back());
      if (edge.degree > 1) line = with_shape(line, {edge, line.segment.a, line.segment.b}, unit);
      if (line.has_length()) chain.push_back(std::move(line));
    }
    if (chain.empty()) continue;
    if (!path.is_closed && painted.stroke_width) {
      chain.front().segment.joined_a = chain.back().segment.joined_b = false;
    } else if (chain.back().segment.b != chain.front().segment.a) {
      chain.push_back(joined_line(chain.back().segment.b, chain.front().segment.a));
    }
    chains.push_back(std::move(chain));
  }
  return chains;
}

// The box must hold all of the shapes.
std::vector<Chain> union_of_shapes(std::span<const FilledRings> shapes, const Box& box, Unit unit) {
  const Box around = box.grown(length(box.size()) / 8);
  if (around.min.x >= around.max.x || around.min.y >= around.max.y) return {};
  return combine_areas({{ShapeMaker({}, unit).rectangle(around.min, around.max)}}, shapes,
                       BooleanOperation::intersection, unit);
}

// A curved edge of the clip is followed by its chords.
ClosedArea closed_area_of(const ClipArea& area, const Transform& to_drawing, Unit unit) {
  FilledRings shown;
  for (const FilledShape& shape : area.shapes()) {
    FilledRings own{.rule = shape.rule};
    for (const CurveSpan& edge : shape.edges) {
      const Line line = joined_line(to_drawing(edge.chord.a), to_drawing(edge.chord.b));
      if (own.rings.empty() || own.rings.back().back().segment.b != line.segment.a)
        own.rings.emplace_back();
      own.rings.back().push_back(line);
    }
    shown.rings =
        shape.erases
            ? combine_areas(shown, std::span(&own, 1), BooleanOperation::difference, unit)
            : union_of_shapes(std::array{shown, own}, to_drawing.bounds_of(area.bounds()), unit);
  }
  return ClosedArea(std::vector{std::move(shown)});
}

class ContentTracer {
 public:
  ContentTracer(const Clip* clip, Unit unit) : unit_(unit) {
    if (clip == nullptr) return;
    for (const auto& area : clip->areas)
      clips_.push_back(closed_area_of(*area, clip->to_drawing, unit));
  }

  std::vector<Chain> filled_paths(const OutlineRun& run) const {
    std::vector<Chain> paths;
    for (const auto& [range, box] : find_batches(run)) {
      std::vector<FilledRings> shapes;
      for (const PaintedOutline& one : std::span(run).subspan(range.first, range.size()))
        shapes.push_back({chains_of_outline(one, unit_), one.rule});
      FilledRings all{union_of_shapes(shapes, box, unit_)};
      for (const ClosedArea& clip : clips_)
        all.rings = combine_areas(all, clip.rings_near(box.grown(length(box.size()) / 8)),
                                  BooleanOperation::intersection, unit_);
      std::ranges::move(all.rings, std::back_inserter(paths));
    }
    return paths;
  }

  std::vector<Chain> stroked_paths(const OutlineRun& run) const {
    std::vector<const Region*> regions;
    regions.reserve(clips_.size());
    for (const ClosedArea& clip : clips_) regions.push_back(&clip.region());
    std::vector<Chain> paths;
    std::vector<CurveSpan> spans;
    for (const PaintedOutline& one : run) {
      for (const Chain& whole : chains_of_outline(one, unit_)) {
        Chain kept = regions.empty() ? whole : Chain{};
        for (const Line& line : regions.empty() ? std::span<const Line>() : std::span(whole)) {
          list_spans(line, spans);
          append_parts(line, clip_line(spans, regions, Keep::inside), unit_, kept);
        }
        if (!kept.empty()) paths.push_back(std::move(kept));
      }
    }
    return paths;
  }

 private:
  struct Batch {
    IndexRange range;
    Box box;
  };

  // An underline comes after its letters. It takes in the batches above it even if they do not
  // reach it, since an earlier one may.
  static std::vector<Batch> find_batches(const OutlineRun& run) {
    double tallest = 0;
    for (const PaintedOutline& one : run) tallest = std::max(tallest, one.bounds().size().y);
    std::vector<Batch> batches;
    for (std::size_t i = 0; i < run.size(); ++i) {
      Batch batch{{i, i + 1}, run[i].bounds()};
      const Box reach{batch.box.min - Point{0, tallest}, batch.box.max + Point{0, tallest}};
      for (; !batches.empty() && !batches.back().box.overlap(reach).empty() &&
             i - batches.back().range.first < most_outlines_in_a_union;
           batches.pop_back()) {
        batch.range.first = batches.back().range.first;
        batch.box.include(batches.back().box);
      }
      batches.push_back(batch);
    }
    return batches;
  }

  Unit unit_;
  std::vector<ClosedArea> clips_;
};

}  // namespace

std::vector<PaintedPaths> paths_of_content(const Content& content, const Fill& paint,
                                           const Clip* clip, Unit unit) {
  const ContentTracer tracer(clip, unit);
  const std::vector<OutlineRun> runs = find_outline_runs(content);
  std::vector<PaintedPaths> all;
  for (std::size_t i = 0; i < runs.size();) {
    const std::size_t count =
        i + 1 < runs.size() && are_fill_and_stroke(runs[i], runs[i + 1]) ? 2 : 1;
    PaintedPaths painted{.strokes_under_fill = count == 2 && runs[i][0].stroke_width};
    for (const OutlineRun& run : std::span(runs).subspan(i, count)) {
      const PaintedOutline& first = run[0];
      if (first.stroke_width) {
        painted.stroke = {.width = *first.stroke_width, .color = first.color.value_or(paint.color)};
        continue;
      }
      painted.fill = first.color ? Fill{*first.color} : paint;
      painted.fill->rule = FillRule::nonzero;
      fix_in_place(painted.fill->gradient);
      painted.paths = tracer.filled_paths(run);
    }
    if (!painted.fill) painted.paths = tracer.stroked_paths(runs[i]);
    if (!painted.paths.empty()) all.push_back(std::move(painted));
    i += count;
  }
  return all;
}

}  // namespace linepick
