#include <linepick/io/svg/css/font_properties.hpp>

#include <fmt/ranges.h>

#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

std::size_t slot_of(Attribute property) {
  return static_cast<std::size_t>(property) - static_cast<std::size_t>(font_properties[0].first);
}

int parse_weight(std::string_view text) {
  if (same_ignoring_case(text, "bold")) return 700;
  return static_cast<int>(std::clamp(parse_number(text).value_or(400), 1.0, 1000.0));
}

// These steps are the ones that CSS Fonts gives.
int relative_weight(int weight, bool is_bolder) {
  if (is_bolder) return weight < 350 ? 400 : (weight < 550 ? 700 : std::max(weight, 900));
  return weight < 550 ? std::min(weight, 100) : (weight < 750 ? 400 : 700);
}

std::vector<std::string> parse_families(std::string_view text) {
  std::vector<std::string> families;
  while (!text.empty()) {
    std::string_view name = trim(take_outside_brackets(text, ','));
    if (name.size() > 1 && (name.front() == '"' || name.front() == '\''))
      name = name.substr(1, name.size() - 2);
    if (!name.empty()) families.emplace_back(name);
  }
  if (families.size() == 1 && families.front() == font_properties[0].second) families.clear();
  return families;
}

// A name is quoted unless it is one word, since a generic family must not be. Whatever could end
// the quotation or the declaration is left out.
std::string families_text(std::vector<std::string> families) {
  for (std::string& name : families) {
    std::erase_if(name, [](char c) {
      return (c >= 0 && c < ' ') || std::string_view("\"'\\;{}()!*").find(c) != std::string::npos;
    });
    const bool is_one_word =
        std::ranges::all_of(name, [](char c) { return is_letter(c) || c == '-'; });
    const bool is_a_keyword =
        std::ranges::count(std::array{"", "inherit", "initial", "unset", "revert"}, to_lower(name));
    if (!is_one_word || is_a_keyword) name = fmt::format("'{}'", name);
  }
  return families.empty() ? "sans-serif" : fmt::format("{}", fmt::join(families, ", "));
}

// In the order of their enums.
constexpr std::array<std::string_view, 3> anchor_names{"start", "middle", "end"};
constexpr std::array<std::string_view, 6> baseline_names{
    "auto", "middle", "central", "hanging", "text-before-edge", "text-after-edge"};

Baseline parse_baseline(std::string_view text) {
  if (text == "text-top" || text == "before-edge") return Baseline::top;
  if (text == "text-bottom" || text == "after-edge" || text == "ideographic")
    return Baseline::bottom;
  if (text == "mathematical") return Baseline::central;
  const auto index = std::ranges::find(baseline_names, text) - baseline_names.begin();
  return static_cast<Baseline>(index % std::ssize(baseline_names));
}

std::string decorations_of(const TextStyle& style) {
  const std::string all =
      fmt::format("{}{}{}", style.is_underlined ? "underline " : "",
                  style.is_overlined ? "overline " : "", style.is_struck ? "line-through" : "");
  return all.empty() ? "none" : std::string(trim(all));
}

}  // namespace

std::string_view FontProperties::operator[](Attribute property) const {
  return values_ ? std::string_view((*values_)[slot_of(property)])
                 : font_properties[slot_of(property)].second;
}

void FontProperties::set(Attribute property, std::string_view value) {
  if ((*this)[property] == value) return;
  auto values = std::make_shared<std::array<std::string, font_properties.size()>>();
  for (const auto& [other, initial] : font_properties) (*values)[slot_of(other)] = (*this)[other];
  std::string& changed = (*values)[slot_of(property)];
  const bool is_relative =
      property == Attribute::font_weight && (value == "bolder" || value == "lighter");
  changed = is_relative ? std::to_string(relative_weight(parse_weight(changed), value == "bolder"))
                        : std::string(value);
  values_ = std::move(values);
}

