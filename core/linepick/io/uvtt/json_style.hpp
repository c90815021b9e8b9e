// Formats the JSON values of a tabletop map with a file's own indentation and spacing, so that
// patched text looks like the text round it. The defaults are those of a fresh file. Throughout,
// `depth` is the number of containers that enclose the value.
#pragma once

#include <linepick/io/uvtt/map_plan.hpp>

namespace linepick::uvtt {

// A polyline of walls, or a portal (a door or a window), lies inside the root object and one of its
// lists.
inline constexpr int entry_depth = 2;

struct JsonStyle {
  std::string line_end = "\n";  // empty if the file is all on one line
  std::string indent = "\t";
  std::string colon = ": ";
  std::string comma = ",";

  // Infers the style from the text before the value of the root's first member.
  static JsonStyle of(const JsonText& json);

  // Returns the line end and the indentation that come before a value or a closing bracket.
  std::string line_break_at(int depth) const;
  std::string member(std::string_view name, std::string_view value) const;
  // `brackets` is "[]" or "{}".
  std::string container(std::string_view brackets, std::span<const std::string> items,
                        int depth) const;

  std::string point(Point point, int depth) const;
  std::string points(std::span<const Point> points, int depth) const;
  std::string entry(const PlannedEntry& planned) const;
  std::string resolution(const Resolution& resolution) const;
};

// These give the values of a map's members. `a` and `b` are the two ends of a portal.
std::string number_text(double value);
Point portal_position(Point a, Point b);
// Returns a portal's direction, in radians.
std::string rotation_text(Point a, Point b);
// Returns the value of `closed`, which is true for any door and false for a window.
std::string closed_text(MapLayer portal);

}  // namespace linepick::uvtt
