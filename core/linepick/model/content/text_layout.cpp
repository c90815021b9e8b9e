#include <linepick/model/content/text_layout.hpp>

#include <linepick/model/limits.hpp>

namespace linepick {

SharedText typeset(Text text, const Shaper* shaper) {
  const std::u32string letters = text.letters();
  check_letters_in_a_text(letters.size());
  TypesetText set{.text = std::move(text), .shaper = shaper};
  const FontMetrics metrics;
  const double em = set.em_size();
  const Box box{{0, -metrics.ascent * em},
                {0.55 * em * static_cast<double>(letters.size()), metrics.descent * em}};
  const double before = box.max.x * share_before(set.text.first_style().align);
  set.pieces.push_back({0, letters.size(), Transform::translation({-before, 0}), box});
  set.bounds = set.pieces.front().placing.bounds_of(box);
  return std::make_shared<const TypesetText>(std::move(set));
}

}  // namespace linepick
