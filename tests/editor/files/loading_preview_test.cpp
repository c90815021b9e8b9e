// Tests the loading preview, which shows a large file's first lines while the rest is being read.
#include <linepick/editor/files/loading.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/crowded_scenes.hpp"
#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

TEST(FirstLines, AreThoseOfTheWholeFileWhereverItIsCut) {
  const Drawing drawing = read_svg(crowded_svg("rules", 300)).drawing;
  Dice dice(18);
  for (const char* name : {"a.svg", "a.dxf", "a.csv"}) {
    const Format& format = *format_of(name);
    const std::string bytes = write_text(drawing, format.write);
    const Drawing whole = format.read(bytes, {}, nullptr).drawing;
    for (int turn = 0; turn < 20; ++turn) {
      const std::size_t cut = bytes.size() / 2 + dice.below(bytes.size() / 3);
      const auto first = first_lines(format, bytes.substr(0, cut), {});
      ASSERT_TRUE(first) << name << " cut at " << cut;
      ASSERT_GT(first->size(), 50);
      ASSERT_LT(first->size(), 300);
      const SegmentId last = first->id_limit() - 1;
      EXPECT_EQ((*first)[last].b, whole[last].b) << name;
    }
    for (std::size_t cut = 0; cut < 20; ++cut)
      EXPECT_EQ(first_lines(format, bytes.substr(0, cut), {}).value_or(Drawing()).size(), 0);
  }
}

TEST(LoadingPreviews, LeaveOutTheBoundariesOfFills) {
  const Drawing drawing = read_svg(crowded_svg("scatter", 2000)).drawing;
  LoadingPreviews previews;
  previews.offer(drawing, drawing.properties(), [](SegmentId id) { return id < 4; });
  EXPECT_FALSE(previews.latest()->shows(3));
  EXPECT_TRUE(previews.latest()->shows(4));
}

TEST(LoadingPreviews, OfABigFileComeBeforeItsReadingAndGrowWithIt) {
  const Scratch folder;
  LoadingPreviews loading_previews;
  std::vector<std::pair<double, SegmentId>> seen;
  const auto watch = [&](double fraction) {
    const auto latest = loading_previews.latest();
    if (latest && (seen.empty() || seen.back().second != latest->lines.id_limit()))
      seen.emplace_back(fraction, latest->lines.id_limit());
  };
  open_file(folder.write("small.svg", crowded_svg("scatter", 9000)), {}, watch, &loading_previews);
  EXPECT_FALSE(loading_previews.latest());

  const OpenedFile opened = open_file(folder.write("big.svg", crowded_svg("scatter", 145'000)), {},
                                      watch, &loading_previews);
  ASSERT_EQ(seen.size(), 3);
  EXPECT_LT(seen.front().first, 0.1);
  EXPECT_GT(seen.back().second, 130'000);
  EXPECT_EQ(loading_previews.latest()->lines[130'000], opened.document.drawing()[130'000]);
  EXPECT_TRUE(loading_previews.latest()->bounds.contains({400, 400}));
}

}  // namespace
}  // namespace linepick::test
