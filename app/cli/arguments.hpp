// The command line's arguments as they were typed, and the functions that turn them into values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <linepick/io/reading.hpp>

namespace linepick::cli {

// This has the options of every subcommand. Each subcommand uses only its own. The help texts in
// command_line.cpp say what they mean. An empty string means that the option was not given.
struct ParsedArguments {
  std::string file;
  std::string out;
  std::string unit;
  std::string flatten;
  std::string dpi;
  bool json = false;
  std::string pitch;
  std::string size;
  bool grid = false;
  std::string square;
  int pixels_per_square = 0;
  bool backdrop = false;
  bool lines_only = false;

  std::string machine;
  std::optional<std::string> layer;
  bool each_layer = false;
  std::string dxf_version;

  // These hold --at and --points for `pick`, or --by and --moves for `walk`.
  std::vector<std::string> points;
  std::string points_file;
  std::string tolerance = "5";
  bool within_ends = false;
  bool all = false;

  std::string from;
  std::string to;
  std::string radius;
  std::string diameter;

  std::string gap;
  bool strict = false;

  std::vector<std::string> steps;
};

// Each of these throws an Error that names the option, or the file and its line.
ReadOptions parse_read_options(const ParsedArguments& arguments);
double parse_length_option(std::string_view option, std::string_view text);
double parse_tolerance(Unit unit, const ParsedArguments& arguments);
Point parse_point_option(std::string_view option, std::string_view text);
// Returns the points in `points_file`, or else those that were given one by one to `option`.
std::vector<Point> read_points(std::string_view option, const ParsedArguments& arguments);

}  // namespace linepick::cli
