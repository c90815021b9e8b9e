// The letters that the codes in TEXT and MTEXT stand for, and about how much room they take.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick::dxf::backdrop {

// Which font "sans-serif" means is not known here. These are near enough for the usual ones.
inline constexpr double cap_height_in_ems = 0.72;
inline constexpr double descender_depth = 0.3;  // in cap heights

enum class Align : std::uint8_t { left, centre, right };

// How much of a line lies before the point that it is aligned on.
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
  char32_t character;  // one that XML can hold
  Font font;

  bool is_blank() const { return character == ' '; }
};

using Letters = std::vector<Letter>;

// These take UTF-8, and the font that it starts in.
Letters letters_of_text(std::string_view text, const Font& font);
// A paragraph ends with '\n'.
Letters letters_of_mtext(std::string_view text, const Font& font);

// An estimate, before the width factor.
double width_of(std::span<const Letter> letters);
double height_of(std::span<const Letter> letters);

}  // namespace linepick::dxf::backdrop
