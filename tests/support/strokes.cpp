// Implements the helpers that make drawings with joins, tapers and dashes.
#include "support/strokes.hpp"

#include <linepick/model/paths.hpp>

namespace linepick::test {

Drawing edited(Drawing drawing, Edit edit) {
  drawing.exchange(edit);
  return drawing;
}

Drawing restyled(const Drawing& drawing, const StyleChange& change) {
  return edited(drawing, restyle(drawing, drawing.paint_order(), "", change));
}

Drawing tapered(const Drawing& drawing, double start, double end) {
  return edited(drawing, taper(drawing, drawing.paint_order(), {start, end}));
}

Drawing dashed(const Drawing& drawing, std::vector<double> lengths, double offset) {
  const auto dashes = Dashes::of(std::move(lengths), offset);
  return restyled(drawing, [&](FullStyle& look) { look.detail.dashes = dashes; });
}

Drawing awkward_path(Dice& dice) {
  DrawingBuilder builder;
  builder.style = {dice.between(5, 24),
                   static_cast<Cap>(dice.below(3)),
                   {},
                   static_cast<Join>(dice.below(3)),
                   static_cast<std::uint8_t>(1 + dice.below(10))};
  const bool is_mixed = dice.one_in(4);
  builder.move_to(Point{30, 30} + dice.point(40));
  Point last = dice.step(30);
  for (std::size_t left = 1 + dice.below(5); left > 0; --left) {
    const std::array steps{dice.step(35),
                           dice.step(35),
                           dice.step(4),
                           Point{},
                           -last,
                           last * 0.5,
                           dice.step(2) - last * 0.8};
    const Point step = steps[dice.below(steps.size())];
    if (step != Point{}) last = step;
    builder.line_to(builder.position() + step);
    if (is_mixed) builder.style.width = dice.between(5, 24);
  }
  if (builder.path_size() > 1 && dice.one_in(4)) builder.close();
  return std::move(builder).finish();
}

Drawing with_some_tapers(Drawing drawing, Dice& dice, double widest) {
  const auto width = [&] { return dice.one_in(5) ? 0 : dice.between(0, widest); };
  for (const IndexRange path : paths_of(drawing, drawing.paint_order())) {
    if (dice.one_in(2)) continue;
    auto ids = drawing.ids_in(path);
    if (dice.one_in(2)) ids = segments_of_line(drawing, ids[dice.below(ids.size())]);
    drawing = edited(drawing, taper(drawing, ids, {width(), width()}));
  }
  return drawing;
}

Drawing with_some_dashes(Drawing drawing, Dice& dice, double longest) {
  for (const IndexRange path : paths_of(drawing, drawing.paint_order())) {
    std::vector<double> lengths(dice.one_in(2) ? 0 : 1 + dice.below(4));
    for (double& length : lengths) length = dice.one_in(6) ? 0 : dice.between(0.2, 1) * longest;
    const auto dashes = Dashes::of(lengths, dice.one_in(2) ? 0 : dice.between(-2, 2) * longest);
    const double limit = dice.one_in(2) ? dice.between(1, 8) : 4;
    drawing = edited(drawing, restyle(drawing, drawing.ids_in(path), "", [&](FullStyle& look) {
                       look.detail.dashes = dashes;
                       look.set_miter_limit(limit);
                     }));
  }
  return drawing;
}

std::vector<std::pair<double, double>> widths_in(const Drawing& drawing) {
  std::vector<std::pair<double, double>> widths;
  for (const SegmentId id : drawing.paint_order()) {
    const auto [start, end] = widths_of(drawing, id);
    if (starts_line(drawing, id)) widths.emplace_back(start, end);
  }
  return widths;
}

double distance_to_all_ink(const Drawing& drawing, Point point) {
  double nearest = infinity;
  for (const SegmentId id : drawing.paint_order())
    nearest = std::min(nearest, distance_to_ink_of(drawing.view(), id, point));
  return nearest;
}

}  // namespace linepick::test
