// A plotter or cutter: the language that it takes, its size and its speeds. Some machines are built
// in, and others are read from JSON profiles, which docs/plotting.md describes.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <linepick/geometry/point.hpp>

namespace linepick::plot {

// A row of the table in languages.hpp.
struct Language;
// Returns the row with this id. The caller must make sure that there is one.
const Language& language_with_id(std::string_view id);

// Lines of text that are copied into the machine's file as they are.
using CommandLines = std::vector<std::string>;

struct Machine {
  std::string name;
  const Language* language = &language_with_id("gcode");
  std::optional<Point> bed{};         // the size that it can reach, in mm
  std::optional<std::size_t> pens{};  // how many it can change between by itself
  double draw_speed = 3000;           // in mm a minute
  double travel_speed = 6000;         // in mm a minute
  double acceleration = 500;          // in mm a second squared
  double lift_seconds = 0.3;          // the time to lower the pen and lift it again
  bool arcs = true;                   // whether it takes the G-code arcs G2 and G3
  CommandLines start{};
  CommandLines pen_up{};
  CommandLines pen_down{};
  CommandLines pen_change{};
  CommandLines end{};

  friend bool operator==(const Machine&, const Machine&) = default;
};

std::span<const Machine> built_in_machines();
// Returns the machine to use when only a language is named: the first that is built in for it.
Machine default_machine_for(const Language& language);

// Returns the folder of the user's own profiles, or an empty path if `config_folder` is empty.
std::filesystem::path machines_folder(const std::filesystem::path& config_folder);
// Lists the built-in machines, and then the profiles in the folder. `folder` may be an empty path.
std::vector<std::string> machine_names(const std::filesystem::path& folder);
// `name` is one of those names, or the path of a profile. Throws an Error that says what is wrong.
Machine machine_named(const std::string& name, const std::filesystem::path& folder);

}  // namespace linepick::plot
