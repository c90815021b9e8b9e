// Micromouse mazes: as text, or generated. Walls are 12 mm wide on a 180 mm pitch, with the
// top left post at the origin; the token starts in the middle of its cell, with radius 40.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

inline constexpr double maze_pitch = 180;
inline constexpr double maze_wall_width = 12;
inline constexpr double maze_token_radius = 40;
inline constexpr int largest_maze = 1000;  // cells a side, for a generated one

ReadResult read_maze(std::string_view bytes, const ReadOptions& options = {},
                     SourceMap* map = nullptr);
// Throws an Error if it has no cell, or more than can be written.
LossReport write_maze(const Drawing& drawing, Output& out);

// A perfect maze, from the bottom left cell to the top right. The same seed gives the same maze.
Drawing generate_maze(int columns, int rows, std::uint32_t seed);

}  // namespace linepick
