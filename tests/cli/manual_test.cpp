// Runs the examples in docs/command-line.md.
#include <linepick/io/text/text.hpp>
#include <linepick/platform/disk.hpp>

#include "support/system.hpp"

namespace linepick::test {
namespace {

std::vector<std::string> blocks_of(const std::string& text, const std::string& kind) {
  const std::string opening = "```" + kind + '\n';
  std::vector<std::string> blocks;
  for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  return blocks;
}

TEST(TheManualsCommands, PrintWhatItShows) {
  const std::string manual = read_bytes(fs::path(LINEPICK_TESTS) / "../docs/command-line.md");
  const Scratch folder;
  folder.write("room.csv", blocks_of(manual, "csv").at(0));
  ASSERT_EQ(blocks_of(manual, "console").size(), 8);

  for (const std::string& block : blocks_of(manual, "console")) {
    std::string transcript;
    LineReader lines(block);
    while (const auto line = lines.next()) {
      if (!line->starts_with("$ ")) continue;
      const Outcome outcome =
          shell(folder, "ASAN_OPTIONS=detect_leaks=0 " + std::string(line->substr(2)));
      transcript.append(*line).append("\n").append(outcome.out).append(outcome.errors);
    }
    EXPECT_EQ(transcript, block);
  }
}

}  // namespace
}  // namespace linepick::test
