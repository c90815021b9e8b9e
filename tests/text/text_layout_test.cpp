// Tests the layout of text, with a font whose every glyph is a box half an em wide.
#include <linepick/model/content/text_layout.hpp>

#include <linepick/model/limits.hpp>

#include "support/curves.hpp"

namespace linepick::test {
namespace {

struct BoxFont : Shaper {
  FontMetrics metrics_of(const TextStyle& /*style*/) const override {
    return {.cap_height = 0.5, .x_height = 0.4, .ascent = 0.8, .descent = 0.2};
  }
  std::vector<ShapedGlyph> shape(std::u32string_view line,
                                 std::span<const TextStyle* const> /*styles*/,
                                 bool is_right_to_left) const override {
    std::vector<ShapedGlyph> glyphs;
    glyphs.reserve(line.size());
    for (std::size_t i = 0; i < line.size(); ++i)
      glyphs.push_back({line[i] == ' ' ? nullptr : box, i, 0.5, {}, is_right_to_left});
    if (is_right_to_left) std::ranges::reverse(glyphs);
    return glyphs;
  }

  SharedOutline box =
      std::make_shared<const Outline>(Outline::polygon({{0, 0}, {0.5, 0}, {0.5, -0.5}, {0, -0.5}}));
};

class TextLayout : public testing::Test {
 protected:
  SharedText set() const { return typeset(text, &font); }
  void say(std::u32string letters) { text.spans[0].letters = std::move(letters); }
  TextStyle& style() { return text.spans[0].style; }

  std::vector<Point> glyph_origins() const {
    std::vector<Point> origins;
    for (const SharedText all = set(); const PaintedOutline& glyph : all->glyphs)
      origins.push_back(glyph.placing.origin);
    return origins;
  }
  std::vector<std::u32string> piece_letters() const {
    std::vector<std::u32string> found;
    for (const SharedText all = set(); const TextPiece& piece : all->pieces)
      found.push_back(text.letters().substr(piece.first, piece.last - piece.first));
    return found;
  }

