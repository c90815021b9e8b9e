// Random scenes of walls, with a token and a goal among them.
#pragma once

#include <linepick/query/token.hpp>

#include "support/curves.hpp"
#include "support/strokes.hpp"

namespace linepick::test {

struct WallScene {
  Drawing drawing;
  Circle token;
  Point goal;
};

// On whole numbers, where everything touches or is in line with something.
inline Drawing lattice_of_walls(Dice& dice, std::size_t count) {
  DrawingBuilder builder;
  const auto coordinate = [&] { return 10.0 * static_cast<double>(dice.below(11)); };
  builder.style = {2.0 * static_cast<double>(dice.below(3)),
                   static_cast<Cap>(dice.below(3)),
                   {},
                   static_cast<Join>(dice.below(3))};
  while (builder.size() < count) {
    builder.move_to({coordinate(), coordinate()});
    for (std::size_t left = 1 + dice.below(3); left > 0; --left) {
      const Point way = direction_at(45.0 * static_cast<double>(dice.below(8)));
      builder.line_to(builder.position() + Point{std::round(way.x), std::round(way.y)} * 20);
    }
  }
  return std::move(builder).finish();
}

// Within about 0..100, with every kind of ink. Both ends have room for the token.
inline WallScene random_wall_scene(Dice& dice, std::size_t paths) {
  for (;;) {
    const std::size_t kind = dice.below(paths > 10 ? 5 : 4);
    Drawing drawing = kind == 0   ? awkward_path(dice)
                      : kind == 1 ? lattice_of_walls(dice, 2 * paths)
                      : kind == 4 ? random_curves(dice, paths / 6, 100)
                                  : random_drawing(dice, paths, 100);
    if (kind != 1 && dice.one_in(3)) drawing = with_some_tapers(drawing, dice, 8);
    const auto roomy_place = [&] {
      const Points places{dice.point(100), dice.point(100), dice.point(100), dice.point(100)};
      return std::ranges::max(places, {}, [&](Point place) {
        return std::min(distance_to_all_ink(drawing, place), 12.0);
      });
    };
    const Circle token{roomy_place(), dice.between(0.2, 8)};
    const Point goal = roomy_place();
    const SpatialIndex walls(drawing.view());
    const bool has_room =
        intersecting(walls, token).empty() && intersecting(walls, {goal, token.radius}).empty();
    if (has_room && move_token(walls, token, goal - token.centre).blocked)
      return {std::move(drawing), token, goal};
  }
}

}  // namespace linepick::test
