// The first half of laying out a text (text_layout.hpp): this breaks it into lines, and has each
// shaped and measured. Wrapping is greedy, and shapes each letter twice: once to choose the breaks,
// and once in its line. The numbers of the text's styles are brought into a safe range.
#pragma once

#include <linepick/model/content/shaper.hpp>

namespace linepick {

// Returns the value within the limit on coordinates, or 0 if it is not a number.
double safe_length(double value);

// A span's font at its size.
struct SizedFont {
  const TextStyle* style = nullptr;
  FontMetrics metrics{};
  double em = 0;
  Transform from_ems{};  // this has its width factor and its slant too
  double drop = 0;       // how far its alphabetic baseline is below the line's
};

// Glyphs that cannot be parted, such as a letter with its accents.
struct GlyphCluster {
  std::size_t first = 0;  // its letters, with `last` excluded
  std::size_t last = 0;
  std::span<const ShapedGlyph> glyphs{};
  double advance = 0;
  double gap = 0;  // the letter spacing on its right
};

struct ShapedLine {
  std::vector<ShapedGlyph> glyphs;
  std::vector<GlyphCluster> clusters;  // from left to right; these point into `glyphs`
};

// Letters that are aligned together. SVG calls this a chunk.
struct TextLine {
  std::size_t first = 0;  // its letters, with `last` excluded
  std::size_t last = 0;
  bool starts_a_row = false;  // it follows a '\n' or a wrap
};

class ShapedText {
 public:
  // Both must outlive it.
  ShapedText(const Text& text, const Shaper& shaper);

  std::size_t letter_count() const { return letters_.size(); }
  std::span<const SizedFont> fonts() const { return fonts_; }
  // The index may be that of the text's end.
  const SizedFont& font_at(std::size_t letter) const { return fonts_[spans_[letter]]; }

  // There is always at least one.
  std::vector<TextLine> find_lines() const;
  ShapedLine shape(const TextLine& line) const;

 private:
  void add_wrapped(const TextLine& paragraph, std::vector<TextLine>& lines) const;

  const Text& text_;
  const Shaper& shaper_;
  std::u32string letters_;
  std::vector<SizedFont> fonts_;          // by span
  std::vector<TextStyle> spaced_styles_;  // by span, if ligatures must be turned off
  std::vector<std::size_t> spans_;        // by letter
  std::vector<const TextStyle*> styles_;  // by letter, for the shaper
};

}  // namespace linepick
