#include <linepick/model/content/restating.hpp>

#include <algorithm>

namespace linepick {

Text without_fit(const TypesetText& set) {
  Text text = set.text;
  if (!text.fitted_length) return text;
  const double wanted = *text.fitted_length;
  text.fitted_length.reset();
  const SharedText natural = typeset(text, set.shaper);
  if (natural->pieces.size() != 1 || natural->pieces.front().box.max.x <= 0) return text;

  const double width = natural->pieces.front().box.max.x;
  const double gaps = std::max(static_cast<double>(text.letters().size()) - 1, 1.0);
  for (TextSpan& span : text.spans) {
    if (text.fit == Text::Fit::spacing) span.style.letter_spacing += (wanted - width) / gaps;
    if (text.fit == Text::Fit::width) span.style.width_factor *= wanted / width;
    if (text.fit == Text::Fit::size) span.style.size *= wanted / width;
  }
  return text;
}

SharedText as_plain_lines(const TypesetText& set) {
  const Text& text = set.text;
  if (std::ranges::any_of(text.spans,
                          [](const TextSpan& span) { return span.style.path != nullptr; }))
    return nullptr;
  if (text.places.empty()) return std::make_shared<const TypesetText>(set);
  const SharedText lines = typeset(without_places(text, wording_of(text)), set.shaper);
  const auto is_in_place = [&](const TextPiece& one, const TextPiece& other) {
    return one.placing.x_axis == other.placing.x_axis &&
           distance(one.placing.origin, other.placing.origin) < set.em_size() / 4;
  };
  return std::ranges::equal(lines->pieces, set.pieces, is_in_place) ? lines : nullptr;
}

std::vector<std::pair<SharedText, Transform>> pieces_of(const TypesetText& set) {
  const std::u32string letters = set.text.letters();
  std::vector<const TextStyle*> styles;
  for (const TextSpan& span : set.text.spans)
    styles.insert(styles.end(), span.letters.size(), &span.style);

  std::vector<std::pair<SharedText, Transform>> pieces;
  for (const TextPiece& piece : set.pieces) {
    Text line{.line_spacing = set.text.line_spacing};
    for (std::size_t i = piece.first; i < piece.last; ++i) {
      if (i == piece.first || styles[i] != styles[i - 1]) {
        TextStyle& style = line.spans.emplace_back(TextSpan{U"", *styles[i]}).style;
        style.align = TextAlign::start;
        style.baseline = Baseline::alphabetic;
        style.path.reset();
      }
      line.spans.back().letters += letters[i];
    }
    if (!is_blank(line.letters()))
      pieces.emplace_back(typeset(std::move(line), set.shaper), piece.placing);
  }
  return pieces;
}

}  // namespace linepick
