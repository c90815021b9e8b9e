// Implements the helpers that make and measure drawings with curves.
#include "support/curves.hpp"

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/query/pick.hpp>

#include "support/svg_text.hpp"

namespace linepick::test {

Drawing curved(std::string_view shapes) {
  return read_svg(svg_file(shapes,
                           "width='200mm' height='200mm' viewBox='0 0 200 200' stroke-width='.1' "
                           "stroke-linecap='round' stroke-linejoin='round'"))
      .drawing;
}

Curve random_curve(Dice& dice, Point from, double size) {
  const auto near = [&] { return from + dice.step(size); };
  const Point to = near();
  switch (dice.below(6)) {
    case 0: return arc_through(from, near(), to);
    case 1: {
      const Transform stretch = Transform::scaling(1, dice.between(0.2, 3));
      const Arc like = transformed(Arc{}, Transform::rotation(dice.between(0, 360)) * stretch);
      const double sweep = dice.between(20, 300);
      return {arc_between(from, to, dice.one_in(2) ? sweep : -sweep, like), from, to};
    }
    case 2: return curve_of(Bezier::quadratic(from, near(), to));
    case 3: return curve_of(Bezier{{from, dice.one_in(4) ? from : near(), near(), to}});
    default: {
      const bool rational = dice.one_in(2);
      const std::size_t degree = 2 + dice.below(3);
      std::vector<ControlPoint> controls{{from}};
      for (std::size_t left = degree + dice.below(4); left > 0; --left)
        controls.push_back({near(), rational ? dice.between(0.4, 3) : 1});
      return curve_of(Spline::clamped(degree, controls));
    }
  }
}

Drawing random_curves(Dice& dice, std::size_t paths, double size, Properties properties) {
  const auto draw = [&](Importer& importer, const Progress& /*progress*/) {
    DrawingBuilder& builder = importer.builder;
    builder.properties = properties;
    for (const char* name : {"Cut", "Score"}) builder.add_layer({name});
    for (std::size_t path = 0; path < paths; ++path) {
      builder.layer = static_cast<LayerId>(dice.below(2));
      builder.style = dice.style(size / 100);
      if (dice.one_in(3)) {
        const Curve circle = curve_of(Arc::of_circle({}, dice.between(size / 50, size / 8)));
        const Transform stretch = dice.one_in(2) ? Transform{}
                                                 : Transform::rotation(dice.one_in(2) ? 0 : 30) *
                                                       Transform::scaling(1, 0.6);
        const Curve loop = transformed(circle, Transform::translation(dice.point(size)) * stretch);
        builder.move_to(loop.from);
        importer.curve_to(loop);
        builder.close();
        continue;
      }
      builder.move_to(dice.point(size));
      for (std::size_t left = 1 + dice.below(3); left > 0; --left) {
        dice.one_in(4) ? builder.line_to(builder.position() + dice.step(size / 5))
                       : importer.curve_to(random_curve(dice, builder.position(), size / 6));
      }
      if (dice.one_in(3)) builder.close();
    }
  };
  return Importer::run({}, {}, draw).drawing;
}

Chain lines_of(const Drawing& drawing) {
  return chain_of(drawing, drawing.paint_order());
}

Arc arc_in(const Drawing& drawing, std::size_t place) {
  const Line line = lines_of(drawing).at(place);
  if (line.curve && line.curve->arc() != nullptr) return *line.curve->arc();
  ADD_FAILURE() << "line " << place << " is no arc";
  return {};
}

double true_length(const Drawing& drawing) {
  return length_of(drawing, drawing.paint_order());
}

std::vector<Segment> finely(const Drawing& drawing, double precision) {
  std::vector<Segment> segments;
  for (const SegmentId id : drawing.paint_order()) {
    const CurveSpan span = span_of(drawing, id);
    const int steps =
        span.is_curved() ? static_cast<int>(std::ceil(std::sqrt(2 * span.sag / precision))) : 1;
    for (int step = 0; step < steps; ++step) {
      Segment& piece = segments.emplace_back(span.chord);
      piece.a = span.at(static_cast<double>(step) / steps);
      piece.b = span.at(static_cast<double>(step + 1) / steps);
    }
  }
  return segments;
}

double distance_between(const Drawing& one, const Drawing& other, double precision) {
  double farthest = 0;
  for (const auto& [from, to] : {std::pair{&one, &other}, {&other, &one}}) {
    std::vector<Segment> bare = finely(*to, precision);
    for (Segment& line : bare) line.style.width = 0;
    const SpatialIndex index(bare);
    for (const SegmentId id : from->paint_order()) {
      for (const double u : {0.0, 0.5, 1.0})
        farthest = std::max(
            farthest, pick(index, span_of(*from, id).at(u), {.tolerance = infinity})->distance);
    }
  }
  return farthest;
}

}  // namespace linepick::test
