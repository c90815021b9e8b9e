// Generates a maze by randomised depth-first search (the "recursive backtracker"). Starting with
// every wall in place, it walks to a random unvisited neighbour and removes the wall between, and
// backs up when there is none. The passages form a spanning tree of the cells. The time is linear
// in their number.
#include <random>

#include <linepick/io/maze/maze_builder.hpp>

namespace linepick {
namespace {

struct CellWalls {
  bool above = true;
  bool left = true;
  bool visited = false;
};

// Returns the cells row by row. Each owns the walls above it and to its left.
std::vector<CellWalls> carve(std::size_t columns, std::size_t rows, std::uint32_t seed) {
  // The engine's output is the same in every standard library, but that of the distributions is
  // not, so none is used.
  std::mt19937 engine(seed);
  std::vector<CellWalls> cells(columns * rows);
  std::vector<std::size_t> stack{0};
  cells[0].visited = true;
  while (!stack.empty()) {
    const std::size_t here = stack.back();
    std::array<std::size_t, 4> choices{};
    std::size_t count = 0;
    const auto consider = [&](bool exists, std::size_t cell) {
      if (exists && !cells[cell].visited) choices[count++] = cell;
    };
    consider(here % columns > 0, here - 1);
    consider(here % columns + 1 < columns, here + 1);
    consider(here >= columns, here - columns);
    consider(here + columns < cells.size(), here + columns);
    if (count == 0) {
      stack.pop_back();
      continue;
    }

    const std::size_t next = choices[engine() % count];
    CellWalls& later = cells[std::max(here, next)];
    (here / columns == next / columns ? later.left : later.above) = false;
    cells[next].visited = true;
    stack.push_back(next);
  }
  return cells;
}

}  // namespace

Drawing generate_maze(int columns, int rows, std::uint32_t seed) {
  if (std::min(columns, rows) < 2 || std::max(columns, rows) > max_maze_side) {
    throw Error("a maze has from 2 to " + std::to_string(max_maze_side) + " cells a side");
  }
  const auto across = static_cast<std::size_t>(columns);
  const auto down = static_cast<std::size_t>(rows);
  const std::vector<CellWalls> cells = carve(across, down, seed);

  MazeBuilder maze;
  // One extra row and column supply the bottom and right walls.
  for (std::size_t row = 0; row <= down; ++row) {
    for (std::size_t column = 0; column <= across; ++column) {
      const bool inside = row < down && column < across;
      const CellWalls walls = inside ? cells[row * across + column]
                                     : CellWalls{.above = column < across, .left = row < down};
      if (walls.above) maze.wall_above({column, row});
      if (walls.left) maze.wall_left_of({column, row});
    }
  }
  return std::move(maze).finish({across, down}, MazeCell{0, down - 1},
                                std::array{MazeCell{across - 1, 0}});
}

}  // namespace linepick
