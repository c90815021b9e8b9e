// A text as a file states it: letters, with their fonts and their alignment. It has all that SVG's
// `text` and DXF's TEXT and MTEXT need. text_layout.hpp works out where its glyphs go.
//
// A text has coordinates of its own. The origin is its anchor, x runs along the baseline from left
// to right, and y points down.
#pragma once

#include <string>

#include <linepick/model/content/outline.hpp>

namespace linepick {

// Says which point of a line is on its anchor. `start` is the right end of a right-to-left text.
enum class TextAlign : std::uint8_t { start, middle, end };

// Returns the fraction of a line's width that comes before its anchor.
constexpr double share_before(TextAlign align) {
  return static_cast<int>(align) / 2.0;
}

// Says which height of the font is on the baseline, as SVG's `dominant-baseline` does.
enum class Baseline : std::uint8_t { alphabetic, middle, central, hanging, top, bottom };

// A path that letters are set along, as by SVG's `textPath`. Those that fall off it do not show.
struct TextPath {
  Outline outline{};
  double start = 0;               // how far along it the anchor is
  bool start_is_a_share = false;  // `start` is a fraction of the path's length

  friend bool operator==(const TextPath&, const TextPath&) = default;
};

struct TextStroke {
  Color color{};
  double width = 0;
  bool is_under_the_fill = false;

  friend bool operator==(const TextStroke&, const TextStroke&) = default;
};

struct TextStyle {
  // The names of font families, with the most wanted first. With none, it is "sans-serif".
  std::vector<std::string> fonts{};
  // SVG states the size of an em, and DXF the height of capitals. Their ratio depends on the font.
  double size = 1;
  bool size_is_cap_height = false;
  int weight = 400;  // as in CSS, so 700 is bold
  bool is_italic = false;
  double width_factor = 1;
  double slant_degrees = 0;  // the tops of the letters lean to the right if this is positive

  // If this is absent, the letters are painted with their object's fill. An alpha of 0 is no fill.
  std::optional<Color> color{};
  std::optional<TextStroke> stroke{};
  bool is_underlined = false;
  bool is_overlined = false;
  bool is_struck = false;

  double letter_spacing = 0;
  double word_spacing = 0;
  double rise = 0;  // how far above the baseline it is, as a superscript is
  Baseline baseline = Baseline::alphabetic;
  TextAlign align = TextAlign::start;  // only that of a line's first letter counts
  // Consecutive spans that share a path are one line along it.
  std::shared_ptr<const TextPath> path{};

  friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

struct TextSpan {
  std::u32string letters{};  // a '\n' ends a line, and there are no other control characters
  TextStyle style{};

  friend bool operator==(const TextSpan&, const TextSpan&) = default;
};

// Places one letter, as SVG's attributes x, y, dx, dy and rotate do. A letter that has an x or a y
// starts a line, which is aligned by itself.
struct LetterPlace {
  std::size_t index = 0;  // counted through all of the spans
  std::optional<double> x{};
  std::optional<double> y{};
  Point shift{};       // moves this letter and all later ones
  double degrees = 0;  // turns only this letter, from x towards y

  friend bool operator==(const LetterPlace&, const LetterPlace&) = default;
};

struct Text {
  // Says which height of all the lines together is on the anchor. `top` is that of the first
  // line's capitals, and `middle` is halfway between that and the last baseline.
  enum class Attachment : std::uint8_t { first_baseline, top, middle, last_baseline, descender };
  // Says what changes to give the text its `fitted_length`.
  enum class Fit : std::uint8_t { spacing, width, size };

  std::vector<TextSpan> spans{};      // there is at least one
  std::vector<LetterPlace> places{};  // sorted by index
  bool is_right_to_left = false;      // the direction of its paragraphs

  Attachment attachment = Attachment::first_baseline;
  // After a '\n' or a wrap, the next baseline is lower by this times the largest size on it.
  double line_spacing = 1.25;
  // If this is above 0, lines are wrapped to it, and aligned within a column of that width.
  double wrap_width = 0;
  TextAlign column_align = TextAlign::start;  // which point of that column is on the anchor

  std::optional<double> fitted_length{};  // only a text of one line is fitted
  Fit fit = Fit::spacing;

  const TextStyle& first_style() const { return spans.front().style; }
  // Returns the letters of all of the spans.
  std::u32string letters() const;

  friend bool operator==(const Text&, const Text&) = default;
};

// Whether a text can hold the character. Every format can write those that it can.
constexpr bool is_a_text_letter(char32_t c) {
  const bool is_a_control = (c < ' ' && c != '\n') || (c >= 0x7F && c <= 0x9F);
  return !is_a_control && (c < 0xD800 || c > 0xDFFF) && c != 0xFFFE && c != 0xFFFF && c < 0x110000;
}

// Whether it has nothing but white space, and so would not show.
bool is_blank(std::u32string_view letters);

// Returns the text as a person would type it. That is its letters, with a '\n' also wherever a
// letter has been placed on a new row, which is how SVG breaks lines.
std::u32string wording_of(const Text& text);

// Returns the text with another wording, from which any character that it cannot hold is left out.
// The start and the end that the two wordings share keep their styles. Letters lose their own
// places, and rows that were made by those become lines with the same spacing.
Text with_wording(const Text& text, std::u32string_view wording);
// Does the same even if the wording is the text's own. It must have only characters that it can
// hold.
Text without_places(const Text& text, std::u32string_view letters);

}  // namespace linepick