// It is as in "italic 700 40px/1.2 Georgia, serif". A bare number is a weight, and not the size.
std::optional<Length> FontProperties::set_shorthand(std::string_view value) {
  std::string_view weight = "normal";
  std::string_view slant = "normal";
  while (!value.empty()) {
    std::string_view words = take_until(value, ' ');
    const std::string_view word = take_until(words, '/');
    if (word.empty()) continue;
    if (const auto size = is_digit(word.back()) ? std::nullopt : parse_font_size(word)) {
      set(Attribute::font_weight, weight);
      set(Attribute::font_style, slant);
      set(Attribute::font_family, trim(value));
      return size;
    }
    if (word == "italic" || word == "oblique") slant = word;
    if (is_digit(word.back()) || word.starts_with("bold") || word == "lighter") weight = word;
  }
  return std::nullopt;
}

TextStyle FontProperties::text_style(const LengthBasis& basis) const {
  using enum Attribute;
  if (!values_) return {.size = basis.font_size};
  const auto length_of = [&](Attribute property) {
    return parse_length((*this)[property]).value_or(Length{}).in_px(basis.diagonal(), basis);
  };
  const auto is_decorated = [&](std::string_view line) {
    return (*this)[text_decoration].find(line) != std::string_view::npos;
  };
  const auto anchor = std::ranges::find(anchor_names, (*this)[text_anchor]) - anchor_names.begin();
  return {
      .fonts = parse_families((*this)[font_family]),
      .size = basis.font_size,
      .weight = parse_weight((*this)[font_weight]),
      .is_italic = (*this)[font_style] == "italic" || (*this)[font_style].starts_with("oblique"),
      .is_underlined = is_decorated("underline"),
      .is_overlined = is_decorated("overline"),
      .is_struck = is_decorated("line-through"),
      .letter_spacing = length_of(letter_spacing),
      .word_spacing = length_of(word_spacing),
      .baseline = parse_baseline((*this)[dominant_baseline]),
      .align = static_cast<TextAlign>(anchor % std::ssize(anchor_names))};
}

std::optional<Length> parse_font_size(std::string_view text) {
  static constexpr auto keywords = std::to_array<std::pair<std::string_view, Length>>(
      {{"xx-small", {9}},
       {"x-small", {10}},
       {"small", {13}},
       {"medium", {16}},
       {"large", {18}},
       {"x-large", {24}},
       {"xx-large", {32}},
       {"xxx-large", {48}},
       {"smaller", {1 / 1.2, Length::Base::font_size}},
       {"larger", {1.2, Length::Base::font_size}}});
  for (const auto& [keyword, size] : keywords) {
    if (same_ignoring_case(text, keyword)) return size;
  }
  const auto length = parse_length(text);
  return length && length->value >= 0 ? length : std::nullopt;
}

PropertyValues font_differences(const TextStyle& wanted, const TextStyle& inherited) {
  const auto spelled = [](const TextStyle& style) -> PropertyValues {
    using enum Attribute;
    const auto px = [](double length) { return fmt::format("{:.12g}px", length + 0.0); };
    return {
        {font_family, families_text(style.fonts)},
        {font_size, px(style.size)},
        {font_weight, std::to_string(style.weight)},
        {font_style, style.is_italic ? "italic" : "normal"},
        {text_anchor, std::string(anchor_names[static_cast<std::size_t>(style.align)])},
        {letter_spacing, px(style.letter_spacing)},
        {word_spacing, px(style.word_spacing)},
        {dominant_baseline, std::string(baseline_names[static_cast<std::size_t>(style.baseline)])},
        {text_decoration, decorations_of(style)}};
  };
  if (wanted == inherited) return {};
  PropertyValues differences = spelled(wanted);
  std::erase_if(differences, [present = spelled(inherited)](const auto& property) {
    return std::ranges::count(present, property) > 0;
  });
  return differences;
}

}  // namespace linepick::svg
