// Parses numbers and lengths as people type them, and formats them for display.
#pragma once

#include <optional>
#include <string>

#include <linepick/geometry/point.hpp>
#include <linepick/model/unit.hpp>

namespace linepick {

// Parses a number with no unit, such as 2.5, 2,5, 1/8, 1 1/2 or 210-2*15. It may end in "°".
std::optional<double> parse_quantity(std::string_view text);

// Parses a number that may name a unit, such as 3mm, 1/8in or 3'6", and converts it to `unit`. With
// `Unit::none` there is nothing to convert to, so only plain numbers are accepted.
std::optional<double> parse_length(std::string_view text, Unit unit);

// Parses two lengths: "10 20" or "10;20".
std::optional<Point> parse_pair(std::string_view text, Unit unit);
// Parses a width and a height: "12x3". A unit at the end applies to both.
std::optional<Point> parse_size(std::string_view text, Unit unit);

// These parse one length, or else throw an Error that explains what is expected.
// `require_non_negative_length` also accepts "hairline" for 0.
double require_length(std::string_view text, Unit unit);
double require_non_negative_length(std::string_view text, Unit unit);
double require_positive_length(std::string_view text, Unit unit);

// These round to `digits` significant digits, but always show the whole part in full.
std::string format_number(double value, int digits = 4);
std::string format_length(double value, Unit unit, int digits = 4);
// Formats a long distance in mm, m or km, whichever suits it. With no unit, it is a plain number.
std::string format_distance(double value, Unit unit);
// Returns, for example, "0:45", "12:05" or "1:02:05".
std::string format_duration(double seconds);
std::string format_point(Point point);
// Gives enough digits to read back the same double, so that an untouched field changes nothing.
std::string format_exactly(double value);
// Never rounds up, so that the user can rely on what is shown as an upper limit.
std::string format_limit(double value, Unit unit);

// Returns, for example, "7,000".
std::string format_count(std::size_t count);
// Returns, for example, "1 line" or "7,000 lines".
std::string format_count(std::size_t count, std::string_view noun);

}  // namespace linepick
