// Works out where a text's glyphs go: it breaks the text into lines, has each shaped, and aligns
// them. All of the results are in the text's own coordinates.
#pragma once

#include <linepick/model/content/shaper.hpp>

namespace linepick {

// Letters that follow one another along a straight baseline. A line of ordinary text is one piece,
// and a letter that is turned, shifted or on a path starts another.
struct TextPiece {
  // Its letters, counted through all of the spans. `last` is excluded, and none is a '\n'.
  std::size_t first = 0;
  std::size_t last = 0;
  // Moves and turns it into place. In its own coordinates its left end is at the origin, on the
  // alphabetic baseline before any `TextStyle::rise`.
  Transform placing{};
  Box box{};  // in those coordinates: from 0 to its width, and from the descent to the ascent
};

struct TypesetText {
  Text text{};
  std::vector<PaintedOutline> glyphs{};  // with any underlines, in the order that they are painted
  std::vector<TextPiece> pieces{};
  Box bounds{};                     // around the pieces and the glyphs
  double cap_height_in_ems = 0.72;  // of the first span's font
  bool has_a_substitute_font = false;
  const Shaper* shaper = nullptr;  // what it was set with, for when it changes

  // These two are of the first span.
  double cap_height() const {
    const TextStyle& style = text.first_style();
    return style.size * (style.size_is_cap_height ? 1 : cap_height_in_ems);
  }
  double em_size() const { return cap_height() / cap_height_in_ems; }
};

using SharedText = std::shared_ptr<const TypesetText>;

// `shaper` may be null, and otherwise must outlive the result. Throws an Error if the text exceeds
// `max_letters_in_a_text`.
SharedText typeset(Text text, const Shaper* shaper);

// The line that shows where typing goes.
struct Caret {
  Point top{};
  Point bottom{};
};

// Returns the caret before each of the text's letters, and then the one after its last.
std::vector<Caret> place_carets(const TypesetText& set);

}  // namespace linepick
