// One Hershey font. Its file has only ASCII, so Greek and Cyrillic come from other files, and the
// signs and accents are drawn here. An accented letter is built from its Unicode decomposition.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include <linepick/geometry/point.hpp>

namespace linepick {

// Its units are those of the files: x is 0 in the middle of the glyph, and y points down.
struct HersheyGlyph {
  static constexpr double baseline = 9;
  static constexpr double cap_height = 21;

  double left = 0;
  double right = 0;
  std::vector<std::vector<Point>> strokes{};  // each has at least two points
};

class HersheyFont {
 public:
  explicit HersheyFont(std::string_view file);

  // `letters` is one letter and any combining accents. Returns nothing if the font lacks one.
  std::optional<HersheyGlyph> glyph_of(std::u32string_view letters) const;

 private:
  std::optional<HersheyGlyph> glyph_of(char32_t letter) const;
  void add_greek_and_cyrillic();
  void add_signs();
  void add_combinations();

  std::map<char32_t, HersheyGlyph> glyphs_;
};

}  // namespace linepick
