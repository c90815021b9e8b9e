// Tests whole frames of the application, with its panels and fonts, rendered offscreen.
#include "window/application.hpp"

#include <gtest/gtest.h>

#include <linepick/io/text/text.hpp>

#include "render/export_image.hpp"
#include "render/offscreen.hpp"
#include "support/drawings.hpp"

namespace linepick::test {
namespace {

Image settled(Application& application, double scale) {
  const gl::Target target({static_cast<int>(800 * scale), static_cast<int>(520 * scale)});
  RawInput none;
  for (int frame = 0; frame < 4; ++frame)
    application.frame(none, {target.size().box().size(), scale}, target.framebuffer());
  return read_pixels(target);
}

// A Wayland window learns its scale after its first frame, and any window may change monitors.
TEST(Application, LooksTheSameAfterAChangeOfScaleAsIfItHadBegunThere) {
  const OffscreenContext context;
  const Image expected = [] {
    Application fresh;
    return settled(fresh, 2);
  }();
  Application moved;
  settled(moved, 1);
  EXPECT_TRUE(settled(moved, 2).pixels == expected.pixels);
}

Image showing_a_layer_named(const std::string& name) {
  Application application;
  application.editor.workspace.open(Document(Drawing({.layers = {{name}}})));
  return settled(application, 1);
}

// Without a font for them, both characters of a pair would show the same placeholder.
TEST(Application, ShowsChineseJapaneseAndKoreanInTheSystemsFont) {
  const OffscreenContext context;
  for (const auto& [one, other] : {std::pair{"墙", "门"}, {"か", "べ"}, {"벽", "문"}})
    EXPECT_FALSE(showing_a_layer_named(one).pixels == showing_a_layer_named(other).pixels) << one;
}

TEST(Application, LoadsOnlyTheCharactersOnShowAndComesToRestWithAnyNumberOfThem) {
  const OffscreenContext context;
  std::string all_of_han;
  for (char32_t character = 0x4E00; character < 0x9FA0; ++character)
    all_of_han += to_utf8(character);
  Application application;
  application.editor.workspace.notice.say(all_of_han);
  for (int round = 0; round < 3; ++round) settled(application, 1);
  EXPECT_GT(application.longest_wait(), 0);
  EXPECT_LE(ImGui::GetIO().Fonts->TexWidth * ImGui::GetIO().Fonts->TexHeight, 2048 * 2048);
}

TEST(Application, APointerThatMovedBehindADialogIsKnownToTheToolOnceThatCloses) {
  const OffscreenContext context;
  const gl::Target target({800, 520});
  Application application;
  application.editor.workspace.open(Document(Drawing({.unit = Unit::mm})));
  RawInput input;
  const auto tap = [&](Key key, Modifiers held = {}) {
    input.insert(input.end(), {KeyDown{key, held}, KeyUp{key}});
  };
  tap(key_for('p'), {.control = true});
  input.emplace_back(PointerMove{{{500, 470}}});
  tap(Key::escape);
  for (const char32_t character : std::u32string_view(U"s0 0\n12x3\n"))
    tap(character == '\n' ? Key::enter : key_for(character));
  for (int frame = 0; frame < 50 && !input.empty(); ++frame)
    application.frame(input, {target.size().box().size()}, target.framebuffer());
  EXPECT_EQ(outlines_of(application.editor.workspace.drawing()),
            (Outlines{{{0, 0}, {12, 0}, {12, 3}, {0, 3}, {0, 0}}}));
}

}  // namespace
}  // namespace linepick::test
