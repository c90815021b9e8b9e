// What a machine understands, how large it is, and how fast. docs/plotting.md has the profiles.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <linepick/geometry/point.hpp>

namespace linepick::plot {

enum class Language { gcode, hpgl, dxf, dxf_r12 };

// Lines to be written as they are.
using CommandLines = std::vector<std::string>;

struct Machine {
  std::string name;
  Language language = Language::gcode;
  std::optional<Point> bed{};         // in mm
  std::optional<std::size_t> pens{};  // that it can choose among by itself
  double draw_speed = 3000;           // in mm a minute
  double travel_speed = 6000;
  double acceleration = 500;  // in mm a second, each second
  double lift_seconds = 0.3;  // for the pen to go down and up
  bool arcs = true;
  CommandLines start{};
  CommandLines pen_up{};
  CommandLines pen_down{};
  CommandLines pen_change{};
  CommandLines end{};

  friend bool operator==(const Machine&, const Machine&) = default;
};

// The usual one is first.
std::span<const std::string_view> extensions_of(Language language);

// The first of each language is the one that is taken if none is named.
std::span<const Machine> built_in_machines();
// Null unless the name is that of G-code or HPGL.
const Machine* usual_machine_for(const std::filesystem::path& path);

// Where the user's own profiles are. Empty if there is no such place.
std::filesystem::path machines_folder(const std::filesystem::path& config_folder);
// Those that are built in, and then those of the profiles in the folder, whose name may be empty.
std::vector<std::string> machine_names(const std::filesystem::path& folder);
// By one of those names, or from a file. Throws an Error that says what is wrong.
Machine machine_named(const std::string& name, const std::filesystem::path& folder);

}  // namespace linepick::plot
