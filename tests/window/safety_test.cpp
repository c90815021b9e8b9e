// Tests that the real program, which xdotool drives, loses no data to a signal, a text field or the
// clipboard.
#include <csignal>

#include <linepick/io/formats.hpp>

#include "support/drawings.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

Drawing one_line(std::string layer = "Layer 1") {
  return drawing_of(
      {{{20, 20}, {80, 20}}},
      {.unit = Unit::mm, .page = Page{{0, 0}, {100, 100}}, .layers = {{std::move(layer)}}});
}

TEST_F(RealWindow, TheLastEditIsRecoveredAfterSigterm) {
  ASSERT_NO_FATAL_FAILURE(start(one_line()));
  xdotool("key ctrl+a bracketright");
  program->send(SIGTERM);
  EXPECT_EQ(WTERMSIG(program->wait()), SIGTERM);
  shell(folder, "cp state/linepick/recovery/*/drawing.svg recovered.svg");
  EXPECT_EQ(read_file(folder / "recovered.svg").drawing[0].style.width, 1.25);
}

TEST_F(RealWindow, RenamingALayerKeepsItsEmoji) {
  ASSERT_NO_FATAL_FAILURE(start(one_line("😀 pen")));
  xdotool("key F2 End 2 Return");
  EXPECT_EQ(save().layer_of(0).name, "😀 pen2");
}

TEST_F(RealWindow, TheClipboardExchangesSvgWithOtherProgramsBeyondTheSizeOfOneRequest) {
  ASSERT_NO_FATAL_FAILURE(start(one_line()));
  // Long numbers and a style to each line make this over 16 MiB.
  Dice dice(1);
  DrawingBuilder builder;
  builder.properties.unit = Unit::mm;
  for (int i = 0; i < 100'000; ++i) {
    builder.style = dice.style(0.01);
    const Point start = dice.point(1) + Point{50, 50};
    builder.polyline({start, start + dice.step(0.01)});
  }
  write_file(folder / "many.svg", std::move(builder).finish());
  const Process other(
      folder,
      on_display("xclip -quiet -selection clipboard -t image/svg+xml many.svg 2>/dev/null"));
  const auto offered = [&](const std::string& type) {
    // While xclip sends one thing, it answers nobody else.
    return shell(folder, on_display("timeout 5 xclip -o -selection clipboard -t " + type)).out;
  };
  ASSERT_TRUE(
      eventually([&] { return offered("TARGETS").find("image/svg+xml") != std::string::npos; }));

  xdotool("key ctrl+v ctrl+x");
  ASSERT_TRUE(
      eventually([&] { return offered("TARGETS").find("UTF8_STRING") != std::string::npos; }));
  const std::string svg = offered("image/svg+xml");
  EXPECT_GT(svg.size(), 16 << 20);
  EXPECT_EQ(read_file(folder.write("cut.svg", svg)).drawing.size(), 100'000);
  EXPECT_EQ(save().size(), 1);
}

TEST_F(RealWindow, ALayersEyeStaysUnderThePointerBesideTheTokenPanel) {
  ASSERT_NO_FATAL_FAILURE(start(drawing_of({{.a = {50, 0}, .b = {50, 100}, .layer = 1}},
                                           {.page = Page{{0, 0}, {100, 100}},
                                            .token = Token{{30, 50}, 5, Point{70, 50}},
                                            .layers = {{"under"}, {"walls"}}})));
  xdotool_and_wait("key t mousemove " + in_sidebar({26, 421}));
  xdotool_and_wait("click 1");
  EXPECT_THAT(save().properties().layers,
              testing::ElementsAre(Layer{"under"}, Layer{"walls", false}));
  xdotool_and_wait("click 1");
  EXPECT_THAT(save().properties().layers, testing::ElementsAre(Layer{"under"}, Layer{"walls"}));
}

}  // namespace
}  // namespace linepick::test
