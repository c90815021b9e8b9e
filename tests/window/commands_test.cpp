// Tests the command palette and the file dialogs in the real program, which xdotool drives.
#include <fmt/core.h>

#include <linepick/io/io.hpp>

#include "support/drawings.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

TEST_F(RealWindow, ThePaletteRunsACommandAndItsFormTakesTypedAheadArguments) {
  ASSERT_NO_FATAL_FAILURE(start(drawing_of({{{0, 0}, {100, 0}}}, {.unit = Unit::mm})));
  xdotool("key ctrl+a ctrl+p type 'move by'");
  xdotool("key Return type '1in\t-3'");
  xdotool("key Return slash type rot");
  xdotool("key Down Return ctrl+p type delete");
  xdotool("key Escape");
  EXPECT_THAT(outlines_of(save()).at(0), testing::ElementsAre(is_at(75.4, -53), is_at(75.4, 47)));
}

TEST_F(RealWindow, SaveAsUsesTheDesktopsDialogAndOursIfThereIsNone) {
  const auto zenity_does = [&](const std::string& script) {
    fs::permissions(folder.write("bin/zenity", "#!/bin/sh\n" + script), fs::perms::owner_all);
  };
  ASSERT_NO_FATAL_FAILURE(start(drawing_of({{{0, 0}, {100, 0}}})));
  zenity_does("echo \"$PWD/there.svg\"");
  folder.write("there.svg", "the dialog has asked about this");
  xdotool("key ctrl+shift+s");
  ASSERT_TRUE(title_becomes("there.svg - linepick"));
  EXPECT_EQ(read_file(folder / "there.svg").drawing.size(), 1);

  fs::remove(folder / "bin/zenity");
  xdotool("key ctrl+shift+s type ours");
  xdotool("key Return");
  EXPECT_TRUE(title_becomes("ours.svg - linepick"));
}

}  // namespace
}  // namespace linepick::test
