// Tests the commands and handles that set widths, tapers, joins and dashes, in an editor with no
// window.
#include <linepick/edit/fix/fix.hpp>
#include <linepick/edit/paths/cutting.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/tools/general/handles.hpp>

#include "support/curves.hpp"
#include "support/editor_fixture.hpp"
#include "support/strokes.hpp"

namespace linepick::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pair;

class Stroking : public EditorFixture {
 protected:
  void open_all(Drawing opened) {
    open(std::move(opened));
    workspace.selection.set_all();
  }
  void give(std::string_view command, const Arguments& arguments) {
    run_with(command_with_id(command), editor, arguments);
  }
  static auto widths(double start, double end) {
    return Pair(DoubleNear(start, 1e-6), DoubleNear(end, 1e-6));
  }
  std::vector<double> dashes(SegmentId id = 0) const {
    return detail_of(drawing(), id).dashes->lengths();
  }
};

TEST_F(Stroking, TaperRunsAlongTheWholePathAndItsCurves) {
  open(curved(R"(<path d="M0,0H100A100,100 0 0 1 200,100"/>)"));
  click({50, 0});
  const double length = 100 + 50 * std::numbers::pi;
  give("taper", {0.0, length / 10});
  EXPECT_THAT(widths_in(drawing()), ElementsAre(widths(0, 10), widths(10, length / 10)));
  // Half way round the arc.
  const Point edge =
      Point{100, 100} + direction_at(-45) * (100 + (100 + 25 * std::numbers::pi) / 20);
  EXPECT_NEAR(pick_line(workspace.document(), edge + direction_at(-45), {infinity})->distance, 1,
              1e-3);
  workspace.undo();
  EXPECT_THAT(widths_in(drawing()), ElementsAre(widths(0.1, 0.1), widths(0.1, 0.1)));
}

TEST_F(Stroking, ACurveTapersByArcLengthAndNotByParameter) {
  open_all(curved(R"(<path d="M0,0C0,0 0,0.5 100,0"/>)"));
  give("taper", {0.0, 20.0});
  EXPECT_NEAR(pick_line(workspace.document(), {50, 6.2}, {infinity})->distance, 1, 0.05);
}

TEST_F(Stroking, ThickerThinnerAndMultiplyKeepTheProportions) {
  open_all(tapered(drawing_of({{{0, 0}, {100, 0}}}), 8, 2));
  tap(']');
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(10, 2.5)));
  answer("multiply-thickness", "2");
  tap('[');
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(16, 4)));
  give("thickness", {5.0});
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(5, 5)));
}

TEST_F(Stroking, ATaperKeepsItsShapeThroughOtherEdits) {
  open_all(tapered(drawing_of({{{0, 0}, {100, 0}}}), 2, 10));
  choose("reverse");
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(10, 2)));
  workspace.submit(split_at(drawing(), 0, {75, 0}));
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(10, 8), Pair(8, 2)));
  workspace.selection.set({1});
  choose("copy");
  choose("paste");
  choose("duplicate");
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(10, 8), Pair(8, 2), Pair(8, 2), Pair(8, 2)));

  open_all(tapered(curved(R"(<path d="M50,0A50,50 0 0 1 0,50"/>)"), 2, 10));
  choose("straighten");
  const auto all = widths_in(drawing());
  EXPECT_EQ(all.front().first, 2);
  EXPECT_EQ(all.back().second, 10);
  for (std::size_t i = 1; i < all.size(); ++i) EXPECT_EQ(all[i].first, all[i - 1].second);
}

TEST_F(Stroking, AHandleOnTheEdgeSetsTheThicknessAtItsEnd) {
  open(drawing_of({{{0, 0}, {100, 0}, {40}}}));
  click({50, 0});
  press({100, -20});
  hover({103, -30});
  EXPECT_EQ(workspace.feedback.preview().label, "60 wide");
  EXPECT_FALSE(can_undo());
  release({103, -30});
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(40, 60)));
  drag({0, -20}, {0, 50});
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(0, 60)));
  // On a thin end it stands off the line, and the edge moves as far as it does.
  press({0, -14});
  hover({0, -19}, shift);
  release({0, -17}, shift);
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(6, 6)));
  EXPECT_THAT(ends(0), ElementsAre(Point{0, 0}, Point{100, 0}));
}

TEST_F(Stroking, EscapeDropsAWidthThatIsBeingDragged) {
  open_all(drawing_of({{{0, 0}, {100, 0}, {40}}}));
  press({100, -20});
  hover({100, -30});
  tap(Key::escape);
  release({100, -30});
  EXPECT_FALSE(can_undo());
}

TEST_F(Stroking, NoHandleCoversTheLinesWhileASliderChangesThem) {
  open_all(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 0}}));
  EXPECT_EQ(find_handles(workspace).all.size(), 6);
  preview_style(workspace, {.width = 5});
  EXPECT_EQ(find_handles(workspace).all.size(), 0);
  submit_style_preview(workspace);
  EXPECT_EQ(find_handles(workspace).all.size(), 6);
}

TEST_F(Stroking, CornersLimitsAndDashesGoToWholePaths) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}, false, {4, Cap::butt}));
  click({50, 0});
  answer("corners", "Mitre");
  answer("mitre-limit", "22.9256");
  answer("dashes", "3, 1.5");
  EXPECT_EQ(line(1).style.join, Join::miter);
  EXPECT_EQ(full_style_of(drawing(), 1).miter_limit(), 22.9256);
  EXPECT_THAT(dashes(1), ElementsAre(3, 1.5));
  give("mitre-limit", {0.5});
  EXPECT_TRUE(workspace.notice.is_error());
}

