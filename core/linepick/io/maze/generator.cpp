#include <random>

#include <linepick/io/maze/maze_builder.hpp>

namespace linepick {
namespace {

struct MazeWalls {
  bool above = true;
  bool left = true;
  bool visited = false;
};

// A random walk that knocks down walls, and backs up when it is hemmed in.
std::vector<MazeWalls> carve(std::size_t columns, std::size_t rows, std::uint32_t seed) {
  // The engine's raw numbers are the same in every standard library; its distributions' are not.
  std::mt19937 engine(seed);
  std::vector<MazeWalls> cells(columns * rows);
  std::vector<std::size_t> trail{0};
  cells[0].visited = true;
  while (!trail.empty()) {
    const std::size_t here = trail.back();
    std::array<std::size_t, 4> choices{};
    std::size_t count = 0;
    const auto offer = [&](bool exists, std::size_t cell) {
      if (exists && !cells[cell].visited) choices[count++] = cell;
    };
    offer(here % columns > 0, here - 1);
    offer(here % columns + 1 < columns, here + 1);
    offer(here >= columns, here - columns);
    offer(here + columns < cells.size(), here + columns);
    if (count == 0) {
      trail.pop_back();
      continue;
    }

    const std::size_t next = choices[engine() % count];
    MazeWalls& later = cells[std::max(here, next)];
    (here / columns == next / columns ? later.left : later.above) = false;
    cells[next].visited = true;
    trail.push_back(next);
  }
  return cells;
}

}  // namespace

Drawing generate_maze(int columns, int rows, std::uint32_t seed) {
  if (std::min(columns, rows) < 2 || std::max(columns, rows) > largest_maze) {
    throw Error("a maze has from 2 to " + std::to_string(largest_maze) + " cells a side");
  }
  const auto across = static_cast<std::size_t>(columns);
  const auto down = static_cast<std::size_t>(rows);
  const std::vector<MazeWalls> cells = carve(across, down, seed);

  MazeBuilder maze;
  for (std::size_t row = 0; row <= down; ++row) {
    for (std::size_t column = 0; column <= across; ++column) {
      const bool inside = row < down && column < across;
      const MazeWalls walls =
          inside ? cells[row * across + column] : MazeWalls{column < across, row < down};
      if (walls.above) maze.wall_above({column, row});
      if (walls.left) maze.wall_left_of({column, row});
    }
  }
  return std::move(maze).finish({across, down}, Cell{0, down - 1}, std::array{Cell{across - 1, 0}});
}

}  // namespace linepick
