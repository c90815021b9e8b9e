#include "cli/arguments.hpp"

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick::cli {
namespace {

// Parses X,Y, as typed or as a row of CSV. The separator is a semicolon or a tab if there is one,
// or else a comma if there is only one, or else a space. Any other comma is a decimal mark.
std::optional<Point> parse_point(std::string_view text) {
  text = trim(text);
  const std::size_t semicolon_or_tab = text.find_first_of(";\t");
  const bool one_comma = std::ranges::count(text, ',') == 1;
  const char separator = semicolon_or_tab != std::string_view::npos ? text[semicolon_or_tab]
                         : one_comma                                ? ','
                                                                    : ' ';

  const auto number = [](std::string_view cell) {
    std::string plain(cell);
    std::erase(plain, '"');
    std::ranges::replace(plain, ',', '.');
    return parse_number(plain);
  };
  const auto x = number(take_until(text, separator));
  const auto y = number(text);
  if (!x || !y) return std::nullopt;
  check_point({*x, *y});
  return Point{*x, *y};
}

// Returns whether the line is a row of column headings, which starts with a letter. A row that ends
// in a number is a mistyped point, not a heading.
bool is_heading(std::string_view line) {
  const std::size_t separator = line.find_first_of(",;\t");
  const bool ends_in_a_number =
      separator != std::string_view::npos && parse_number(line.substr(separator + 1));
  return is_letter(line[line.find_first_not_of(",;\t \"")]) && !ends_in_a_number;
}

// Parses one point a line, and skips blank lines, comments and headings before the first point.
std::vector<Point> parse_points(std::string_view text) {
  std::vector<Point> points;
  LineReader lines(without_byte_order_mark(text));
  while (const auto next = lines.next()) {
    constexpr std::string_view separators = ",;\t ";
    const std::string_view line = trim(next->substr(0, next->find_last_not_of(separators) + 1));
    const bool has_only_empty_cells = line.find_first_not_of(",;\t \"") == std::string_view::npos;
    if (has_only_empty_cells || is_comment(line.substr(0, line.find_first_of(separators))))
      continue;
    try {
      const auto point = parse_point(line);
      if (point) {
        points.push_back(*point);
      } else if (!points.empty() || !is_heading(line)) {
        throw Error(excerpt(line) + " is not X,Y");
      }
    } catch (const Error& error) {
      throw error_on_line(lines.number(), error.what());
    }
  }
  if (points.empty() && !trim(text).empty()) throw Error("no line holds X,Y");
  return points;
}

}  // namespace

double parse_length_option(std::string_view option, std::string_view text) {
  return with_error_prefix(option, [&] {
    const auto value = parse_number(text);
    if (!value || *value < 0) throw Error(excerpt(text) + " is not a number of 0 or more");
    check_number(*value);
    return *value;
  });
}

double parse_tolerance(Unit unit, const ParsedArguments& arguments) {
  return with_error_prefix("--tolerance",
                           [&] { return require_non_negative_length(arguments.tolerance, unit); });
}

Point parse_point_option(std::string_view option, std::string_view text) {
  return with_error_prefix(option, [&] {
    const auto point = parse_point(text);
    if (!point) throw Error(excerpt(text) + " is not X,Y");
    return *point;
  });
}

std::vector<Point> read_points(std::string_view option, const ParsedArguments& arguments) {
  const std::string& file = arguments.points_file;
  if (file == "-")
    return with_error_prefix("standard input", [] { return parse_points(read_standard_input()); });
  if (!file.empty()) return with_error_prefix(file, [&] { return parse_points(read_bytes(file)); });

  std::vector<Point> points;
  points.reserve(arguments.points.size());
  for (const std::string& text : arguments.points)
    points.push_back(parse_point_option(option, text));
  return points;
}

ReadOptions parse_read_options(const ParsedArguments& arguments) {
  ReadOptions options;
  if (!arguments.unit.empty()) {
    options.unit = unit_named(to_lower(arguments.unit));
    if (!options.unit) {
      throw Error("--unit: " + excerpt(arguments.unit) +
                  " is not px, pt, mm, cm, m, in, ft or none");
    }
  }
  if (!arguments.flatten.empty()) {
    options.flatten = parse_length_option("--flatten", arguments.flatten);
    if (options.flatten == 0) throw Error("--flatten: the distance must be more than 0");
  }
  if (!arguments.dpi.empty()) {
    options.dpi = parse_length_option("--dpi", arguments.dpi);
    if (*options.dpi < 1 || *options.dpi > 1e6) throw Error("--dpi: it must be from 1 to 1000000");
  }
  return options;
}

}  // namespace linepick::cli
