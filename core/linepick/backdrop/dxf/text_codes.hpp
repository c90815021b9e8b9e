// Decodes the control and formatting codes of TEXT and MTEXT into letters with fonts, and estimates
// their size.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick::dxf::backdrop {

// The font that "sans-serif" will stand for is not known here. These metrics suit the usual ones.
inline constexpr double cap_height_in_ems = 0.72;
inline constexpr double descender_depth = 0.3;  // in cap heights

enum class Align : std::uint8_t { left, centre, right };

// Returns the fraction of a line's width that lies before its alignment point.
constexpr double share_before(Align align) {
  return static_cast<int>(align) / 2.0;
}

struct Font {
  double height = 1;  // of a capital
  double width_factor = 1;
  Color color{};
  bool underlined = false;
  bool overlined = false;
  bool struck = false;
  std::optional<Align> align{};  // of its paragraph

  friend bool operator==(const Font&, const Font&) = default;
};

struct Letter {
  char32_t character;  // always one that XML allows, or '\n'
  Font font;

  bool is_blank() const { return character == ' '; }
};

using Letters = std::vector<Letter>;

// These two take UTF-8 text, and the font that it starts in.
Letters letters_of_text(std::string_view text, const Font& font);
// The result has a '\n' between paragraphs.
Letters letters_of_mtext(std::string_view text, const Font& font);

// Returns an estimate, without the width factor applied.
double width_of(std::span<const Letter> letters);
double height_of(std::span<const Letter> letters);

}  // namespace linepick::dxf::backdrop
