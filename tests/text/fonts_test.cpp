// Tests shaping with the installed fonts, which include Liberation and Noto, and with the
// single-stroke fonts.
#include <linepick/model/content/text_layout.hpp>
#include <linepick/model/error.hpp>
#include <linepick/text/installed_fonts.hpp>
#include <linepick/text/stroke_fonts.hpp>

#include "support/curves.hpp"

namespace linepick::test {
namespace {

std::vector<ShapedGlyph> glyphs_in(const TextStyle& style, std::u32string_view line,
                                   const Shaper& shaper = installed_fonts()) {
  return shaper.shape(line, std::vector(line.size(), &style), false);
}

std::vector<std::size_t> clusters_in(const TextStyle& style, std::u32string_view line) {
  std::vector<std::size_t> clusters;
  for (const ShapedGlyph& glyph : glyphs_in(style, line)) clusters.push_back(glyph.cluster);
  clusters.erase(std::ranges::unique(clusters).begin(), clusters.end());
  return clusters;
}

TEST(InstalledFonts, KernAndShareTheirOutlines) {
  const TextStyle style{.fonts = {"Liberation Sans"}};
  const std::vector<ShapedGlyph> glyphs = glyphs_in(style, U"AVAH");
  EXPECT_EQ(glyphs.at(0).outline, glyphs.at(2).outline);
  EXPECT_LT(glyphs.at(0).advance, glyphs.at(2).advance - 0.02);
  EXPECT_EQ(-glyphs.at(3).outline->bounds().min.y, installed_fonts().metrics_of(style).cap_height);
}

TEST(InstalledFonts, MakeLigaturesOnlyWithoutLetterSpacing) {
  EXPECT_EQ(clusters_in({.fonts = {"Noto Serif"}}, U"fin").size(), 2);
  EXPECT_EQ(clusters_in({.fonts = {"Noto Serif"}, .letter_spacing = 1}, U"fin").size(), 3);
}

TEST(InstalledFonts, OrderAndJoinOtherScriptsFromFallbackFonts) {
  const TextStyle style{.fonts = {"Liberation Mono"}};
  EXPECT_THAT(clusters_in(style, U"a אב 12 b"), testing::ElementsAre(0, 1, 5, 6, 4, 3, 2, 7, 8));
  const auto outlines_of_glyphs = [&](std::u32string_view line) {
    std::set<SharedOutline> outlines;
    for (const ShapedGlyph& glyph : glyphs_in(style, line)) outlines.insert(glyph.outline);
    return outlines.size();
  };
  EXPECT_EQ(outlines_of_glyphs(U"ععع"), 3) << "an initial, a medial and a final form";
}

TEST(InstalledFonts, ShowABoxForALetterThatNoneHas) {
  const std::vector<ShapedGlyph> glyphs = glyphs_in({}, U"\U000E1234");
  ASSERT_EQ(glyphs.size(), 1);
  EXPECT_EQ(glyphs[0].outline->paths().size(), 2);
}

TEST(InstalledFonts, KnowWhenTheyAreASubstitute) {
  const auto is_substitute = [](std::vector<std::string> fonts) {
    return installed_fonts().metrics_of({.fonts = std::move(fonts)}).is_substitute;
  };
  for (const char* font : {"liberation serif", "Arial", "monospace"})
    EXPECT_FALSE(is_substitute({font})) << font;
  EXPECT_FALSE(is_substitute({"No Such Font", "serif"}));
  for (const char* font : {"No Such Font", "Liberation Sans:bold", "Liberation Sans-12",
                           "/usr/share/fonts/truetype/liberation2/LiberationSans-Regular.ttf"})
    EXPECT_TRUE(is_substitute({font})) << font;
  EXPECT_THAT(installed_font_families(), testing::Contains("Liberation Sans").Times(1));
}

TEST(InstalledFonts, HaveBoldAndSlantAFontThatHasNoItalic) {
  const auto box_of = [](const TextStyle& style, std::u32string_view letter) {
    return glyphs_in(style, letter).at(0).outline->bounds();
  };
  EXPECT_GT(box_of({.weight = 700}, U"l").size().x, 1.3 * box_of({}, U"l").size().x);
  const std::vector<std::string> hebrew{"Noto Sans Hebrew"};
  EXPECT_GT(box_of({.fonts = hebrew, .is_italic = true}, U"ו").max.x,
            box_of({.fonts = hebrew}, U"ו").max.x + 0.08);
}

// Each of these took half a minute.
TEST(InstalledFonts, ShapeALongLineOfControlCharactersAtOnce) {
  const std::clock_t start = std::clock();
  for (const char32_t letter : {U'\u200D', U'\u2068'})
    EXPECT_FALSE(glyphs_in({}, std::u32string(100'000, letter)).empty());
  EXPECT_LT(std::clock() - start, 10 * CLOCKS_PER_SEC);
}

TEST(StrokeFonts, AllHaveEuropesLettersAndTheUsualSigns) {
  std::u32string letters = U"ÀÉÎÕÜÇÑÅØßæœçãñïåøłčřůőąęșțğıệ°±×µ⌀–—‘’“”…←↑→↓²½€£ΩΔαωςάЖЯэюяёїЄ";
  for (char32_t letter = '!'; letter <= '~'; ++letter) letters += letter;
  for (const std::string_view name : stroke_font_names()) {
    const TextStyle style{.fonts = {std::string(name)}};
    const std::vector<ShapedGlyph> glyphs = glyphs_in(style, letters, stroke_fonts());
    ASSERT_EQ(glyphs.size(), letters.size());
    for (const ShapedGlyph& glyph : glyphs)
      EXPECT_TRUE(glyph.outline && glyph.is_stroked && glyph.advance > 0) << name << glyph.cluster;
  }
}

TEST(StrokeFonts, PutAnAccentOverItsLetterInPlaceOfADot) {
  const std::vector<ShapedGlyph> glyphs = glyphs_in({}, U"éeíe\u0301", stroke_fonts());
  ASSERT_EQ(glyphs.size(), 4);
  EXPECT_EQ(*glyphs[0].outline, *glyphs[3].outline);
  EXPECT_LT(glyphs[0].outline->bounds().min.y, glyphs[1].outline->bounds().min.y - 0.1);
  EXPECT_EQ(glyphs[2].outline->paths().size(), 2);
}

TEST(StrokeFonts, NameALetterThatTheyLack) {
  EXPECT_THAT([] { glyphs_in({}, U"a漢", stroke_fonts()); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("has no \"漢\" (U+6F22)")));
}

}  // namespace
}  // namespace linepick::test
