// Tests the use of the desktop's file dialog, with small scripts in place of its programs.
#include <linepick/platform/desktop/file_dialog.hpp>

#include <csignal>

#include "support/system.hpp"

namespace linepick::test {
namespace {

using State = DesktopFileDialog::State;

class DesktopDialog : public testing::Test {
 protected:
  DesktopDialog() {
    setenv("PATH", folder.path().c_str(), 1);
    unsetenv("XDG_CURRENT_DESKTOP");
  }
  ~DesktopDialog() override { setenv("PATH", path_before.c_str(), 1); }

  void install(const std::string& name, const std::string& script) const {
    fs::permissions(folder.write(name,
                                 "#!/bin/sh\nPATH=/usr/bin:/bin; cd \"${0%/*}\"\n"
                                 "printf '%s\\n' \"$@\" >arguments\n" +
                                     script),
                    fs::perms::owner_all);
  }

  State outcome(bool saving = false) {
    dialog.emplace("Pick $(one)", saving, "/a b/c;d.svg", extensions);
    EXPECT_TRUE(eventually([&] { return dialog->poll() != State::open; }));
    return dialog->poll();
  }

  const std::string path_before = std::getenv("PATH");
  const std::vector<std::string> extensions{".svg", ".dxf"};
  Scratch folder;
  std::optional<DesktopFileDialog> dialog;
};

TEST_F(DesktopDialog, GetsEachArgumentVerbatimAndReturnsAnyPath) {
  install("zenity", R"(printf '/odd\n\377 name.svg \n')");
  ASSERT_EQ(outcome(true), State::chosen);
  EXPECT_EQ(dialog->path(), "/odd\n\xff name.svg ");
  EXPECT_EQ(read_bytes(folder / "arguments"),
            "--file-selection\n--title=Pick $(one)\n--filename=/a b/c;d.svg\n"
            "--file-filter=*.svg *.dxf | *.[sS][vV][gG] *.[dD][xX][fF]\n"
            "--save\n--confirm-overwrite\n");
}

TEST_F(DesktopDialog, IsUnavailableIfItIsMissingOrFailsButNotIfItIsCancelled) {
  EXPECT_EQ(outcome(), State::unavailable);
  for (const char* script : {"exit 255", "kill -9 $$", "exit 0", "echo no path"}) {
    install("zenity", script);
    EXPECT_EQ(outcome(), State::unavailable) << script;
  }
  install("zenity", "exit 1");
  EXPECT_EQ(outcome(), State::cancelled);
}

TEST_F(DesktopDialog, IsKdesUnderKdeIfThatIsThere) {
  install("zenity", "echo some chatter; echo /zenity");
  setenv("XDG_CURRENT_DESKTOP", "KDE", 1);
  ASSERT_EQ(outcome(), State::chosen);
  EXPECT_EQ(dialog->path(), "/zenity");
  install("kdialog", "echo /kdialog");
  ASSERT_EQ(outcome(), State::chosen);
  EXPECT_EQ(dialog->path(), "/kdialog");
  setenv("XDG_CURRENT_DESKTOP", "XFCE", 1);
  ASSERT_EQ(outcome(), State::chosen);
  EXPECT_EQ(dialog->path(), "/zenity");
}

TEST_F(DesktopDialog, ClosesWhenItIsNoLongerWanted) {
  install("zenity", "echo $$ >draft; mv draft id; exec sleep 100");
  dialog.emplace("Open", false, "/", extensions);
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "id"); }));
  const int id = std::stoi(read_bytes(folder / "id"));
  EXPECT_EQ(dialog->poll(), State::open);
  dialog.reset();
  EXPECT_EQ(kill(id, 0), -1);
}

}  // namespace
}  // namespace linepick::test
