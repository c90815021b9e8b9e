// Lays out TEXT, attributes and MTEXT: their alignment, line wrapping and place in the drawing.
#pragma once

#include <linepick/backdrop/dxf/styles.hpp>
#include <linepick/backdrop/dxf/svg_builder.hpp>

namespace linepick::dxf::backdrop {

inline constexpr int text_value_code = 1;
inline constexpr int attribute_tag_code = 2;

// Draws a TEXT, an ATTRIB or an ATTDEF. `code` is the group that holds the string to show.
void draw_text(const Record& entity, int code, const Contents& contents, const PaintContext& paint);

// What an MTEXT and a MULTILEADER's text have in common.
struct Paragraphs {
  std::string text;  // in UTF-8, with its formatting codes
  TextStyle style;
  Vector3 at;
  Vector3 direction;
  Vector3 normal;
  double height;   // of a capital
  double width;    // 0 if the lines are not wrapped
  double spacing;  // a multiple of the usual line spacing
  int attachment;  // which point of the text is at `at`: 1 (top left), row by row, to 9
};

Paragraphs paragraphs_of(const Record& mtext, const StyleTables& styles);
void draw_paragraphs(const Paragraphs& paragraphs, const PaintContext& paint);

}  // namespace linepick::dxf::backdrop
