// Turns typed arguments into values.
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/disk.hpp>

#include "cli/commands.hpp"

namespace linepick::cli {
namespace {

// X,Y. Where something else parts the two, a comma is a decimal mark.
std::optional<Point> parse_point(std::string_view text) {
  text = trim(text);
  const std::size_t first_choice = text.find_first_of(";\t");
  const bool one_comma = std::ranges::count(text, ',') == 1;
  const char separator = first_choice != std::string_view::npos ? text[first_choice]
                         : one_comma                            ? ','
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

// A row with one number and one fault is no heading, and must get its error.
bool is_heading(std::string_view line) {
  const std::size_t separator = line.find_first_of(",;\t");
  const bool ends_in_a_number =
      separator != std::string_view::npos && parse_number(line.substr(separator + 1));
  return is_letter(line[line.find_first_not_of(",;\t \"")]) && !ends_in_a_number;
}

std::vector<Point> parse_points(std::string_view text) {
  std::vector<Point> points;
  LineReader lines(without_byte_order_mark(text));
  while (const auto next = lines.next()) {
    constexpr std::string_view separators = ",;\t ";
    const std::string_view line = trim(next->substr(0, next->find_last_not_of(separators) + 1));
    if (line.find_first_not_of(",;\t \"") == std::string_view::npos ||
        is_comment(line.substr(0, line.find_first_of(separators))))
      continue;
    try {
      const auto point = parse_point(line);
      if (!point && !(points.empty() && is_heading(line)))
        throw Error(excerpt(line) + " is not X,Y");
      if (point) points.push_back(*point);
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
  return with_error_prefix("--tolerance", [&] { return typed_size(arguments.tolerance, unit); });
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

void print_losses(const std::string& file, const LossReport& losses, Unit unit) {
  for (const std::string& sentence : losses.sentences(unit))
    fmt::print(stderr, "{}: {}\n", file, sentence);
  for (const std::string& notice : losses.notices()) fmt::print(stderr, "{}: {}\n", file, notice);
}

ReadWithSource read_input(const ParsedArguments& arguments, Rest rest) {
  const bool is_of_one_format = format_of(arguments.file) == format_of(arguments.out) ||
                                (is_a_map(arguments.file) && is_a_map(arguments.out));
  const bool saves_in_place = rest == Rest::saved_in_place && !arguments.lines_only &&
                              !is_an_export(arguments) && is_of_one_format;
  ReadWithSource read =
      saves_in_place || arguments.backdrop
          ? read_source(arguments.file, parse_read_options(arguments))
          : ReadWithSource{read_file(arguments.file, parse_read_options(arguments)), nullptr};
  if (can_save_in_place(read.source.get(), read.drawing, arguments.out) ||
      (arguments.backdrop && read.source)) {
    for (const std::string& notice : read.losses.notices())
      fmt::print(stderr, "{}: {}\n", arguments.file, notice);
  } else {
    print_losses(arguments.file, read.losses, read.drawing.properties().unit);
  }
  const UnitEvidence& size = read.drawing.setup().unit_evidence;
  if (!size.certain && size.dpi && size.dpi != 96)
    fmt::print(stderr, "{}: If that is wrong, give --dpi; browsers count 96\n", arguments.file);
  if (!size.certain && format_of(arguments.file) == format_of("any.dxf") &&
      !units_to_ask_about(read.drawing).empty())
    fmt::print(stderr, "{}: Give --unit to say what its numbers are in\n", arguments.file);
  if (!arguments.pitch.empty()) {
    with_error_prefix("--pitch", [&] {
      const double pitch = typed_size(arguments.pitch, read.drawing.properties().unit);
      check_number(pitch);
      Edit scaling = set_unit_and_page(read.drawing, at_pitch(read.drawing, pitch));
      Document scaled(std::move(read.drawing));
      scaled.submit(std::move(scaling));
      read.drawing = scaled.drawing();
    });
  }
  return read;
}

}  // namespace linepick::cli
