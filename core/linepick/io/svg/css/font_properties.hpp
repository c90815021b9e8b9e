// The inherited properties that only text has. Few elements are text, so these are kept as the file
// spells them, and are parsed only for those that are.
#pragma once

#include <array>
#include <memory>
#include <string>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/svg/dom/vocabulary.hpp>
#include <linepick/model/content/text.hpp>

namespace linepick::svg {

using PropertyValues = std::vector<std::pair<Attribute, std::string>>;

// Each is listed with its initial value, in the order of `Attribute`.
inline constexpr auto font_properties =
    std::to_array<std::pair<Attribute, std::string_view>>({{Attribute::font_family, "sans-serif"},
                                                           {Attribute::font_weight, "normal"},
                                                           {Attribute::font_style, "normal"},
                                                           {Attribute::text_anchor, "start"},
                                                           {Attribute::letter_spacing, "normal"},
                                                           {Attribute::word_spacing, "normal"},
                                                           {Attribute::dominant_baseline, "auto"},
                                                           {Attribute::direction, "ltr"},
                                                           {Attribute::text_decoration, "none"},
                                                           {Attribute::xml_space, "default"}});

constexpr bool is_a_font_property(Attribute property) {
  return property >= font_properties.front().first && property <= font_properties.back().first;
}

class FontProperties {
 public:
  std::string_view operator[](Attribute property) const;
  void set(Attribute property, std::string_view value);
  // Sets what the `font` shorthand states, and returns its size. If it has none, nothing changes.
  std::optional<Length> set_shorthand(std::string_view value);

  bool is_right_to_left() const { return (*this)[Attribute::direction] == "rtl"; }
  bool keeps_spaces() const { return (*this)[Attribute::xml_space] == "preserve"; }
  // Returns a style with no paint. `basis` has the font's size.
  TextStyle text_style(const LengthBasis& basis) const;

 private:
  // This is shared with the parent's until something is set, and is null if nothing ever was.
  std::shared_ptr<const std::array<std::string, font_properties.size()>> values_;
};

std::optional<Length> parse_font_size(std::string_view text);

// Returns the properties that give text the wanted style where it would inherit the other. The
// size must be that of an em. Paint and `rise` are left out.
PropertyValues font_differences(const TextStyle& wanted, const TextStyle& inherited);

}  // namespace linepick::svg
