// Tests the guarantees that make Fix safe to run unreviewed, on random scenes and real files.
// Shapely (shapely_judge.py) checks that no ink is lost or moved too far.
#include <bit>

#include <nlohmann/json.hpp>

#include <linepick/edit/fix/fix.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/query/check/check.hpp>

#include "support/curves.hpp"
#include "support/messy_scenes.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using nlohmann::json;

class FixRules : public testing::Test {
 protected:
  json for_the_judge(const Drawing& drawing) const {
    json lines = json::array();
    for (const Segment& line : precision > 0 ? finely(drawing, precision) : segments_of(drawing)) {
      if (length(line) == 0 && line.cap(End::a) == Cap::butt && line.cap(End::b) == Cap::butt)
        continue;
      const std::string pen = fmt::format("{} {}", pen_of(drawing, line).first,
                                          std::bit_cast<std::uint32_t>(line.style.color));
      lines.push_back({line.a.x, line.a.y, line.b.x, line.b.y, line.style.width, pen});
    }
    return lines;
  }

  void add_case(const std::string& name, const Drawing& before, const Drawing& after, double lost,
                double moved) {
    cases.push_back({{"name", name},
                     {"before", for_the_judge(before)},
                     {"after", for_the_judge(after)},
                     {"lost", lost + 2 * precision},
                     {"moved", moved + 2 * precision}});
  }

  // Fix runs on everything, and then on the doubled lines alone, when no ink may move.
  void fix(const std::string& name, const Drawing& before, double gap) {
    for (const bool everything : {true, false}) {
      SCOPED_TRACE(name);
      const Faults faults = everything ? Faults::all() : Faults{Fault::duplicate};
      Drawing after = before;
      Edit edit = fix_all(before, gap, faults);
      changed += edit.segments.empty() ? 0 : 1;
      after.exchange(edit);
      ASSERT_TRUE(well_formed(after));
      const Findings left = check(Document(after), gap);
      // A curve that runs loosely along another is left whole on purpose.
      for (const Finding& one : left[Fault::duplicate]) {
        EXPECT_TRUE(precision > 0 && left.curve_part_of(one) != nullptr);
        doubles_left.push_back(name);
      }
      if (everything) {
        EXPECT_EQ(left[Fault::gap].size(), 0);
        near_misses_left.insert(near_misses_left.end(), left[Fault::near_miss].size(), name);
      }
      const Drawing saved = read_svg(write_text(after, write_svg)).drawing;
      EXPECT_EQ(fix_all(saved, gap, faults).segments.size(), 0) << "a second run changed something";
      add_case(name, before, after, everything ? gap : gap / 5, gap);
    }
  }

  // Debian's own Python is the one that has the package.
  std::string verdict() const {
    const Scratch folder;
    folder.write("cases.json", cases.dump());
    const Outcome outcome =
        shell(folder, "/usr/bin/python3 '" LINEPICK_TESTS "/edit/shapely_judge.py' cases.json");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
  }

  json cases = json::array();
  double precision = 0;  // of the lines that the judge is given for a curve; 0 for its chords
  int changed = 0;
  // Holds the name of a case once for each fault that Fix left in it.
  std::vector<std::string> near_misses_left;
  std::vector<std::string> doubles_left;
};

TEST_F(FixRules, TheJudgeSeesInkThatIsLostMovedThinnedOrGivenToAnotherPen) {
  const Drawing line = drawing_of({{{0, 0}, {9, 0}}});
  add_case("near", line, drawing_of({{{0, 0}, {9, 0.9}}}), 1, 1);
  EXPECT_EQ(verdict(), "");
  add_case("short", line, drawing_of({{{0, 0}, {7.9, 0}}}), 1, 1);
  add_case("long", line, drawing_of({{{0, 0}, {10.1, 0}}}), 1, 1);
  add_case("thin", line, drawing_of({{{0, 0}, {9, 0}, {0.5}}}), 1, 1);
  add_case("red", line, drawing_of({{{0, 0}, {9, 0}, {.color = {255, 0, 0}}}}), 1, 1);
  const std::string said = verdict();
  for (const char* words : {"short lost", "long moved", "thin lost", "red lost", "red moved"})
    EXPECT_THAT(said, testing::HasSubstr(words));
}

TEST_F(FixRules, HoldOnMessyScenes) {
  for (unsigned seed = 0; seed < 600; ++seed)
    fix("seed " + std::to_string(seed), messy_scene(seed), 1);
  EXPECT_GT(changed, 600);
  // That one cannot be closed within the rules.
  EXPECT_THAT(near_misses_left, testing::ElementsAre("seed 24"));
  EXPECT_EQ(verdict(), "");
}

TEST_F(FixRules, HoldOnMessyCurves) {
  precision = 0.004;
  for (unsigned seed = 0; seed < 40; ++seed)
    fix("seed " + std::to_string(seed), messy_curves(seed), 1);
  // These have a hairpin, and an arc that overlaps itself.
  for (const unsigned seed : {522U, 612U, 1750U})
    fix("seed " + std::to_string(seed), messy_curves(seed), 0.1);
  EXPECT_GT(changed, 70);
  // These have a loose copy of a curve.
  EXPECT_THAT(doubles_left, testing::ElementsAre("seed 12", "seed 12", "seed 12", "seed 17"));
  EXPECT_THAT(near_misses_left, testing::IsEmpty());
  EXPECT_EQ(verdict(), "");
}

TEST_F(FixRules, HoldOnRealFiles) {
  for (const auto& [folder, extension] :
       {std::pair{"svg", ".svg"}, {"dxf", ".dxf"}, {"maze", ".maze"}}) {
    for (const fs::path& file : corpus(folder, extension)) {
      const Drawing drawing = read_file(file).drawing;
      fix(file.filename(), drawing, default_gap(drawing));
    }
  }
  if (cases.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  EXPECT_GT(changed, 10);
  EXPECT_THAT(near_misses_left, testing::IsEmpty());
  EXPECT_EQ(verdict(), "");
}

}  // namespace
}  // namespace linepick::test
