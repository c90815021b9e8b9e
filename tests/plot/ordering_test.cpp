// Tests Order, which rearranges paths to shorten pen-up travel without changing their geometry. Its
// travel is also compared with figures recorded from vpype.
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/plot/paths.hpp>

#include "support/saving_in_place.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Ordering : public Stepping {
 protected:
  static double travel(const Drawing& drawing) { return plot::visible_travel(drawing).distance; }

  static std::vector<SegmentId> ids_of_path(const Drawing& drawing, SegmentId id) {
    std::vector<SegmentId> lines = whole_paths(drawing, std::array{id});
    std::erase_if(lines, [&](SegmentId one) { return !starts_line(drawing, one); });
    std::ranges::sort(lines);
    return lines;
  }

  // Checks that each line is where it was, though it may be reversed, and is in the same path.
  static void expect_same_geometry(const Drawing& before, const Drawing& now, bool may_reverse) {
    ASSERT_EQ(count_lines(now), count_lines(before));
    for (const Line& was : lines_of(before)) {
      const Line is = extract_line(now, was.id);
      ASSERT_EQ(is.segment.style, was.segment.style);
      ASSERT_EQ(is.segment.layer, was.segment.layer);
      ASSERT_EQ(ids_of_path(now, was.id), ids_of_path(before, was.id));
      ASSERT_EQ(is.curve == nullptr, was.curve == nullptr);
      if (was.curve && was.curve->circular_arc() != nullptr && was.curve->arc()->is_whole()) {
        ASSERT_EQ(is.curve->arc()->frame, was.curve->arc()->frame);
        continue;
      }
      const bool is_reversed = is.segment.a != was.segment.a;
      ASSERT_TRUE(may_reverse || !is_reversed);
      ASSERT_EQ(is.segment.a, is_reversed ? was.segment.b : was.segment.a);
      ASSERT_EQ(is.segment.b, is_reversed ? was.segment.a : was.segment.b);
      ASSERT_THAT(is.at(0.3), is_near(was.at(is_reversed ? 0.7 : 0.3), 1e-9));
    }
  }
};

TEST_F(Ordering, ChangesNoGeometryAndNeverLengthensALayersTravel) {
  std::size_t shortened = 0;
  for (unsigned seed = 1; seed <= 24; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Drawing before = seed % 2 == 0 ? random_curves(dice, 25, 60)
                                         : random_drawing(dice, 80, 200, {.unit = Unit::mm});
    for (const std::string rule : {"any", "keep-direction", "inside-first"}) {
      const Drawing now = after(before, {"order=" + rule});
      expect_same_geometry(before, now, rule != "keep-direction");
      shortened += travel(now) < travel(before) ? 1 : 0;
      for (std::size_t layer = 0; rule != "inside-first" && layer < now.properties().layers.size();
           ++layer)
        EXPECT_LE(plot::travel_on(now, layer).distance, plot::travel_on(before, layer).distance);
    }
  }
  EXPECT_GT(shortened, 65);
}

TEST_F(Ordering, ReversesPathsUnlessToldToKeepTheirDirection) {
  const std::string rows = R"(<path d="M0 0H50"/><path d="M0 2H50"/><path d="M0 1H50"/>)";
  EXPECT_EQ(travel(after(rows, {"order"})), 2);
  EXPECT_THAT(said, HasSubstr("Pen travel goes from 100 mm to 2 mm"));
  EXPECT_DOUBLE_EQ(travel(after(rows, {"order=Keep Direction"})), 2 * std::hypot(50, 1));
  EXPECT_THAT(running(rows, {"order=fast"}), refuses("is not any, keep-direction"));
}

TEST_F(Ordering, StartsClosedPathsAndCirclesNearEachOther) {
  EXPECT_EQ(travel(after(R"(<path d="M0 0H10V10H0Z"/><path d="M22 10H12V0H22Z"/>)", {"order"})), 2);
  const Drawing circles =
      after(R"(<circle cx="0" cy="0" r="5"/><circle cx="0" cy="12" r="5"/>)", {"order"});
  EXPECT_LT(travel(circles), 2.4);  // it was 12, and each is within a step of facing the other
  EXPECT_TRUE(arc_in(circles).is_whole());
}

