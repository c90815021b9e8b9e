#include <linepick/io/svg/extensions/hatch_attribute.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {

std::string hatch_attribute(const HatchPattern& pattern) {
  std::string text;
  for (const char letter : pattern.name)
    text += is_letter(letter) || is_digit(letter)
                ? std::string(1, letter)
                : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  for (const PatternLines& family : pattern.families) {
    text += ';';
    for (const Point point : {family.base, family.direction, family.step})
      text += fmt::format(" {} {}", point.x, point.y);
    for (const double dash : family.dashes) text += fmt::format(" {}", dash);
  }
  return text;
}

std::optional<HatchPattern> parse_hatch_attribute(std::string_view text) {
  // Every shape that uses the pattern gets a copy. No CAD program's pattern is nearly this long.
  constexpr std::size_t longest = 100'000;
  if (text.size() > longest) return std::nullopt;
  HatchPattern pattern{percent_decoded(take_until(text, ';'))};
  while (!text.empty()) {
    NumberScanner scanner(take_until(text, ';'));
    std::vector<double> numbers;
    while (!scanner.done()) {
      const auto number = scanner.number();
      if (!number || std::abs(*number) > largest_coordinate) return std::nullopt;
      numbers.push_back(*number);
    }
    if (numbers.size() < 6) return std::nullopt;
    const Point direction{numbers[2], numbers[3]};
    if (std::abs(length(direction) - 1) > 1e-9) return std::nullopt;
    pattern.families.push_back({{numbers[0], numbers[1]},
                                direction,
                                {numbers[4], numbers[5]},
                                {numbers.begin() + 6, numbers.end()}});
  }
  if (pattern.families.empty()) return std::nullopt;
  return pattern;
}

}  // namespace linepick::svg
