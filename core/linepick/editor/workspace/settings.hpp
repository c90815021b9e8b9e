// The user's preferences. All but `outline_view` are saved between runs.
#pragma once

#include <string>

namespace linepick {

// The colour of the canvas's background.
enum class Paper { automatic, light, dark };

// What a click on a line selects: that line, its path, or the outermost group, shape or part.
enum class Pick { line, path, object };

inline constexpr double max_tolerance = 20;

struct Settings {
  double tolerance = 5;      // how near a click must be to a line, in screen points
  bool within_ends = false;  // pick a line only from beside it, and not from beyond its ends
  Pick pick = Pick::line;
  bool keep_joints = false;      // lines of other paths that end on a moved line follow it
  bool keep_proportions = true;  // when a width or a height is typed
  bool snap = true;
  bool snap_to_ends = true;
  bool snap_to_midpoints = true;
  bool snap_to_crossings = true;
  bool snap_to_lines = true;
  bool snap_to_centres = true;
  bool snap_to_quadrants = true;
  bool snap_to_tangents = true;
  bool snap_to_grid = false;
  bool show_grid = true;
  bool show_backdrop = true;     // texts, pictures and annotations, and the picture for tracing
  bool dim_backdrop = false;     // fade those, and fills
  bool show_floor = true;        // tint the area that the token (a movable circle) can reach
  bool show_projection = false;  // draw the pointer's projection on to the nearest line
  // Draws every line as a hairline. It is not saved, since at the next start it would look like a
  // fault.
  bool outline_view = false;
  bool desktop_dialogs = true;  // choose files with the desktop's dialog, if it has one
  Paper paper = Paper::automatic;
  std::string machine = "grbl";   // the plotter's or cutter's name, or the path of its profile
  bool one_file_a_layer = false;  // when exporting for the machine

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace linepick
