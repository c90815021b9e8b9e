// Builds the manual's examples against linepick as a user gets it: installed, or fetched into
// another project. It also tests the lint that enforces the layers.
#include <fmt/core.h>

#include <linepick/platform/disk.hpp>

#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

class Packaging : public testing::Test {
 protected:
  void run(const std::string& command) const {
    const Outcome outcome = shell(folder, command);
    ASSERT_EQ(outcome.status, 0) << command << '\n' << outcome.out << outcome.errors;
  }

  void build_the_examples(const std::string& options) const {
    run(
        fmt::format("cmake -S '{}/library/consumer' -B consumer -G Ninja "
                    "-DEXAMPLES='{}/tests/examples' {} && cmake --build consumer",
                    LINEPICK_TESTS, LINEPICK_BUILD, options));
  }

  void expect_it_prints_what_the_manual_says(const std::string& example) const {
    const Outcome outcome = shell(folder, "consumer/" + example);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(read_bytes(source / "docs/library.md"),
                HasSubstr("```text\n" + outcome.out + "```"));
  }

  const fs::path source = fs::path(LINEPICK_TESTS).parent_path();
  Scratch folder;
};

TEST_F(Packaging, InstalledAndThenMovedItRunsAndIsFound) {
  ASSERT_NO_FATAL_FAILURE(
      run("cmake --install '" LINEPICK_BUILD "' --prefix first && mv first moved"));
  folder.write("line.csv", "0,0,10,10\n");
  run("env -u DISPLAY ASAN_OPTIONS=detect_leaks=0 moved/bin/linepick convert line.csv line.png "
      "--size 20");
  for (const char* file : {"applications/linepick.desktop", "man/man1/linepick.1",
                           "bash-completion/completions/linepick"})
    EXPECT_TRUE(fs::exists(folder / "moved/share" / file)) << file;
  EXPECT_THAT(read_bytes(folder / "moved/share/applications/linepick.desktop"),
              testing::AllOf(HasSubstr("\nMimeType=image/svg+xml;"), HasSubstr("image/vnd.dxf;")));

  ASSERT_NO_FATAL_FAILURE(build_the_examples(
      "-DCMAKE_PREFIX_PATH=\"$PWD/moved\" -DCMAKE_CXX_FLAGS='" LINEPICK_FLAGS "'"));
  for (const char* example : {"pick", "token", "files", "check"})
    expect_it_prints_what_the_manual_says(example);
}

TEST_F(Packaging, FetchedItNeedsNothingButTheStandardLibrary) {
  std::string options = fmt::format("-DLINEPICK_SOURCE='{}'", source.string());
  for (const char* package : {"EXPAT", "fmt", "glfw3", "nlohmann_json", "PkgConfig"})
    options += fmt::format(" -DCMAKE_DISABLE_FIND_PACKAGE_{}=ON", package);
  ASSERT_NO_FATAL_FAILURE(build_the_examples(options));
  for (const char* example : {"pick", "token"}) expect_it_prints_what_the_manual_says(example);
}

TEST_F(Packaging, AnIncludeThatBreaksTheLayeringFailsTheLint) {
  const std::string lint = fmt::format("'{}/.ci/check-includes' .", source.string());
  ASSERT_NO_FATAL_FAILURE(run(fmt::format("cp -r '{}/core' . && {}", source.string(), lint)));
  for (const auto& [file, header] :
       {std::pair{"core/linepick/index/new.hpp", "<linepick/query/pick.hpp>"},
        {"core/linepick/query/new.hpp", "<fmt/core.h>"},
        {"core/linepick/edit/new.hpp", "<linepick/editor/workspace.hpp>"},
        {"core/linepick/io/new.hpp", "<unistd.h>"},
        {"core/linepick/editor/new.hpp", "<imgui.h>"}}) {
    folder.write(file, fmt::format("#include {}\n", header));
    const Outcome outcome = shell(folder, lint);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(file));
  }
}

}  // namespace
}  // namespace linepick::test
