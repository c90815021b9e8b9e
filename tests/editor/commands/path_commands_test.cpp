// Tests splitting, trimming, joining and reversing paths, in an editor with no window.
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

class PathCommands : public EditorFixture {
 protected:
  // Has a horizontal line that two vertical ones cross.
  void open_a_ladder() {
    open(drawing_of({{{0, 0}, {300, 0}}, {{100, -50}, {100, 80}}, {{200, -50}, {200, 80}}}));
  }
  void open_a_square() { open(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}, true)); }

  Outlines outlines() const { return outlines_of(drawing()); }

  void TearDown() override { EXPECT_TRUE(well_formed(drawing())); }
};

TEST_F(PathCommands, TheSplitToolCutsALineWhereItIsClicked) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}));
  tap('k');
  click({30, 2});
  EXPECT_EQ(outlines(), (Outlines{{{0, 0}, {30, 0}}, {{30, 0}, {100, 0}, {100, 100}}}));
}

TEST_F(PathCommands, ASplitRingOpensAtTheCut) {
  open_a_square();
  tap('k');
  click({102, 52});
  EXPECT_EQ(outlines(), (Outlines{{{100, 50}, {100, 100}, {0, 100}, {0, 0}, {100, 0}, {100, 50}}}));
  EXPECT_FALSE(line(drawing().paint_order()[0]).joined_a);
}

TEST_F(PathCommands, SplitAtCrossingsKeepsTheSelectionAndThePaintOrder) {
  open_a_ladder();
  click({40, 0});
  choose("split-at-crossings");
  EXPECT_EQ(outlines(), (Outlines{{{0, 0}, {100, 0}},
                                  {{100, 0}, {200, 0}},
                                  {{200, 0}, {300, 0}},
                                  {{100, -50}, {100, 80}},
                                  {{200, -50}, {200, 80}}}));
  EXPECT_EQ(selected().size(), 3);
}

TEST_F(PathCommands, TwoSlantedLinesAreSplitAtTheVerySamePoint) {
  open(drawing_of({{{0, 0}, {100, 31}}, {{13, 70}, {57, -29}}}));
  choose("select-all");
  choose("split-at-crossings");
  ASSERT_EQ(outlines().size(), 4);
  EXPECT_EQ(outlines()[0][1], outlines()[2][1]);
}

TEST_F(PathCommands, TheTrimToolShowsWhatWillGoAndCutsItBackToItsCrossings) {
  open_a_ladder();
  tap('x');
  hover({150, 1});
  ASSERT_EQ(workspace.feedback.preview().to_be_cut.size(), 1);
  EXPECT_EQ(length(workspace.feedback.preview().to_be_cut[0].segment), 100);
  click({150, 1});
  click({100, 60});
  EXPECT_EQ(outlines(), (Outlines{{{0, 0}, {100, 0}},
                                  {{200, 0}, {300, 0}},
                                  {{100, -50}, {100, 0}},
                                  {{200, -50}, {200, 80}}}));
}

TEST_F(PathCommands, TrimmingFollowsARingPastItsStart) {
  open_a_square();
  tap('l');
  drag({30, -40}, {30, 140});
  tap('x');
  click({0, 70});
  EXPECT_EQ(outlines()[0], (Points{{30, 0}, {100, 0}, {100, 100}, {30, 100}}));
}

TEST_F(PathCommands, ALineThatNothingCrossesIsNotTrimmedAway) {
  open_a_square();
  tap('x');
  click({50, 0});
  EXPECT_FALSE(can_undo());
  EXPECT_THAT(workspace.notice.sentence(), testing::HasSubstr("Nothing crosses"));
}

TEST_F(PathCommands, TrimEndsTakesOffWhatOverhangs) {
  open_a_ladder();
  choose("select-all");
  choose("trim-ends");
  EXPECT_EQ(outlines(),
            (Outlines{{{100, 0}, {200, 0}}, {{100, 0}, {100, 80}}, {{200, 0}, {200, 80}}}));
}

TEST_F(PathCommands, JoinConnectsLinesThatTouchWhateverTheirDirections) {
  open(drawing_of(
      {{{0, 0}, {100, 0}}, {{0, 100}, {0, 0}}, {{0, 100}, {100, 0}}, {{200, 0}, {300, 0}}}));
  choose("select-all");
  choose("join");
  EXPECT_EQ(outlines(), (Outlines{{{0, 0}, {100, 0}, {0, 100}, {0, 0}}, {{200, 0}, {300, 0}}}));
  EXPECT_TRUE(line(0).joined_a);
  EXPECT_EQ(workspace.notice.sentence(), "Joined into 2 paths");
}

TEST_F(PathCommands, ReverseTurnsTheWholePathRound) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}));
  click({50, 0});
  choose("reverse");
  EXPECT_EQ(outlines(), (Outlines{{{100, 100}, {100, 0}, {0, 0}}}));
}

TEST_F(PathCommands, ALineThatIsBrokenLooseMovesAlone) {
  open_a_square();
  click({100, 30});
  choose("break-loose");
  drag({100, 30}, {160, 30});
  EXPECT_THAT(outlines(),
              testing::UnorderedElementsAre(Points{{160, 0}, {160, 100}},
                                            Points{{100, 100}, {0, 100}, {0, 0}, {100, 0}}));
}

TEST_F(PathCommands, BreakIntoLinesLeavesNoJoint) {
  open_a_square();
  choose("select-all");
  choose("break-into-lines");
  EXPECT_EQ(outlines().size(), 4);
}

TEST_F(PathCommands, WithKeepJointsLooseLinesFollowToo) {
  open(drawing_of({{{0, 0}, {100, 0}}, {{100, 0}, {100, 100}}, {{200, 0}, {100, 0}}}));
  choose("keep-joints");
  drag({50, 0}, {50, -40});
  EXPECT_EQ(line(1).a, (Point{100, -40}));
  EXPECT_EQ(line(2).b, (Point{100, -40}));
}

}  // namespace
}  // namespace linepick::test
