#include <linepick/io/svg/writing/positioned_text.hpp>

#include <algorithm>
#include <utility>

#include <linepick/model/content/restating.hpp>

namespace linepick::svg {
namespace {

// Builds a text from the pieces of another's layout, with a position for each.
class RowBuilder {
 public:
  explicit RowBuilder(const TypesetText& set) : set_(set), letters_(set.text.letters()) {
    for (const TextSpan& span : set.text.spans)
      styles_.insert(styles_.end(), span.letters.size(), &span.style);
  }

  Text build(const Transform& from_original) && {
    const TextPiece* last = nullptr;
    for (const TextPiece& piece : set_.pieces) {
      if (piece.first == piece.last) continue;
      const double share = share_before(styles_[piece.first]->align);
      const Point anchor =
          piece.placing({piece.box.max.x * (set_.text.is_right_to_left ? 1 - share : share), 0});
      if (last != nullptr) add_blank_rows(*last, piece, anchor.x, from_original);
      add_row(from_original(anchor), degrees_of(piece.placing.x_axis));
      for (std::size_t i = piece.first; i < piece.last; ++i) add(letters_[i], styles_[i]);
      last = &piece;
    }
    rows_.is_right_to_left = set_.text.is_right_to_left;
    return rows_.spans.empty() ? with_wording(set_.text, U" ") : std::move(rows_);
  }

 private:
  // An empty line gets a space, so that it is still there when the text is next edited.
  void add_blank_rows(const TextPiece& above, const TextPiece& below, double x,
                      const Transform& from_original) {
    const auto between = std::u32string_view(letters_).substr(
        above.last, std::max(below.first, above.last) - above.last);
    const auto breaks = static_cast<double>(std::ranges::count(between, '\n'));
    for (int row = 1; row < breaks; ++row) {
      add_row(from_original(
                  {x, std::lerp(above.placing.origin.y, below.placing.origin.y, row / breaks)}),
              0);
      add(' ', latest_style_);
    }
  }

  void add_row(Point anchor, double degrees) {
    rows_.places.push_back({.index = count_, .x = anchor.x, .y = anchor.y, .degrees = degrees});
  }

  void add(char32_t letter, const TextStyle* style) {
    if (std::exchange(latest_style_, style) != style) {
      rows_.spans.push_back({U"", *style});
      // The pieces are already on their alphabetic baselines, and along any path.
      rows_.spans.back().style.baseline = Baseline::alphabetic;
      rows_.spans.back().style.path.reset();
    }
    rows_.spans.back().letters += letter;
    ++count_;
  }

  const TypesetText& set_;
  std::u32string letters_;
  std::vector<const TextStyle*> styles_;  // by letter
  Text rows_;
  const TextStyle* latest_style_ = nullptr;
  std::size_t count_ = 0;
};

// Moves the origin to the first letter, so that that needs no place of its own.
void anchor_at_first_row(PositionedText& restated) {
  std::vector<LetterPlace>& places = restated.text.places;
  if (places.empty()) return;
  const Point anchor{*places.front().x, *places.front().y};
  for (LetterPlace& place : places) {
    *place.x -= anchor.x;
    *place.y -= anchor.y;
  }
  places.front().x = places.front().y = std::nullopt;
  restated.to_original = restated.to_original * Transform::translation(anchor);
}

}  // namespace

PositionedText positioned(const TypesetText& set) {
  const Text& text = set.text;
  // Not every program reads `textLength`, so a fit that changes the letters is worked out here.
  if (text.fitted_length && text.fit != Text::Fit::spacing)
    return positioned(*typeset(without_fit(set), set.shaper));

  const Point lean = direction_at(text.first_style().slant_degrees);
  PositionedText restated{text, {{text.first_style().width_factor, 0}, {-lean.y / lean.x, 1}}};
  if (text.wrap_width > 0 || text.attachment != Text::Attachment::first_baseline ||
      text.letters().find('\n') != std::u32string::npos) {
    restated.text = RowBuilder(set).build(restated.to_original.inverse().value_or(Transform{}));
    anchor_at_first_row(restated);
  }
  for (TextSpan& span : restated.text.spans) {
    TextStyle& style = span.style;
    if (std::exchange(style.size_is_cap_height, false)) style.size /= set.cap_height_in_ems;
    style.width_factor = 1;
    style.slant_degrees = 0;
  }
  return restated;
}

bool has_collapsible_spaces(std::u32string_view letters) {
  return letters.starts_with(' ') || letters.ends_with(' ') ||
         letters.find(U"  ") != std::u32string_view::npos;
}

}  // namespace linepick::svg
