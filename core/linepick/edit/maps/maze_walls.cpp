#include <linepick/edit/maps/maze_walls.hpp>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/lattice.hpp>

namespace linepick {

CellSide nearest_cell_side(const Document& document, const Grid& lattice, Point place) {
  // `count`, `first` and `last` are in lattice coordinates, in which posts are at whole numbers.
  const Point count{lattice.count_at(place.x, &Point::x), lattice.count_at(place.y, &Point::y)};
  const bool is_vertical =
      std::abs(count.x - std::round(count.x)) < std::abs(count.y - std::round(count.y));
  const Point first = is_vertical ? Point{std::round(count.x), std::floor(count.y)}
                                  : Point{std::floor(count.x), std::round(count.y)};
  const Point last = first + (is_vertical ? Point{0, 1} : Point{1, 0});
  const auto at = [&](Point post) {
    return Point{lattice.line(post.x, &Point::x) + 0.0, lattice.line(post.y, &Point::y) + 0.0};
  };

  CellSide side{{at(first), at(last)}, {}};
  const Drawing& drawing = document.drawing();
  const Point middle = midpoint(side.line.a, side.line.b);
  document.index().search_box(Box{middle, middle}.grown(lattice.spacing / 100), [&](SegmentId id) {
    const auto wall = on_lattice(lattice, drawing, id);
    if (wall && is_editable(drawing, id) &&
        Box{wall->min, wall->max}.contains(midpoint(first, last)))
      side.walls.push_back(id);
    return true;
  });
  std::ranges::sort(side.walls);
  return side;
}

Edit remove_wall(const Drawing& drawing, const Grid& lattice, const CellSide& side) {
  PathEdit edit(drawing, "Remove Wall");
  const Unit unit = drawing.properties().unit;
  for (const IndexRange path : paths_of(drawing, side.walls)) {
    Chain kept;
    for (const Line& line : chain_of(drawing, path)) {
      if (!std::ranges::binary_search(side.walls, line.id)) {
        kept.push_back(line);
        continue;
      }
      const Segment& wall = line.segment;
      const bool has_same_direction = dot(wall.b - wall.a, side.line.b - side.line.a) > 0;
      const Point gap_start = has_same_direction ? side.line.a : side.line.b;
      const Point gap_end = has_same_direction ? side.line.b : side.line.a;
      SegmentId id = line.id;
      for (const auto& [from, to] : {std::pair{wall.a, gap_start}, {gap_end, wall.b}}) {
        // The wall ended at this post, give or take rounding, so nothing is left on this side.
        if (distance(from, to) < lattice.spacing / 2) continue;
        kept.push_back(with_ends(line, from, to, unit));
        kept.back().id = std::exchange(id, no_segment);
      }
    }
    edit.replace(path, std::move(kept));
  }
  return std::move(edit).finish();
}

}  // namespace linepick
