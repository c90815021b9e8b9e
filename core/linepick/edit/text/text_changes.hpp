// Changes to a text as a value, which `replace_texts` (text_edits.hpp) then puts in the drawing.
// Each applies to all of the text's spans, and keeps its anchor where it is. Those that involve a
// single-stroke font throw an Error if it lacks a letter.
#pragma once

#include <linepick/edit/text/placed_text.hpp>

namespace linepick {

// Sets the texts with the installed fonts, if they were read without any.
Content with_glyphs(Content content);

Content reworded(Content content, std::u32string_view wording);
// The font may be an installed one, a single-stroke one, or one that is missing.
Content in_font(Content content, const std::string& font);
Content with_cap_height(Content content, double height);
Content with_alignment(Content content, TextAlign align);
// These two leave a lettering as it is, since its bold and italic are fonts of their own.
Content with_bold(Content content, bool is_bold);
Content with_italic(Content content, bool is_italic);

// Sets a text, or the labels of an annotation, in a single-stroke font. The capitals keep their
// height, and the letters are narrowed or widened so that the text keeps its length too.
Content fitted_in_strokes(Content content, const std::string& font);

}  // namespace linepick
