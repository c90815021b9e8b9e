// Reads, writes and generates the mazes of micromouse robot contests. A maze is a square lattice of
// posts, with walls between some neighbouring ones. In the drawing, the top left post is at the
// origin. The token, a disc that the user moves among the lines, stands for the mouse and starts in
// the middle of its cell.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// These three are in mm. The pitch is the distance from one post to the next.
inline constexpr double maze_pitch = 180;
inline constexpr double maze_wall_width = 12;
inline constexpr double maze_token_radius = 40;
inline constexpr int max_maze_side = 1000;  // the most cells along a side of a generated maze

ReadResult read_maze(std::string_view bytes, const ReadOptions& options = {},
                     SourceMap* map = nullptr);
// Throws an Error if the walls form no maze, or one with too many cells.
LossReport write_maze(const Drawing& drawing, Output& out);

// Returns a perfect maze, which has exactly one route between any two cells. The start is at the
// bottom left and the goal at the top right. The same seed always gives the same maze.
Drawing generate_maze(int columns, int rows, std::uint32_t seed);

}  // namespace linepick
