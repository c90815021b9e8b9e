// Tests that Check and Fix use the true curves, however each was cut into chords.
#include <fmt/core.h>

#include <linepick/edit/fix/fix.hpp>
#include <linepick/edit/paths/arc_fitting.hpp>
#include <linepick/query/check/check.hpp>

#include "support/curves.hpp"

namespace linepick::test {
namespace {

using std::numbers::pi;

Findings findings_in(const Drawing& drawing, double gap = 0.1) {
  return check(Document(drawing), gap);
}

Drawing mended(Drawing drawing, double gap = 0.1) {
  Edit edit = fix_all(drawing, gap);
  drawing.exchange(edit);
  EXPECT_TRUE(well_formed(drawing));
  EXPECT_THAT(fix_all(drawing, gap).ids(), testing::IsEmpty());
  return drawing;
}

TEST(ACurveOnAnother, IsOneFindingAndGoesHoweverFineTheGap) {
  for (const auto& [keeper, twin, shared] :
       std::vector<std::tuple<std::string, std::string, double>>{
           {"<path d='M25 0A25 25 0 0 1 -25 0'/>", "<path d='M7 24A25 25 0 0 0 24 7'/>",
            25 * (pi / 2 - 2 * std::atan(7.0 / 24))},
           {"<circle r='9'/>", "<circle r='9' transform='rotate(13) scale(1 -1)'/>", 18 * pi},
           {"<path d='M0 0C0 -40 40 -40 40 0'/>", "<path d='M0 0C0 -20 10 -30 20 -30'/>", 40},
           {"<path d='M0 0Q30 60 60 0H70'/>", "<path d='M60 0C40 40 20 40 0 0'/>", 88.7366}}) {
    for (const double gap : {0.1, 0.001}) {
      SCOPED_TRACE(fmt::format("{} at {}", twin, gap));
      const Drawing drawing = curved(keeper + twin);
      const Findings found = findings_in(drawing, gap);
      ASSERT_EQ(found[Fault::duplicate].size(), 1);
      EXPECT_NEAR(found.size_of(found[Fault::duplicate][0]), shared, 1e-3);
      EXPECT_LT(distance_to_line(drawing, 0, found[Fault::duplicate][0].place()), 0.011);
      EXPECT_EQ(count_lines(mended(drawing, gap)), count_lines(curved(keeper)));
      EXPECT_NEAR(true_length(mended(drawing, gap)), true_length(curved(keeper)), 1e-6);
    }
  }
}

TEST(ACurveOnAnother, IsFoundAsBeziersOrAsAPolygonToo) {
  const Drawing as_beziers = curved("<circle r='5'/><path d='M0 5C2.76 5 5 2.76 5 0'/>");
  Drawing as_a_polygon = curved("<circle r='5'/><circle r='5' transform='rotate(2)'/>");
  Edit edit = straighten(as_a_polygon, std::array<SegmentId, 1>{0});
  as_a_polygon.exchange(edit);
  for (const Drawing& drawing : {as_beziers, as_a_polygon}) {
    EXPECT_THAT(findings_in(drawing)[Fault::duplicate], testing::Not(testing::IsEmpty()));
    EXPECT_EQ(count_lines(mended(drawing)), 1);
    EXPECT_TRUE(arc_in(mended(drawing)).is_whole());
  }
}

std::string as_four_beziers(double radius) {
  return fmt::format(
      "<path transform='scale({})' stroke-width='{}' d='M1 0C1 {k} {k} 1 0 1S-1 {k} -1 0S-{k} -1 0 "
      "-1S1 -{k} 1 0Z'/>",
      radius, 0.1 / radius, fmt::arg("k", 0.55228475));
}

TEST(ACurveOnAnother, LeavesTheTrueCircleWhicheverComesFirst) {
  const std::string circle = "<circle r='20'/>";
  for (const std::string& shapes : {circle + as_four_beziers(20), as_four_beziers(20) + circle}) {
    EXPECT_EQ(count_lines(mended(curved(shapes))), 1);
    EXPECT_EQ(arc_in(mended(curved(shapes))), Arc::of_circle({}, 20));
  }
}

TEST(ACurveOnAnother, ThatDeviatesTooFarToGoWholeIsListedAndLeftUntilTheGapIsWider) {
  const Drawing drawing = curved("<circle r='100'/>" + as_four_beziers(100));
  EXPECT_EQ(findings_in(drawing)[Fault::duplicate].size(), 4);
  EXPECT_TRUE(same_drawing(mended(drawing), drawing));
  EXPECT_TRUE(same_drawing(mended(drawing, 0.15), curved("<circle r='100'/>")));
}

TEST(ACurveOnAnother, KeepsWhatSticksOutAsACurve) {
  const Drawing fixed =
      mended(curved("<path d='M25 0A25 25 0 0 1 -25 0'/><path d='M-15 20A25 25 0 0 1 -20 -15'/>"));
  EXPECT_EQ(outlines_of(fixed).size(), 1);
  EXPECT_EQ(count_lines(fixed), 2);
  EXPECT_NEAR(true_length(fixed), 25 * (pi + std::atan(0.75)), 1e-9);
}

TEST(CurvesThatOnlyTouch, AreNoFault) {
  const Findings found = findings_in(
      curved("<circle r='9'/><circle cx='14' r='5'/><circle cx='1' r='8'/><path d='M-20 9H20'/>"));
  EXPECT_EQ(found.count({Fault::duplicate, Fault::gap, Fault::near_miss}), 0);
}

TEST(AnEndOnATrueCurve, IsNoNearMissAndOneBesideItIsTakenThere) {
  EXPECT_EQ(findings_in(curved("<circle r='25'/><path d='M24 7H50'/>"))[Fault::near_miss].size(),
            0);
  const Drawing short_of_it = curved("<circle r='25'/><path d='M24.05 7H50'/>");
  EXPECT_EQ(findings_in(short_of_it)[Fault::near_miss].size(), 1);
  const Drawing fixed = mended(short_of_it);
  EXPECT_EQ(arc_in(fixed), Arc::of_circle({}, 25));
  EXPECT_THAT(lines_of(fixed).at(1).segment.a, is_at(24, 7));
}

TEST(AGapBesideAnArc, IsClosedWithNoChangeToItsCircleIfThatCanBe) {
  for (const char* other : {"M-25.03 .04H-50", "M-25 -.001A25 25 0 0 1 -24 -7"}) {
    const Drawing drawing =
        curved(fmt::format("<path d='M25 0A25 25 0 0 1 -25 0'/><path d='{}'/>", other));
    const Drawing fixed = mended(drawing);
    EXPECT_EQ(outlines_of(fixed).size(), 1) << other;
    EXPECT_EQ(count_lines(fixed), 2) << other;
    EXPECT_EQ(arc_in(fixed).frame, arc_in(drawing).frame) << other;
  }
}

TEST(AnArcThatAllButCloses, BecomesACircle) {
  const Drawing fixed = mended(curved("<path d='M5 .02A5 5 0 1 1 5 -.02'/>"));
  EXPECT_TRUE(is_a_loop(fixed, 0));
  EXPECT_NEAR(arc_in(fixed).radii().x, 5, 1e-12);
}

}  // namespace
}  // namespace linepick::test
