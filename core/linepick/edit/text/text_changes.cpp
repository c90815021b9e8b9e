#include <linepick/edit/text/text_changes.hpp>

#include <utility>

#include <linepick/text/installed_fonts.hpp>
#include <linepick/text/stroke_fonts.hpp>

namespace linepick {
namespace {

// A drawing that a library has read has no fonts yet.
const Shaper& shaper_of(const TypesetText& set) {
  return set.shaper != nullptr ? *set.shaper : installed_fonts();
}

void set_again(SharedText& set, Text text) {
  if (text != set->text) set = typeset(std::move(text), &shaper_of(*set));
}

template <class Change>
Text with_styles_changed(Text text, Change change) {
  for (TextSpan& span : text.spans) change(span.style);
  return text;
}

// Returns the text with a '\n' wherever it was wrapped, so that another font has the same lines.
// One that needs its column in order to align them is left as it is.
Text with_fixed_line_breaks(const TypesetText& set) {
  Text text = set.text;
  const auto follows_its_column = [&](const TextSpan& span) {
    return span.style.align == text.column_align;
  };
  if (text.wrap_width <= 0 || !text.places.empty() ||
      !std::ranges::all_of(text.spans, follows_its_column))
    return text;
  text.wrap_width = 0;
  const std::u32string letters = text.letters();
  // The spaces at a wrap are in no piece, and so are left out.
  std::vector<std::u32string> changed(letters.size());
  for (std::size_t i = 0; i < letters.size(); ++i) changed[i] = letters[i] == '\n' ? U"\n" : U"";
  for (const TextPiece* before = nullptr; const TextPiece& piece : set.pieces) {
    if (before != nullptr && before->placing.origin.y != piece.placing.origin.y &&
        before->last <= piece.first && letters[piece.first - 1] != '\n')
      changed[piece.first] = U"\n";
    for (std::size_t i = piece.first; i < piece.last; ++i) changed[i] += letters[i];
    before = &piece;
  }
  for (auto next = changed.begin(); TextSpan & span : text.spans) {
    for (std::size_t count = std::exchange(span.letters, {}).size(); count > 0; --count)
      span.letters += *next++;
  }
  return text;
}

SharedText set_in_strokes(const TypesetText& set, const std::string& font, double width_factor) {
  const auto cap_height_of = [&](const TextStyle& style) {
    return style.size *
           (style.size_is_cap_height ? 1 : shaper_of(set).metrics_of(style).cap_height);
  };
  Text text = with_styles_changed(with_fixed_line_breaks(set), [&](TextStyle& style) {
    style.size = cap_height_of(style);
    style.size_is_cap_height = true;
    style.fonts = {font};
    style.width_factor *= width_factor;
    if (style.stroke && style.color && style.color->alpha == 0) style.color = style.stroke->color;
    style.stroke.reset();
  });
  // The spacing is a multiple of the size, which may now be measured in another way.
  if (text.first_style().size > 0)
    text.line_spacing *= set.text.first_style().size / text.first_style().size;
  return typeset(std::move(text), &stroke_fonts());
}

SharedText fit_in_strokes(const SharedText& set, const std::string& font) {
  const auto length_of = [](const TypesetText& one) {
    double total = 0;
    for (const TextPiece& piece : one.pieces) total += piece.box.size().x;
    return total;
  };
  const double natural = length_of(*set_in_strokes(*set, font, 1));
  return set_in_strokes(*set, font,
                        natural > 0 ? std::clamp(length_of(*set) / natural, 0.6, 1.25) : 1);
}

// Changes the text, or each label of an annotation.
template <class Change>
Content with_each_text(Content content, Change change) {
  if (content.text) content.text = change(content.text);
  if (!content.annotation) return content;
  Annotation annotation = *content.annotation;
  for (Label& label : annotation.labels) label.text = change(label.text);
  content.annotation = std::make_shared<const Annotation>(std::move(annotation));
  return content;
}

// A fitted transform is only nearly upright where the text is exactly so.
Transform without_fitting_noise(Transform placing) {
  for (double* value : {&placing.x_axis.x, &placing.x_axis.y, &placing.y_axis.x, &placing.y_axis.y})
    if (std::abs(*value - std::round(*value)) < 1e-9) *value = std::round(*value) + 0.0;
  return placing;
}

}  // namespace

Content with_glyphs(Content content) {
  return with_each_text(std::move(content), [](const SharedText& set) {
    return set->shaper != nullptr ? set : typeset(set->text, &installed_fonts());
  });
}

Content reworded(Content content, std::u32string_view wording) {
  set_again(content.text, with_wording(content.text->text, wording));
  return content;
}

Content in_font(Content content, const std::string& font) {
  if (const auto name = find_stroke_font(font)) {
    if (!is_lettering(content) || format_of_text(content).font != *name)
      content.text = set_in_strokes(*content.text, std::string(*name), 1);
    return content;
  }
  if (is_lettering(content)) {
    // Its size is in its transform, but a file should state it as the size of the font.
    TextFormat format = format_of_text(content);
    format.font = font;
    const double scale = content.text->cap_height() / format.height;
    return {
        .text = typeset(plain_text(content.text->text.letters(), format), &installed_fonts()),
        .to_drawing = without_fitting_noise(content.to_drawing * Transform::scaling(scale, scale))};
  }
  set_again(content.text, with_styles_changed(content.text->text,
                                              [&](TextStyle& style) { style.fonts = {font}; }));
  return content;
}

Content with_cap_height(Content content, double height) {
  const double factor = height / format_of_text(content).height;
  if (!std::isnormal(factor) || std::abs(factor - 1) < 1e-12) return content;
  Text text = with_styles_changed(content.text->text, [&](TextStyle& style) {
    for (double* length : {&style.size, &style.letter_spacing, &style.word_spacing, &style.rise})
      *length *= factor;
  });
  for (LetterPlace& place : text.places) {
    if (place.index == 0) continue;
    if (place.x) *place.x *= factor;
    if (place.y) *place.y *= factor;
    place.shift = place.shift * factor;
  }
  if (text.fitted_length) *text.fitted_length *= factor;
  set_again(content.text, std::move(text));
  return content;
}

Content with_alignment(Content content, TextAlign align) {
  Text text =
      with_styles_changed(content.text->text, [&](TextStyle& style) { style.align = align; });
  // A column stays where it is, and its lines are aligned within it.
  if (text.wrap_width <= 0 && text != content.text->text) text.column_align = align;
  set_again(content.text, std::move(text));
  return content;
}

Content with_bold(Content content, bool is_bold) {
  const auto change = [&](TextStyle& style) { style.weight = is_bold ? 700 : 400; };
  if (!is_lettering(content))
    set_again(content.text, with_styles_changed(content.text->text, change));
  return content;
}

Content with_italic(Content content, bool is_italic) {
  const auto change = [&](TextStyle& style) { style.is_italic = is_italic; };
  if (!is_lettering(content))
    set_again(content.text, with_styles_changed(content.text->text, change));
  return content;
}

Content fitted_in_strokes(Content content, const std::string& font) {
  if (is_lettering(content)) return in_font(std::move(content), font);
  return with_each_text(std::move(content),
                        [&](const SharedText& set) { return fit_in_strokes(set, font); });
}

}  // namespace linepick