TEST_F(Stroking, APatternLooksTheSameWhateverTheCap) {
  open_all(drawing_of({{{0, 0}, {100, 0}, {4, Cap::butt}}, {{0, 9}, {100, 9}, {4, Cap::round}}}));
  for (const DashPattern pattern :
       {DashPattern::solid, DashPattern::dashed, DashPattern::dash_dot, DashPattern::dotted}) {
    give("dashes", {DashChoice{pattern}});
    EXPECT_EQ(nearest_dash_pattern(workspace.selection.summary().full_style.detail.dashes),
              pattern);
    EXPECT_FALSE(workspace.selection.summary().dashes_differ);
  }
  EXPECT_THAT(dashes(0), ElementsAre(4, 6));
  EXPECT_THAT(dashes(1), ElementsAre(0, 10));
}

TEST_F(Stroking, ThePenDrawsDashesAndTheyAreOneLineToClick) {
  open(Drawing());
  answer("dashes", "10 30");
  give("line", {0.0, 0.0, 100.0, 0.0});
  EXPECT_THAT(dashes(), ElementsAre(10, 30));
  EXPECT_TRUE(workspace.pick({25, 0}));
}

TEST_F(Stroking, BreakIntoDashesMakesAPathOfEach) {
  open_all(dashed(path_through({{0, 0}, {10, 0}, {10, 10}, {0, 10}}, true), {8, 2}, 4));
  choose("break-into-dashes");
  const Outlines outlines = outlines_of(drawing());
  ASSERT_EQ(outlines.size(), 4);
  EXPECT_THAT(outlines.front(), ElementsAre(is_at(6, 0), is_at(10, 0), is_at(10, 4)));
  EXPECT_THAT(outlines.back(), ElementsAre(is_at(0, 4), is_at(0, 0), is_at(4, 0)));
  EXPECT_TRUE(well_formed(drawing()));
  EXPECT_EQ(selected().size(), 8);
  choose("break-into-dashes");
  EXPECT_EQ(workspace.notice.message(), "No dashed line is selected");
}

TEST_F(Stroking, BrokenIntoDotsNoLineIsLostAndSquaresKeepTheirSlant) {
  open_all(
      dashed(drawing_of({{{0, 0}, {10, 0}, {2, Cap::butt}}, {{0, 0}, {3, 4}, {10, Cap::square}}}),
             {0, 10}));
  choose("break-into-dashes");
  EXPECT_EQ(outlines_of(drawing()),
            (Outlines{{{0, 0}, {0, 0}}, {{10, 0}, {10, 0}}, {{-3, -4}, {3, 4}}}));
  EXPECT_EQ(line(0).style.cap, Cap::round);
  EXPECT_EQ(line(1).style.cap, Cap::butt);

  open_all(dashed(drawing_of({{{0, 0}, {1, 0}}}), {1, 9}, 2));
  choose("break-into-dashes");
  EXPECT_EQ(drawing().size(), 1);
}

TEST_F(Stroking, TheDashesOfCurvesAreCurvesOfTheRightLength) {
  open_all(dashed(curved(R"(<circle r="50"/><path d="M0,0C0,0 90,0 90,90"/>)"), {7, 3}));
  choose("break-into-dashes");
  const Chain pieces = lines_of(drawing());
  const auto is_whole = [](const Line& piece) {
    return piece.curve && std::abs(length(piece) - 7) < 0.005;
  };
  // The last of each is cut short.
  EXPECT_GE(std::ranges::count_if(pieces, is_whole), std::ssize(pieces) - 2);
  EXPECT_EQ(pieces.size(), 32 + 15);
  EXPECT_TRUE(well_formed(drawing()));
}

TEST_F(Stroking, DashesThatWouldBeTooManyLinesAreRefusedAtOnce) {
  open_all(dashed(drawing_of({{{0, 0}, {1e9, 0}}}), {1e-3, 1e-3}));
  choose("break-into-dashes");
  EXPECT_TRUE(workspace.notice.is_error());
  EXPECT_EQ(drawing().size(), 1);
}

TEST_F(Stroking, OutlineViewPicksTheHairlinesThatItShows) {
  open(drawing_of({{{0, 20}, {100, 20}}, {{0, 0}, {100, 0}, {100}}}));
  EXPECT_EQ(workspace.pick({50, 20})->id, 1);
  tap('o');
  EXPECT_EQ(workspace.pick({50, 20})->id, 0);
  EXPECT_FALSE(workspace.pick({50, -20}));
}

TEST_F(Stroking, FixLeavesATaperAndTheLineUnderIt) {
  const Drawing two =
      drawing_of({{{0, 0}, {100, 0}, {4}}, {{0, 0}, {100, 0}, {4}}, {{0, 0}, {100, 0}, {4}}});
  open(edited(two, taper(two, two.paint_order().first(2), {0, 10})));
  workspace.submit(fix_all(drawing(), 0.1));
  EXPECT_THAT(widths_in(drawing()), ElementsAre(Pair(0, 10), Pair(4, 4)));
}

}  // namespace
}  // namespace linepick::test
