// The units of length that a drawing can be in, and conversion between them.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace linepick {

enum class Unit { none, px, pt, mm, cm, m, in, ft };

inline constexpr std::array all_units{Unit::none, Unit::px, Unit::pt, Unit::mm,
                                      Unit::cm,   Unit::m,  Unit::in, Unit::ft};

constexpr std::string_view name_of(Unit unit) {
  constexpr std::array names{"none", "px", "pt", "mm", "cm", "m", "in", "ft"};
  return names[static_cast<std::size_t>(unit)];
}

constexpr std::optional<Unit> unit_named(std::string_view name) {
  for (const Unit unit : all_units) {
    if (name_of(unit) == name) return unit;
  }
  return std::nullopt;
}

// Returns the length of one unit, in mm. `Unit::none` is treated as px, of which there are 96 to
// the inch.
constexpr double millimetres_in(Unit unit) {
  constexpr std::array sizes{25.4 / 96, 25.4 / 96, 25.4 / 72, 1.0, 10.0, 1000.0, 25.4, 304.8};
  return sizes[static_cast<std::size_t>(unit)];
}

constexpr double convert(double length, Unit from, Unit to) {
  return from == to ? length : length * millimetres_in(from) / millimetres_in(to);
}

}  // namespace linepick