TEST_F(Ordering, NeverReversesWhatHasDashesOrMarkers) {
  for (const char* pattern : {R"(stroke-dasharray="3 1")", R"x(marker-end="url(#m)")x"}) {
    const Drawing before = curved(fmt::format(
        R"(<marker id="m"><path d="M0 0L1 1"/></marker><g {}><path d="M0 0H50"/><path d="M0 2H50"/><path d="M0 1H50"/></g>)",
        pattern));
    const Drawing now = after(before, {"merge=60", "order"});
    expect_same_geometry(before, now, false);
    EXPECT_LT(travel(now), travel(before));
  }
}

TEST_F(Ordering, KeepsEachColourTogetherOrElseSaysWhyNot) {
  const auto dot = [](int x, const char* color) {
    return fmt::format(R"(<path d="M{} 0v1" stroke="{}"/>)", x, color);
  };
  const Drawing parted =
      after(dot(0, "red") + dot(90, "blue") + dot(20, "red") + dot(10, "blue") + dot(5, "red"),
            {"order"});
  std::vector<int> reds;
  for (const Segment& line : segments_of(parted)) reds.push_back(line.style.color.red);
  EXPECT_THAT(reds, ElementsAre(255, 255, 255, 0, 0));

  // The red pen stays the first, though it would be shorter to begin with the blue.
  const Drawing kept =
      after(dot(50, "red") + dot(0, "blue") + dot(99, "lime") + dot(98, "lime") + dot(120, "lime"),
            {"order"});
  EXPECT_EQ(segments_of(kept).front().style.color.red, 255);

  const Drawing mixed = curved(dot(0, "red") + dot(10, "blue") + dot(20, "red") + dot(30, "blue"));
  EXPECT_TRUE(same_drawing(after(mixed, {"order"}), mixed));
  EXPECT_THAT(said, HasSubstr("Split by Colour"));
}

TEST_F(Ordering, LeavesWhatIsNotSelected) {
  const Drawing now = after(
      R"(<path d="M0 0h1"/><path d="M90 0h1"/><path d="M10 0h1"/><path d="M50 0h1"/><path d="M-9 0h1"/>)",
      {"select-area=5,-1,100,2", "order"});
  EXPECT_THAT(std::vector(now.paint_order().begin(), now.paint_order().end()),
              ElementsAre(0, 4, 2, 3, 1));
  EXPECT_THAT(said, HasSubstr("not selected"));
}

TEST_F(Ordering, CutsWhatIsInsideAnOutlineBeforeItEvenIfThatIsFarther) {
  // A plate of four loose lines, a hole in it, an island in that, and a mark on the island.
  const Drawing before = curved(
      R"(<path d="M0 0H40"/><path d="M40 0V40"/><path d="M0 40H40"/><path d="M0 40V0"/>)"
      R"(<rect x="1" y="1" width="30" height="30"/><circle cx="15" cy="15" r="9"/><path d="M14 15h2"/>)"
      R"(<path d="M35 35h2"/>)");
  const Drawing now = after(before, {"order=inside-first"});
  const auto at = [&](std::size_t line) { return now.position_of(lines_of(before)[line].id); };
  EXPECT_LT(at(9), at(8));
  EXPECT_LT(at(8), at(4));
  for (const std::size_t side : {0, 1, 2, 3}) EXPECT_GT(at(side), std::max(at(4), at(10)));
  EXPECT_THAT(said, testing::Not(HasSubstr("still come")));
}

TEST_F(Ordering, SaysWhenAnOutlinesLayerComesBeforeThatOfItsHoles) {
  after(Drawing({.unit = Unit::mm}),
        {"rectangle=0,0,50,50", "add-layer", "circle=20,20,5", "select-all", "order=inside-first"});
  EXPECT_THAT(said, HasSubstr("higher layer or in a later colour: 1"));
}

TEST_F(Ordering, SaysSoOfALockedHoleTooAndOfAnOutlineThatIsNotQuiteClosed) {
  after(Drawing({.unit = Unit::mm}),
        {"rectangle=0,0,50,50", "add-layer", "circle=20,20,5", "lock-layer", "order=inside-first"});
  EXPECT_THAT(said, HasSubstr("later colour: 1"));
  after(R"(<path d="M0 0H50V50H0V0.01"/><circle cx="9" cy="9" r="2"/>)", {"order=inside-first"});
  EXPECT_THAT(said, HasSubstr("0.01 is open"));
}

TEST_F(Ordering, MovesAnElementThatOnlyChangesPlacesByteForByte) {
  const std::string moved = R"(<line  x1='2.0' y1="0" x2="3" y2="0" class="a" />)";
  const std::string text =
      saved_in_place(
          R"(<svg xmlns="http://www.w3.org/2000/svg" stroke="red"><path d="M0 0H1"/><path d="M4 0H5"/><path d="M6 0H7"/>)" +
              moved + "</svg>",
          {"order=keep-direction"})
          .bytes;
  EXPECT_THAT(text, HasSubstr(R"(<path d="M0 0H1"/>)" + moved + R"(<path d="M4 0H5"/>)"));
}

// vpype 1.16's figures, in mm, after linemerge at 0.05 mm and linesort --two-opt.
TEST_F(Ordering, TakesLessTravelThanVpypesTwoOptOnItsOwnFiles) {
  const std::vector<fs::path> files = corpus("svg", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const auto& [name, vpypes] : {std::pair{"vpype_7k_lines.svg", 4062},
                                     {"vpype_voronoi.svg", 3727},
                                     {"vpype_halftone_1600487839466.svg", 4702}}) {
    const Drawing now =
        after(read_file(files.front().parent_path() / name).drawing, {"merge=0.05mm", "order"});
    EXPECT_LT(convert(travel(now), now.properties().unit, Unit::mm), vpypes) << name;
  }
}

TEST_F(Ordering, AndTheOtherStepsCanBeSavedInEveryCorpusFile) {
  std::vector<fs::path> files = corpus("svg", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  std::ranges::copy(corpus("dxf", ".dxf"), std::back_inserter(files));
  for (const fs::path& file : files) {
    const SharedSource source = read_source(file).source;
    if (source->drawing.size() > 20'000 || source->drawing.visible_ids().empty()) continue;
    const double fine = length(visible_bounds(source->drawing).size()) / 2000;
    for (const std::vector<std::string>& steps : {std::vector<std::string>{"order=inside-first"},
                                                  {"hide-covered", fmt::format("merge={:f}", fine),
                                                   fmt::format("simplify={:f}", fine), "order"}})
      EXPECT_NO_THROW(save_in_place(*source, after(source->drawing, steps))) << file << steps[0];
  }
}

}  // namespace
}  // namespace linepick::test
