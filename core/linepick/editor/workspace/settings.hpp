// The user's preferences. All but `outline_view` are saved between runs.
#pragma once

#include <string>

namespace linepick {

// The colour of the canvas's background.
enum class Paper { automatic, light, dark };

inline constexpr double max_tolerance = 20;

struct Settings {
  double tolerance = 5;  // how near a click must be to a line, in screen points
  bool within_ends = false;
  bool pick_paths = false;
  bool keep_joints = false;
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
  bool show_backdrop = true;
  bool dim_backdrop = true;
  bool show_floor = true;
  bool show_projection = false;
  bool outline_view = false;    // not saved, since at the next start it would look like a fault
  bool desktop_dialogs = true;  // choose files with the desktop's dialog, if it has one
  Paper paper = Paper::automatic;
  std::string machine = "grbl";  // a machine's name, or the path of its profile
  bool one_file_a_layer = false;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace linepick
