// Builds a maze's drawing from the cells that have walls. The reader and the generator share it.
#pragma once

#include <linepick/io/maze/maze.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

// In the text, each cell is this many characters wide, as in "+---".
inline constexpr std::size_t maze_cell_chars = 4;

struct MazeCell {
  std::size_t column = 0;
  std::size_t row = 0;

  // Returns the cell's top left corner.
  Point corner() const {
    return Point{static_cast<double>(column), static_cast<double>(row)} * maze_pitch;
  }
  Point middle() const { return corner() + Point{maze_pitch, maze_pitch} / 2; }
};

class MazeBuilder {
 public:
  explicit MazeBuilder(Unit unit = Unit::mm) {
    builder_.properties.unit = unit;
    builder_.add_layer({"Walls"});
    builder_.style = {maze_wall_width, Cap::square};
  }

  void wall_above(MazeCell cell) {
    builder_.polyline({cell.corner(), cell.corner() + Point{maze_pitch, 0}});
  }
  void wall_left_of(MazeCell cell) {
    builder_.polyline({cell.corner(), cell.corner() + Point{0, maze_pitch}});
  }

  // `size` holds the numbers of columns and rows. The token, which is the disc that stands for the
  // micromouse robot, is placed at `start` and given the first of `goals`.
  Drawing finish(MazeCell size, std::optional<MazeCell> start, std::span<const MazeCell> goals,
                 MazeTextStyle text_style = {}) && {
    if (start) builder_.properties.token = Token{start->middle(), maze_token_radius};
    if (start && !goals.empty()) builder_.properties.token->goal = goals.front().middle();
    Drawing maze = std::move(builder_).finish();
    DrawingSetup setup{.grid = Grid{maze_pitch}};
    setup.maze.text_style = std::move(text_style);
    for (const MazeCell goal : goals) setup.maze.goal_cells.push_back(goal.middle());
    // If a whole side has no walls, the size is recorded, so that a save does not shrink the maze.
    if (visible_extent(maze) != Box{{}, size.corner()})
      setup.maze.open_corners = {{}, size.corner()};
    set_setup(maze, std::move(setup));
    return maze;
  }

 private:
  DrawingBuilder builder_;
};

}  // namespace linepick