  using Points = std::vector<Point>;
  using Strings = std::vector<std::u32string>;
  BoxFont font;
  Text text{.spans = {{U"ab", {.size = 10}}}};
};

TEST_F(TextLayout, AlignsEachLineByItself) {
  say(U"ab\n\ncdef");
  style().align = TextAlign::end;
  EXPECT_EQ(glyph_origins(),
            (Points{{-10, 0}, {-5, 0}, {-20, 25}, {-15, 25}, {-10, 25}, {-5, 25}}));
  EXPECT_EQ(piece_letters(), (Strings{U"ab", U"cdef"}));
  EXPECT_EQ(set()->bounds, (Box{{-20, -8}, {0, 27}}));
}

TEST_F(TextLayout, SpacesLettersAndWordsButNotAfterTheLast) {
  say(U"a b");
  style().letter_spacing = 1;
  style().word_spacing = 3;
  EXPECT_EQ(glyph_origins(), (Points{{0, 0}, {15, 0}}));
  EXPECT_EQ(set()->pieces.at(0).box.max.x, 20);
}

TEST_F(TextLayout, SizesByCapitalsAndThenWidensAndSlants) {
  style() = {.size = 10, .size_is_cap_height = true, .width_factor = 2, .slant_degrees = 45};
  const Point corner = set()->glyphs.at(1).placing({0, -0.5});
  EXPECT_LT(distance(corner, {30, -10}), 1e-9);
  EXPECT_EQ(set()->em_size(), 20);
}

TEST_F(TextLayout, PlacesLettersAsSvgDoes) {
  say(U"abcde");
  text.places = {{.index = 1, .shift = {1, 2}}, {.index = 3, .x = 50}, {.index = 4, .degrees = 90}};
  EXPECT_EQ(glyph_origins(), (Points{{0, 0}, {6, 2}, {11, 2}, {50, 2}, {55, 2}}));
  EXPECT_EQ(piece_letters(), (Strings{U"a", U"bc", U"d", U"e"}));
  EXPECT_EQ(set()->pieces.back().placing.x_axis, (Point{0, 1}));
}

TEST_F(TextLayout, WrapsAtSpacesAndBetweenIdeographs) {
  text.wrap_width = 26;
  say(U"ab cd  ef toolongaword g");
  EXPECT_EQ(piece_letters(), (Strings{U"ab cd", U"ef", U"toolongaword", U"g"}));
  say(U"一二三四五。七");
  EXPECT_EQ(piece_letters(), (Strings{U"一二三四", U"五。七"}));
  say(U"ab");
  text.column_align = TextAlign::middle;
  style().align = TextAlign::end;
  EXPECT_EQ(glyph_origins().at(0), (Point{3, 0}));
}

TEST_F(TextLayout, AttachesAllOfItsLinesTogether) {
  say(U"a\nb");
  using enum Text::Attachment;
  for (const auto& [attachment, y] :
       {std::pair{top, 5.0}, {middle, -3.75}, {last_baseline, -12.5}, {descender, -14.5}}) {
    text.attachment = attachment;
    EXPECT_EQ(glyph_origins().at(0).y, y);
  }
}

TEST_F(TextLayout, APieceIncludesItsBaselineButNotItsRise) {
  style().baseline = Baseline::top;
  style().rise = 3;
  EXPECT_EQ(set()->pieces.at(0).placing.origin, (Point{0, 8}));
  EXPECT_EQ(glyph_origins().at(0), (Point{0, 5}));
}

TEST_F(TextLayout, FitsALengthInEachOfThreeWays) {
  text.fitted_length = 30;
  using enum Text::Fit;
  for (const auto& [fit, box] : {std::pair{spacing, Box{{25, -5}, {30, 0}}},
                                 {width, Box{{15, -5}, {30, 0}}},
                                 {size, Box{{15, -15}, {30, 0}}}}) {
    text.fit = fit;
    EXPECT_EQ(set()->glyphs.at(1).bounds(), box);
  }
}

TEST_F(TextLayout, PaintsAllOfASpansStrokesOverOrUnderAllOfItsFills) {
  const auto strokes = [&] {
    std::string found;
    for (const SharedText all = set(); const PaintedOutline& one : all->glyphs)
      found += one.stroke_width ? 's' : 'f';
    return found;
  };
  style().stroke = {.width = 1};
  EXPECT_EQ(strokes(), "ffss");
  style().stroke->is_under_the_fill = style().is_underlined = true;
  EXPECT_EQ(strokes(), "sssfff");
  EXPECT_EQ(set()->glyphs.back().bounds().size().x, 10);
  style().color = Color{0, 0, 0, 0};
  EXPECT_EQ(strokes(), "sss");
}

TEST_F(TextLayout, RightToLeftTextStartsAtItsRightEnd) {
  text.is_right_to_left = true;
  EXPECT_EQ(glyph_origins(), (Points{{-10, 0}, {-5, 0}}));
  const std::vector<Caret> carets = place_carets(*set());
  EXPECT_EQ(carets.at(0).top.x, 0);
  EXPECT_EQ(carets.at(2).top.x, -10);
}

TEST_F(TextLayout, FollowsAPathAndDropsWhatFallsOffIt) {
  say(U"abcde");
  style().path = std::make_shared<const TextPath>(
      TextPath{Outline::polyline({{0, 0}, {10, 0}, {10, 10}}), 0.25, true});
  EXPECT_EQ(glyph_origins(), (Points{{5, 0}, {10, 0}, {10, 5}}));
  EXPECT_EQ(piece_letters(), (Strings{U"a", U"b", U"c"}));
}

TEST_F(TextLayout, HasACaretOnEveryEmptyLine) {
  say(U"a\n\n");
  std::vector<Point> bottoms;
  for (const Caret& caret : place_carets(*set())) bottoms.push_back(caret.bottom);
  EXPECT_EQ(bottoms, (Points{{0, 2}, {5, 2}, {0, 14.5}, {0, 27}}));
}

TEST_F(TextLayout, WithNoFontsHasPiecesButNoGlyphs) {
  say(U"one\ntwo");
  style().is_underlined = true;
  const SharedText estimated = typeset(text, nullptr);
  EXPECT_THAT(estimated->glyphs, testing::IsEmpty());
  EXPECT_EQ(estimated->pieces.size(), 2);
  EXPECT_NEAR(estimated->bounds.size().x, 17, 3);
}

TEST_F(TextLayout, StaysFiniteWhateverItsNumbers) {
  Dice dice{1};
  const auto any = [&] {
    return std::array{0.0, 1.0, -3.0, 90.0, 1e-320, 1e308, -infinity, std::nan("")}[dice.below(8)];
  };
  for (int round = 0; round < 2000; ++round) {
    say(dice.one_in(2) ? U"ab c" : U" a \nb c\n");
    style() = {.size = any(),
               .size_is_cap_height = dice.one_in(2),
               .width_factor = any(),
               .slant_degrees = any(),
               .stroke = TextStroke{.width = any()},
               .is_struck = true,
               .letter_spacing = any(),
               .word_spacing = any(),
               .rise = any()};
    if (dice.one_in(3))
      style().path = std::make_shared<const TextPath>(
          TextPath{Outline::polyline({{0, 0}, {0, 0}, {9, 9}}), any(), dice.one_in(2)});
    text.places = {{dice.below(9), any(), any(), {any(), any()}, any()}};
    text.line_spacing = any();
    text.wrap_width = any();
    text.fitted_length = any();
    text.fit = static_cast<Text::Fit>(dice.below(3));
    text.attachment = static_cast<Text::Attachment>(dice.below(5));
    const SharedText all = set();
    for (const PaintedOutline& glyph : all->glyphs)
      ASSERT_TRUE(std::isfinite(length(glyph.placing({1, 1})))) << round;
    for (const TextPiece& piece : all->pieces)
      ASSERT_TRUE(std::isfinite(length(piece.placing(piece.box.max)))) << round;
  }
}

TEST_F(TextLayout, RefusesTooManyLetters) {
  say(std::u32string(max_letters_in_a_text + 1, 'a'));
  EXPECT_THROW(set(), Error);
}

}  // namespace
}  // namespace linepick::test
