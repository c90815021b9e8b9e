#include <linepick/plot/machine/machine.hpp>

#include <fmt/ranges.h>

#include <linepick/io/formats.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/platform/disk.hpp>
#include <linepick/plot/machine/languages.hpp>
#include <linepick/plot/machine/profile.hpp>

namespace linepick::plot {
namespace {

namespace fs = std::filesystem;

// Returns a G-code plotter with the GRBL firmware. M0 pauses for a change of pen, and M2 ends the
// program. A pen on a servo is driven by the spindle commands M3 and M5, and G4 waits for it.
Machine grbl(std::string name, CommandLines pen_up, CommandLines pen_down, double lift_seconds) {
  return {.name = std::move(name),
          .lift_seconds = lift_seconds,
          .pen_up = std::move(pen_up),
          .pen_down = std::move(pen_down),
          .pen_change = {"M0"},
          .end = {"G0 X0 Y0", "M2"}};
}

// Returns an HPGL plotter. One with a bed is an HP 7475A, which holds six pens.
Machine hp(std::string name, std::optional<Point> bed) {
  return {.name = std::move(name),
          .language = &language_with_id("hpgl"),
          .bed = bed,
          .pens = bed ? std::optional<std::size_t>(6) : std::nullopt,
          .draw_speed = 12'000,
          .travel_speed = 30'000,
          .acceleration = 19'600,
          .lift_seconds = 0.1};
}

std::vector<fs::path> profiles_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
    if (same_ignoring_case(file.extension().string(), ".json")) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

Machine read_profile_file(const fs::path& file) {
  return with_file_in_errors(file,
                             [&] { return read_profile(read_bytes(file), file.stem().string()); });
}

}  // namespace

// The HP 7475A's beds are its plotting ranges for each paper, given in its steps of 1/40 mm.
std::span<const Machine> built_in_machines() {
  static const std::array all{
      grbl("grbl", {"G0 Z3"}, {"G1 Z0 F1500"}, 0.35),
      grbl("grbl-servo", {"M5", "G4 P0.15"}, {"M3 S90", "G4 P0.15"}, 0.3),
      hp("hpgl", std::nullopt),
      hp("hp7475a", Point{11040, 7721} / 40),
      hp("hp7475a-a3", Point{16158, 11040} / 40),
      hp("hp7475a-letter", Point{10365, 7962} / 40),
      hp("hp7475a-tabloid", Point{16640, 10365} / 40),
      Machine{.name = "dxf", .language = &language_with_id("dxf"), .lift_seconds = 0},
      Machine{.name = "dxf-r12", .language = &language_with_id("dxf-r12"), .lift_seconds = 0}};
  return all;
}

Machine default_machine_for(const Language& language) {
  const auto found = std::ranges::find(built_in_machines(), &language, &Machine::language);
  return found != built_in_machines().end() ? *found : Machine{std::string(language.id), &language};
}

fs::path machines_folder(const fs::path& config_folder) {
  return config_folder.empty() ? config_folder : config_folder / "machines";
}

std::vector<std::string> machine_names(const fs::path& folder) {
  std::vector<std::string> names;
  for (const Machine& machine : built_in_machines()) names.push_back(machine.name);
  for (const fs::path& file : profiles_in(folder)) {
    if (std::ranges::count(names, file.stem().string()) == 0) names.push_back(file.stem());
  }
  return names;
}

// The user's profiles come first, so that a later release cannot hide one behind a built-in name.
Machine machine_named(const std::string& name, const fs::path& folder) {
  for (const fs::path& file : profiles_in(folder)) {
    if (same_ignoring_case(file.stem().string(), name)) return read_profile_file(file);
  }
  for (const Machine& machine : built_in_machines()) {
    if (same_ignoring_case(machine.name, name)) return machine;
  }
  if (file_exists(name)) return read_profile_file(name);
  throw Error(fmt::format("there is no machine or file {}; the machines are {}", excerpt(name),
                          fmt::join(machine_names(folder), ", ")));
}

}  // namespace linepick::plot
