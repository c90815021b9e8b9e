#include <linepick/plot/operations/hatching.hpp>

#include <map>
#include <numeric>
#include <utility>

#include <linepick/edit/offset/nesting.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/geometry/curves/root.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

// Parallel lines across the whole plane, half a pitch off the origin so that they seldom run along
// an edge that was drawn on a grid.
struct Ruling {
  Point along;
  double pitch;

  // It is a whole number on a line.
  double height_of(Point point) const { return cross(along, point) / pitch - 0.5; }
  double band_of(Point point) const { return std::floor(height_of(point)); }

  // Gives each segment of the ring, with its piece and the bands at its ends.
  template <class Visit>
  void for_each_span(const Chain& ring, Visit visit) const {
    double band = band_of(ring.back().segment.b);
    for (std::size_t piece = 0; piece < ring.size(); ++piece) {
      for (std::uint32_t index = 0; index < ring[piece].segment_count(); ++index) {
        const CurveSpan span = ring[piece].span(index);
        const double next = band_of(span.chord.b);
        visit(span, piece, std::exchange(band, next), next);
      }
    }
  }

  Place place_on(const CurveSpan& span, double height) const {
    const auto above = [&](double u) { return height_of(span.at(u)) - height; };
    const double nearer_end = std::abs(above(0)) < std::abs(above(1)) ? 0 : 1;
    const double u = root_between(0, 1, above).value_or(nearer_end);
    return {span.t_at(u), span.at(u)};
  }
};

// The strokes that fill one shape.
class Filling {
 public:
  Filling(std::span<const Chain* const> rings, const Ruling& ruling, Unit unit,
          ProgressCounter& counter)
      : unit_(unit), counter_(counter) {
    for (const Chain* const ring : rings) add_crossings(*ring, ruling);
    by_line_.resize(crossings_.size());
    std::iota(by_line_.begin(), by_line_.end(), 0);
    std::ranges::sort(by_line_, {}, [&](std::size_t one) {
      return std::tuple{crossings_[one].line, dot(crossings_[one].place.point, ruling.along), one};
    });
    for (std::size_t i = 0; i < by_line_.size(); ++i)
      crossings_[by_line_[i]].across = by_line_[i ^ 1];
  }

  std::vector<Chain> strokes() && {
    std::vector<Chain> all;
    for (const std::size_t first : by_line_) {
      if (crossings_[first].is_drawn) continue;
      const std::size_t other = crossings_[first].across;
      crossings_[first].is_drawn = crossings_[other].is_drawn = true;
      Chain stroke = stroke_from(next_after(other) ? first : other);
      if (!stroke.empty()) all.push_back(std::move(stroke));
    }
    return all;
  }

 private:
  // Where a ruled line meets a ring.
  struct Crossing {
    const Chain* ring;
    std::size_t piece;
    Place place;
    double line;
    std::size_t before = 0;  // round the ring
    std::size_t after = 0;
    std::size_t across = 0;  // the shape
    bool is_drawn = false;
  };
  struct Step {
    std::size_t to;
    bool is_forwards;
  };

  void add_crossings(const Chain& ring, const Ruling& ruling) {
    const std::size_t first = crossings_.size();
    ruling.for_each_span(
        ring, [&](const CurveSpan& span, std::size_t piece, double from, double to) {
          for (std::size_t i = 0; static_cast<double>(i) < std::abs(to - from); ++i) {
            const double line =
                to > from ? from + 1 + static_cast<double>(i) : from - static_cast<double>(i);
            crossings_.push_back({&ring, piece, ruling.place_on(span, line), line});
            counter_.add();
          }
        });
    for (std::size_t i = first; i < crossings_.size(); ++i) {
      crossings_[i].after = i + 1 < crossings_.size() ? i + 1 : first;
      crossings_[crossings_[i].after].before = i;
    }
  }

  // To the next line that is not yet drawn: upwards, if there is a choice.
  std::optional<Step> next_after(std::size_t exit) const {
    // A stroke along a dashed outline would fill its gaps.
    if ((*crossings_[exit].ring)[crossings_[exit].piece].stroke.dashes) return std::nullopt;
    const Step back{crossings_[exit].before, false};
    const Step on{crossings_[exit].after, true};
    const bool back_first = crossings_[back.to].line > crossings_[on.to].line;
    for (const Step step : {back_first ? back : on, back_first ? on : back}) {
      if (!crossings_[step.to].is_drawn) return step;
    }
    return std::nullopt;
  }

  Chain stroke_from(std::size_t entry) {
    Chain stroke;
    for (;;) {
      counter_.add(2);
      const std::size_t exit = crossings_[entry].across;
      crossings_[entry].is_drawn = crossings_[exit].is_drawn = true;
      append({no_segment, {crossings_[entry].place.point, crossings_[exit].place.point}}, stroke);
      const auto step = next_after(exit);
      if (!step) return stroke;
      Chain edge = edge_after(step->is_forwards ? exit : step->to);
      if (!step->is_forwards) reverse(edge, unit_);
      for (Line& piece : edge) append(std::move(piece), stroke);
      entry = step->to;
    }
  }

