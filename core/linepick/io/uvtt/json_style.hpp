// Writes JSON values as a file lays them out. `depth` is how many containers lie around the value.
#pragma once

#include <linepick/io/uvtt/map_plan.hpp>

namespace linepick::uvtt {

inline constexpr int entry_depth = 2;

struct JsonStyle {
  std::string line_end = "\n";  // empty if it is all on one line
  std::string indent = "\t";
  std::string colon = ": ";
  std::string comma = ",";

  static JsonStyle of(const JsonText& json);

  // What comes before a value, or a closing bracket.
  std::string line_break_at(int depth) const;
  std::string member(std::string_view name, std::string_view value) const;
  // The brackets are "[]" or "{}".
  std::string container(std::string_view brackets, std::span<const std::string> items,
                        int depth) const;

  std::string point(Point point, int depth) const;
  std::string points(std::span<const Point> points, int depth) const;
  std::string entry(const PlannedEntry& planned) const;
  std::string resolution(const Resolution& resolution) const;
};

std::string number_text(double value);
Point portal_position(Point a, Point b);
// As a door gives it, in radians.
std::string rotation_text(Point a, Point b);
std::string closed_text(MapLayer portal);

}  // namespace linepick::uvtt
