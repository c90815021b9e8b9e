// The drawing-wide settings that only the editor and the file formats use: the grid, the picture to
// trace, what kind of drawing it is, and how far its unit can be trusted. The settings that library
// users see are in `Properties`.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/setup/grid.hpp>
#include <linepick/model/setup/underlay.hpp>

namespace linepick {

// How far the unit that a drawing was read in can be trusted.
struct UnitEvidence {
  bool certain = false;         // linepick wrote the file, or the user confirmed the unit
  Unit suggested = Unit::none;  // a hint, from a file that states no unit
  std::optional<double> dpi{};  // the px per inch that were assumed, if the size depends on it
  bool says_feet_and_inches = false;  // the file's text has lengths such as 12'-6"

  Unit likely_unit(Unit stated) const { return stated == Unit::none ? suggested : stated; }
};

// How a maze's text was written, so that a save can write it the same way.
struct MazeTextStyle {
  char post = '+';  // the character at the corners of the cells
  std::string indent{};
  std::string line_end = "\n";
  bool ends_last_line = true;     // the last line has a line end
  bool start_is_implied = false;  // the file has no S, so the start is the bottom left cell
};

// What a maze file holds that its walls and its token (the disc that stands for the robot mouse)
// cannot express.
struct MazeSetup {
  std::vector<Point> goal_cells;    // their centres; the token has only the first as its goal
  std::vector<Point> open_corners;  // two opposite corners, if the walls do not reach them
  MazeTextStyle text_style;
};

using detail::DrawingSetup;

struct detail::DrawingSetup {
  std::optional<Grid> grid{};  // if absent, the editor picks one that suits the zoom
  std::optional<Underlay> underlay{};
  bool is_a_map = false;  // a tabletop map, whose page edge is a wall
  MazeSetup maze{};
  UnitEvidence unit_evidence{};
  double scale = 1;  // the factor by which changes of unit have multiplied the file's numbers
  // Whether the file holds things that have a place but are not in the drawing, such as a map's
  // lights. A save moves them by `overall_motion`, which is the product of all the changes that
  // have been made to the whole drawing at once.
  bool has_unpainted_items = false;
  Transform overall_motion{};

  // Transforms everything that has a position. The transform may only translate and scale.
  void transform_by(const Transform& mapping) {
    overall_motion = mapping * overall_motion;
    if (grid) grid = {grid->spacing * mapping.x_axis.x, mapping(grid->origin)};
    if (underlay) underlay->transform_by(mapping);
    for (std::vector<Point>* points : {&maze.goal_cells, &maze.open_corners})
      std::ranges::transform(*points, points->begin(), mapping);
  }
};

// Gives the edit a copy of the drawing's setup, and returns that copy to be changed.
inline DrawingSetup& change_setup(Edit& edit, const Drawing& drawing) {
  const auto setup = std::make_shared<DrawingSetup>(drawing.setup());
  edit.setup = setup;
  return *setup;
}

// Replaces the setup of a drawing that is still being made, and so has no history.
inline void set_setup(Drawing& drawing, DrawingSetup setup) {
  Edit edit{.name = "", .setup = std::make_shared<const DrawingSetup>(std::move(setup))};
  drawing.exchange(edit);
}

// Returns how far apart two ends may be and still be taken as meant to meet. That is 0.1 mm, about
// the width of a laser's cut (its kerf), or a hundredth of the size of a drawing that is smaller
// than 10 mm.
double default_gap(const Drawing& drawing);

}  // namespace linepick
