// Runs the program with fonts of its own, which are damaged or missing, and on a saved lettering.
#include <fmt/core.h>

#include <linepick/platform/desktop/font_catalog.hpp>
#include <linepick/platform/disk.hpp>

#include "support/system.hpp"

namespace linepick::test {
namespace {

class FontsByCommand : public testing::Test {
 protected:
  FontsByCommand() {
    fs::create_directory(folder / "fonts");
    folder.write(
        "fonts.conf",
        fmt::format("<fontconfig><dir>{0}/fonts</dir><cachedir>{0}/cache</cachedir></fontconfig>",
                    folder.path().string()));
    folder.write("in.csv", "0,0,1,1\n");
  }

  static std::string bytes_of_font(const std::string& family) {
    const FontCatalog catalog;
    return read_bytes(
        catalog.file_of(catalog.match(std::span(&family, 1), 400, false).at(0).font).path);
  }

  // Returns the warnings and the lines that a word in that font gives.
  std::pair<std::string, std::string> outlines_in(std::string_view font) const {
    const Outcome outcome = shell(
        folder, fmt::format("FONTCONFIG_FILE=$PWD/fonts.conf linepick edit in.csv out.csv delete "
                            "'font={}' text=0,0,5,Ho text-to-paths && cat out.csv && rm out.csv",
                            font));
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return {outcome.errors, outcome.out};
  }

  Scratch folder;
};

TEST_F(FontsByCommand, OneThatIsDamagedIsNamedAndAnotherIsUsed) {
  const std::string sans = bytes_of_font("Liberation Sans");
  folder.write("fonts/sans.ttf", sans);
  folder.write("fonts/serif.ttf", bytes_of_font("Liberation Serif"));
  const std::string in_serif = outlines_in("Liberation Serif").second;
  EXPECT_NE(outlines_in("Liberation Sans").second, in_serif);

  // Fontconfig's cache still lists it after this.
  folder.write("fonts/sans.ttf", sans.substr(0, 3000));
  const auto [warnings, lines] = outlines_in("Liberation Sans");
  EXPECT_THAT(warnings, testing::HasSubstr("Liberation Sans is not installed, or is damaged"));
  EXPECT_EQ(lines, in_serif);
}

TEST_F(FontsByCommand, WithNoneAtAllEachLetterIsABox) {
  EXPECT_EQ(std::ranges::count(outlines_in("serif").second, '\n'), 1 + 2 * 8);
}

TEST(LetteringByCommand, CanBeChangedEachTimeThatItsFileIsOpened) {
  const Scratch folder;
  folder.write(
      "a.svg",
      "<svg xmlns='http://www.w3.org/2000/svg'><g><path d='M0 0H9' stroke='red'/></g></svg>");
  const Outcome outcome =
      shell(folder,
            "linepick edit a.svg b.svg text=0,9,5,One 'font=Hershey Serif' rotate=10 && "
            "linepick edit b.svg c.svg select-text set-text=Two && "
            "linepick edit c.svg d.svg select-text font=serif && cat d.svg");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr(">Two</text>"),
                                          testing::Not(testing::HasSubstr("Hershey"))));
}

}  // namespace
}  // namespace linepick::test
