#include <linepick/io/svg/extensions/content_attributes.hpp>

#include <fmt/ranges.h>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 3> dimension_kinds{"linear", "aligned", "other"};
constexpr std::array<std::string_view, 3> alignments{"start", "middle", "end"};

std::string coordinates_of(std::span<const Point> points) {
  std::vector<double> numbers;
  for (const Point point : points) numbers.insert(numbers.end(), {point.x + 0.0, point.y + 0.0});
  return fmt::format("{}", fmt::join(numbers, ","));
}

// The numbers are DIMLUNIT, DIMDEC, DIMRND and DIMZIN, as a DXF has them.
void read_format(NumberScanner numbers, LengthFormat& format) {
  const auto next_within = [&](double least, double most) {
    return std::clamp(numbers.number().value_or(least), least, most);
  };
  format.notation = static_cast<LengthFormat::Notation>(static_cast<int>(next_within(1, 5)));
  format.precision = static_cast<int>(next_within(0, 8));
  format.rounding = next_within(0, largest_coordinate);
  format.set_zero_flags(static_cast<int>(next_within(0, 15)));
}

}  // namespace

std::string annotation_attribute(const Annotation& annotation) {
  if (!annotation.dimension) return "yes";
  const Dimension& dimension = *annotation.dimension;
  const LengthFormat& format = dimension.format;
  return fmt::format("{} points={} line={} direction={} factor={} format={},{},{},{}{}{}{}",
                     dimension_kinds[static_cast<std::size_t>(dimension.kind)],
                     coordinates_of(dimension.points), coordinates_of({&dimension.line_point, 1}),
                     coordinates_of({&dimension.direction, 1}), dimension.factor,
                     static_cast<int>(format.notation), format.precision, format.rounding,
                     format.zero_flags(), format.decimal_mark == ',' ? " comma" : "",
                     dimension.has_fixed_text ? " fixed" : "", dimension.is_stale ? " stale" : "");
}

std::optional<Dimension> parse_dimension(std::string_view value) {
  const auto* const kind = std::ranges::find(dimension_kinds, take_until(value, ' '));
  if (kind == dimension_kinds.end()) return std::nullopt;
  Dimension dimension{.kind = static_cast<Dimension::Kind>(kind - dimension_kinds.begin())};
  while (!value.empty()) {
    std::string_view setting = take_until(value, ' ');
    const std::string_view name = take_until(setting, '=');
    NumberScanner numbers(setting);
    while (const auto point = name == "points" ? numbers.point() : std::nullopt)
      dimension.points.push_back(*point);
    if (name == "line") dimension.line_point = numbers.point().value_or(Point{});
    if (name == "direction") dimension.direction = numbers.point().value_or(Point{});
    if (name == "factor") dimension.factor = numbers.number().value_or(1);
    if (name == "format") read_format(numbers, dimension.format);
    if (name == "comma") dimension.format.decimal_mark = ',';
    if (name == "fixed") dimension.has_fixed_text = true;
    if (name == "stale") dimension.is_stale = true;
  }
  return dimension.is_valid() ? std::optional(dimension) : std::nullopt;
}

std::string lettering_attribute(const Text& lettering) {
  const TextStyle& style = lettering.first_style();
  return fmt::format("{} {} {}", alignments[static_cast<std::size_t>(style.align)],
                     percent_encoded(style.fonts.empty() ? "" : style.fonts.front()),
                     percent_encoded(to_utf8(lettering.letters())));
}

std::shared_ptr<const Text> parse_lettering(std::string_view value) {
  const auto* const align = std::ranges::find(alignments, take_until(value, ' '));
  if (align == alignments.end() || value.size() > max_letters_in_a_text) return nullptr;
  const TextStyle style{.fonts = {percent_decoded(take_until(value, ' '))},
                        .align = static_cast<TextAlign>(align - alignments.begin())};
  return std::make_shared<const Text>(
      with_wording({{{U"", style}}}, from_utf8(percent_decoded(value))));
}

}  // namespace linepick::svg
