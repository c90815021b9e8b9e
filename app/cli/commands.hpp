// The commands that need no display. Results go to standard output, and all else to standard error.
#pragma once

#include <linepick/io/formats.hpp>

namespace linepick::cli {

// As they were typed; each command takes what it needs.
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

int info(const ParsedArguments& arguments);
int convert(const ParsedArguments& arguments);
int edit(const ParsedArguments& arguments);
int pick(const ParsedArguments& arguments);
int walk(const ParsedArguments& arguments);
int clearance(const ParsedArguments& arguments);
int route(const ParsedArguments& arguments);
int check(const ParsedArguments& arguments);

// For `edit --help`.
std::string list_of_steps();

// These throw an Error that names the option, or the file and its line.
ReadOptions parse_read_options(const ParsedArguments& arguments);
double parse_length_option(std::string_view option, std::string_view text);
double parse_tolerance(Unit unit, const ParsedArguments& arguments);
Point parse_point_option(std::string_view option, std::string_view text);
// Those given one by one to `option`, or those in the file.
std::vector<Point> read_points(std::string_view option, const ParsedArguments& arguments);

// What a command does with all that the input holds besides its lines.
enum class Rest {
  left_out,
  saved_in_place,  // if `out` is of the input's format
};

// Reads the input, and reports what is lost. It has a source only if that will be used.
ReadWithSource read_input(const ParsedArguments& arguments, Rest rest = Rest::left_out);
// Writes `out`, and reports the same. An input is never overwritten with less than it had.
void write_output(const ParsedArguments& arguments, const ReadWithSource& read);
// Whether `out` is to be something other than the whole drawing in its usual form.
bool is_an_export(const ParsedArguments& arguments);
void print_losses(const std::string& file, const LossReport& losses, Unit unit);

}  // namespace linepick::cli