  // The ring, from a crossing to the next.
  Chain edge_after(std::size_t one) const {
    const Crossing& from = crossings_[one];
    const Crossing& to = crossings_[from.after];
    const Chain& ring = *from.ring;
    const std::size_t last = to.piece + (from.after <= one ? ring.size() : 0);
    Chain edge;
    for (std::size_t i = from.piece; i <= last; ++i) {
      const Line& piece = ring[i % ring.size()];
      const Place start = i == from.piece ? from.place : Place{0, piece.segment.a};
      const Place end = i == last ? to.place : Place{1, piece.segment.b};
      if (end.t > start.t) edge.push_back(part_between(piece, start, end, unit_));
    }
    return edge;
  }

  // The parts of an outline may miss each other by rounding.
  void append(Line piece, Chain& stroke) const {
    if (!stroke.empty() && stroke.back().segment.b != piece.segment.a)
      piece = with_ends(piece, stroke.back().segment.b, piece.segment.b, unit_);
    if (piece.has_length()) stroke.push_back(std::move(piece));
  }

  Unit unit_;
  ProgressCounter& counter_;
  std::vector<Crossing> crossings_;
  std::vector<std::size_t> by_line_;
};

struct Shape {
  std::vector<const Chain*> rings;  // the outline, and then its holes
  IndexRange topmost;               // of their paths
};

std::vector<Shape> shapes_among(const Drawing& drawing, std::span<const ConnectedPaths> figures) {
  const double noise = printing_error(drawing);
  std::map<PenKey, std::vector<const ConnectedPaths*>> pens;
  for (const ConnectedPaths& figure : figures) {
    if (figure.is_closed()) pens[pen_of(drawing, figure.chain.front().segment)].push_back(&figure);
  }
  std::vector<Shape> all;
  for (const auto& [pen, closed] : pens) {
    std::vector<const Chain*> rings(closed.size());
    std::ranges::transform(closed, rings.begin(), [](const auto* one) { return &one->chain; });
    const std::vector<Nesting> nesting = find_nesting(rings, noise);
    std::vector<Shape> shapes(rings.size());
    for (const bool holes : {false, true}) {
      for (std::size_t i = 0; i < rings.size(); ++i) {
        if (nesting[i].is_a_hole != holes || nesting[i].copy_of) continue;
        Shape& shape = shapes[holes ? *nesting[i].parent : i];
        shape.rings.push_back(rings[i]);
        shape.topmost = std::max(shape.topmost, std::ranges::max(closed[i]->paths));
      }
    }
    std::ranges::copy_if(shapes, std::back_inserter(all),
                         [](const Shape& shape) { return !shape.rings.empty(); });
  }
  return all;
}

double count_crossings(std::span<const Shape> shapes, const Ruling& ruling) {
  double count = 0;
  const auto add = [&](const CurveSpan& /*span*/, std::size_t /*piece*/, double from, double to) {
    count += std::abs(to - from);
  };
  for (const Shape& shape : shapes) {
    for (const Chain* const ring : shape.rings) ruling.for_each_span(*ring, add);
  }
  return count;
}

}  // namespace

Hatched hatch_shapes(const Drawing& drawing, std::span<const SegmentId> ids, double degrees,
                     double pitch, const Progress& progress) {
  const Properties& properties = drawing.properties();
  const Ruling ruling{direction_at(properties.y_up ? degrees : -degrees), pitch};
  const std::vector<ConnectedPaths> figures = connected_paths_of(drawing, ids);
  const std::vector<Shape> shapes = shapes_among(drawing, figures);
  const double crossings = count_crossings(shapes, ruling);
  check_segment_count(static_cast<double>(drawing.size()) +
                      (std::isnan(crossings) ? infinity : crossings));
  ProgressCounter counter(progress, 2 * static_cast<std::size_t>(crossings));

  Hatched hatched{.edit = {}, .shapes = shapes.size()};
  for (const ConnectedPaths& figure : figures)
    hatched.open_paths += figure.is_closed() ? 0 : figure.paths.size();
  PathEdit edit(drawing, "Hatch");
  for (const Shape& shape : shapes) {
    std::vector<Chain> chains = Filling(shape.rings, ruling, properties.unit, counter).strokes();
    hatched.strokes += chains.size();
    if (chains.empty()) {
      ++hatched.too_small;
      continue;
    }
    const Style& outline = shape.rings.front()->front().segment.style;
    for (Chain& stroke : chains) {
      for (Line& piece : stroke) {
        const Segment line{.a = piece.segment.a,
                           .b = piece.segment.b,
                           .style = {.width = outline.width, .color = outline.color},
                           .joined_a = &piece != &stroke.front(),
                           .joined_b = &piece != &stroke.back()};
        piece = {edit.take_id(no_segment), line, piece.curve};
      }
    }
    chains.insert(chains.begin(), chain_of(drawing, drawing.ids_in(shape.topmost)));
    edit.replace(std::array{shape.topmost}, std::move(chains));
  }
  hatched.edit = std::move(edit).finish();
  return hatched;
}

}  // namespace linepick::plot
