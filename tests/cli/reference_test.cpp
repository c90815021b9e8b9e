// Tests what is generated from the table of commands: the manual's tables, the man page and the
// Bash completion.
#include <fmt/core.h>

#include <linepick/editor/commands/table.hpp>

#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

const fs::path pages = fs::path(LINEPICK_BUILD) / "app";

TEST(TheManualsTableOfCommands, MatchesTheCode) {
  const std::string manual = read_bytes(fs::path(LINEPICK_TESTS) / "../docs/commands.md");
  EXPECT_EQ(manual.substr(manual.find("## File\n")), read_bytes(pages / "commands.md"))
      << "./dev manual brings it up to date";
  for (const auto& [menu, command] : all_commands())
    EXPECT_THAT(manual, HasSubstr(std::string(command.help)));
}

TEST(TheManPage, IsWellFormedAndHasEveryStepAndOption) {
  const Scratch folder;
  const Outcome shown = shell(folder, "mandoc -W warning -T ascii -O width=300 <'" +
                                          (pages / "linepick.1").string() + "' | sed 's/.\b//g'");
  EXPECT_EQ(shown.errors, "");
  for (const auto& [menu, command] : all_commands()) {
    if (command.traits.is_step) {
      EXPECT_THAT(shown.out, HasSubstr(command.usage()));
    }
  }
  for (const char* words : {"linepick edit FILE OUT [STEP...]", "--size SIZE", "--by DX,DY"})
    EXPECT_THAT(shown.out, HasSubstr(words));
}

TEST(BashCompletion, OffersCommandsOptionsAndStepsEachInItsPlace) {
  const Scratch folder;
  folder.write("edge.svg", "");
  folder.write("try", fmt::format(". '{}'\nCOMP_LINE=$1 COMP_POINT=${{#1}}\n_linepick\n"
                                  "echo -n \"${{COMPREPLY[*]}}\"",
                                  (pages / "linepick.bash").string()));
  for (const auto& [typed, offered] : {std::pair{"ed", "edge.svg edit"},
                                       {"--ver", "--version"},
                                       {"check a.svg --s", "--strict"},
                                       {"walk a.svg --m", "--moves"},
                                       {"info --unit m", "mm m"},
                                       {"edit a.svg rot", ""},
                                       {"edit --unit mm a.svg rot", ""},
                                       {"edit a.svg b.svg --tolerance rot", ""},
                                       {"edit a.svg b.svg rot", "rotate= rotate-right rotate-left"},
                                       {"edit a\\ b.svg rot", ""},
                                       {"edit \"a b.svg\" rot", ""},
                                       {"info --unit=m", "mm m"},
                                       {"edit a.svg b.svg select-layer=cu", ""},
                                       {"edit a.svg b.svg move=1,2 zoom", ""},
                                       {"edit a.svg b.svg move=1,2 cap=s", "square"}}) {
    const Outcome outcome = shell(folder, fmt::format("bash try 'linepick {}'", typed));
    EXPECT_EQ(outcome.out + outcome.errors, offered) << typed;
  }
}

}  // namespace
}  // namespace linepick::test
