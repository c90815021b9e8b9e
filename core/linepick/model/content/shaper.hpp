// What laying out a text needs from fonts. The libraries have no fonts, so the program supplies a
// `Shaper` (text/). Without one, a text has no glyphs, and its size is only an estimate.
#pragma once

#include <linepick/model/content/text.hpp>

namespace linepick {

// These are in ems, and all are positive.
struct FontMetrics {
  double cap_height = 0.72;
  double x_height = 0.52;
  double ascent = 0.9;
  double descent = 0.21;
  double underline_depth = 0.1;       // of its middle
  double underline_thickness = 0.05;  // 0 in a single-stroke font
  bool is_substitute = false;         // none of the wanted fonts is installed
};

// Lengths are in ems, and y points down.
struct ShapedGlyph {
  SharedOutline outline{};  // null for one that does not show
  // The index of the first letter that it stands for. The glyphs of a ligature, or of a letter with
  // its accents, share this.
  std::size_t cluster = 0;
  double advance = 0;
  Point offset{};
  bool is_right_to_left = false;
  bool is_stroked = false;  // it is from a single-stroke font
};

// Its functions may be called from several threads at once.
class Shaper {
 public:
  virtual ~Shaper() = default;

  virtual FontMetrics metrics_of(const TextStyle& style) const = 0;
  // Returns the glyphs of one line, from left to right. There is a style for each letter, of which
  // only the font matters, and whether it has letter spacing.
  virtual std::vector<ShapedGlyph> shape(std::u32string_view line,
                                         std::span<const TextStyle* const> styles,
                                         bool is_right_to_left) const = 0;
};

// Returns the shaper for when there are no fonts. Its glyphs have no outlines.
const Shaper& estimating_shaper();

// Whether it is a Chinese, Japanese or Korean character, all of which are an em wide.
constexpr bool is_an_ideograph(char32_t c) {
  return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3) ||
         (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF01 && c <= 0xFF60) ||
         (c >= 0x20000 && c <= 0x3FFFF);
}

}  // namespace linepick
