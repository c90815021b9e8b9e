// How the user likes the editor to behave.
#pragma once

#include <string>

namespace linepick {

enum class Paper { automatic, light, dark };

inline constexpr double widest_tolerance = 20;

struct Settings {
  double tolerance = 5;  // in screen points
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
  bool outline_view = false;    // it is not kept for the next run, where it would look like a fault
  bool desktop_dialogs = true;  // for choosing files, where there are any
  Paper paper = Paper::automatic;
  std::string machine = "grbl";  // a name, or a profile's file
  bool one_file_a_layer = false;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace linepick
