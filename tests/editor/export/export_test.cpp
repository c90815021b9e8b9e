// Tests the table of export formats, and the rule for overwriting the input file.
#include <linepick/editor/export/export.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

TEST(ExportFormats, AreFoundByExtensionAndVersion) {
  EXPECT_EQ(export_format_of("a.NC")->name, "G-code");
  EXPECT_EQ(export_format_of("a.dxf")->version, "r2007");
  EXPECT_EQ(export_format_of("a.dxf", "r12")->version, "r12");
  EXPECT_EQ(export_format_of("a.svg", "r12"), nullptr);
  EXPECT_EQ(export_format_of("a.tsv"), nullptr) << "it is only read";
  EXPECT_EQ(format_of("a.uvtt"), format_of("a.dd2vtt"));
}

TEST(ExportFormats, AreListedOnceThoughTheyHaveSeveralVersions) {
  const FormatList drawings{export_format_of("a.svg"), export_format_of("a.dxf"),
                            export_format_of("a.csv"), export_format_of("a.maze"),
                            export_format_of("a.dxf", "r12")};
  const FormatList of_that_kind = export_formats_of_kind({FormatKind::drawing});
  EXPECT_THAT(of_that_kind, testing::IsSupersetOf(drawings));
  EXPECT_THAT(of_that_kind, testing::Each(testing::Field(&Format::kind, FormatKind::drawing)));
  EXPECT_EQ(list_in_words(drawings, &Format::after_as), "SVG, DXF, CSV or a maze");
  EXPECT_THAT(writable_extensions(drawings), testing::ElementsAre(".svg", ".dxf", ".csv", ".maze"));
}

class ExportingOverTheInput : public testing::Test {
 protected:
  // Returns whether the file was written.
  bool run() const {
    bool is_written = false;
    export_drawing(drawing_of({{{0, 0}, {5, 0}}}, {.unit = Unit::mm}), nullptr, options, {},
                   [&](const ExportTask& task) { is_written = task({}).is_written; });
    return is_written;
  }

  Scratch folder;
  std::string original = "0,0,1,1\n";
  fs::path input = folder.write("in.csv", original);
  ExportOptions options{.path = input, .format = *export_format_of(input), .input = {input}};
};

TEST_F(ExportingOverTheInput, LosesNothingUnlessTheUserHasAgreed) {
  EXPECT_FALSE(run()) << "a CSV has no unit";
  options.input.was_read_whole = false;
  EXPECT_THROW(run(), WouldReplaceInput);
  EXPECT_EQ(read_bytes(input), original);
  options.input.may_lose_content = true;
  EXPECT_TRUE(run());
  EXPECT_NE(read_bytes(input), original);
}

TEST_F(ExportingOverTheInput, IsRefusedForAnythingButAPlainCopyEvenThroughALink) {
  options.input.may_lose_content = true;
  options.layers = std::vector<LayerId>{0};
  EXPECT_THROW(run(), WouldReplaceInput);

  options.layers.reset();
  options.path = folder / "link.png";
  options.format = *export_format_of(options.path);
  fs::create_symlink(input, options.path);
  EXPECT_THROW(run(), WouldReplaceInput);
  EXPECT_EQ(read_bytes(input), original);
}

}  // namespace
}  // namespace linepick::test
