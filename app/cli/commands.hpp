// The commands that need no display. Results go to standard output, and all else to standard error.
#pragma once

#include <linepick/io/formats.hpp>

namespace linepick::cli {

// As they were typed; each command takes what it needs.
struct Arguments {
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

int info(const Arguments& arguments);
int convert(const Arguments& arguments);
int edit(const Arguments& arguments);
int pick(const Arguments& arguments);
int walk(const Arguments& arguments);
int clearance(const Arguments& arguments);
int route(const Arguments& arguments);
int check(const Arguments& arguments);

// For `edit --help`.
std::string list_of_steps();

// These throw an Error that names the option, or the file and its line.
ReadOptions read_options(const Arguments& arguments);
double length_from(std::string_view option, std::string_view text);
double tolerance_in(Unit unit, const Arguments& arguments);
Point point_from(std::string_view option, std::string_view text);
// Those given one by one to `option`, or those in the file.
std::vector<Point> points_from(std::string_view option, const Arguments& arguments);

// What a command does with all that the input holds besides its lines.
enum class Rest {
  left_out,
  saved_in_place,  // if `out` is of the input's format
};

// Reads the input, and reports what is lost. It has a source only if that will be used.
ReadWithSource read_input(const Arguments& arguments, Rest rest = Rest::left_out);
// Writes `out`, and reports the same. An input is never overwritten with less than it had.
void write_output(const Arguments& arguments, const ReadWithSource& read);
// Whether `out` is to be something other than the whole drawing in its usual form.
bool is_an_export(const Arguments& arguments);
void report(const std::string& file, const LossReport& losses, Unit unit);

}  // namespace linepick::cli
