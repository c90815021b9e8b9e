#include "support/at_the_desk.hpp"

namespace linepick::test {
namespace {

class CheckPanel : public AtTheDesk {
 protected:
  CheckPanel() {
    open(drawing_of({{{0, 0}, {100, 0}}, {{100, 0.05}, {100, 100}}, {{100, 100}, {0, 0.08}}},
                    {.unit = Unit::mm}));
    tap('k', ctrl);
    let_the_checker_finish();
  }

  const detail::Findings& findings() const { return editor.checker.findings().value(); }
};

TEST_F(CheckPanel, AFindingIsShownCloseUpWithItsLineSelected) {
  const detail::Finding gap = findings().gaps.at(0);
  editor.checker.show(gap);
  EXPECT_THAT(space.camera.centre, is_at(0, 0.04));
  EXPECT_GT(gap.size() * space.camera.zoom, 20);
  EXPECT_THAT(selected(), testing::ElementsAre(gap.id));
}

TEST_F(CheckPanel, FixingOneLeavesTheOtherListed) {
  ASSERT_EQ(findings().gaps.size(), 2);
  editor.checker.fix({.gaps = {findings().gaps[0]}});
  let_the_checker_finish();
  EXPECT_EQ(findings().gaps.size(), 1);
}

TEST_F(CheckPanel, FixAllIsOneUndoStep) {
  choose("Fix All");
  let_the_checker_finish();
  EXPECT_EQ(findings().size(), 0);
  EXPECT_EQ(outlines_of(drawing()).size(), 1);
  choose("Undo");
  let_the_checker_finish();
  EXPECT_EQ(findings().gaps.size(), 2);
  EXPECT_FALSE(can_undo());
}

TEST_F(CheckPanel, AnEditCallsOffAFixThatIsUnderWay) {
  choose("All");
  choose("Fix All");
  tap(Key::right);
  let_the_checker_finish();
  EXPECT_EQ(ends(1), (Points{{101, 0.05}, {101, 100}}));
}

TEST_F(CheckPanel, TheFindingsFollowTheDistance) {
  editor.checker.set_gap(0.06);
  let_the_checker_finish();
  EXPECT_EQ(findings().gaps.size(), 1);
}

}  // namespace
}  // namespace linepick::test
