// Tests Check and Fix as the editor runs them in the background, and how edits invalidate their
// results.
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

class CheckPanel : public EditorFixture {
 protected:
  CheckPanel() {
    open(drawing_of({{{0, 0}, {100, 0}}, {{100, 0.05}, {100, 100}}, {{100, 100}, {0, 0.08}}},
                    {.unit = Unit::mm}));
    tap('k', ctrl);
    let_the_checker_finish();
  }

  const Findings& findings() const { return editor.checker.findings().value(); }
};

TEST_F(CheckPanel, AFindingIsShownCloseUpWithItsLineSelected) {
  const Finding gap = findings()[Fault::gap].at(0);
  editor.checker.show(Fault::gap, 0);
  EXPECT_THAT(workspace.camera.centre, is_at(0, 0.04));
  EXPECT_GT(gap.size() * workspace.camera.zoom, 20);
  EXPECT_THAT(selected(), testing::ElementsAre(gap.id));
}

TEST_F(CheckPanel, FixingOneLeavesTheOtherListed) {
  ASSERT_EQ(findings()[Fault::gap].size(), 2);
  editor.checker.fix_one(Fault::gap, 0);
  let_the_checker_finish();
  EXPECT_EQ(findings()[Fault::gap].size(), 1);
}

TEST_F(CheckPanel, FixIsOneUndoStep) {
  choose("fix");
  let_the_checker_finish();
  EXPECT_EQ(findings().count(Faults::all()), 0);
  EXPECT_EQ(outlines_of(drawing()).size(), 1);
  choose("undo");
  let_the_checker_finish();
  EXPECT_EQ(findings()[Fault::gap].size(), 2);
  EXPECT_FALSE(can_undo());
}

TEST_F(CheckPanel, AnEditCancelsAFixInProgress) {
  choose("select-all");
  choose("fix");
  tap(Key::right);
  let_the_checker_finish();
  EXPECT_EQ(ends(1), (Points{{101, 0.05}, {101, 100}}));
}

TEST_F(CheckPanel, TheFindingsFollowTheDistance) {
  editor.checker.set_gap(0.06);
  let_the_checker_finish();
  EXPECT_EQ(findings()[Fault::gap].size(), 1);
}

TEST_F(CheckPanel, FixMendsTheChosenKindsAndNearMissesAreNotChosenAtFirst) {
  open(drawing_of({{{0, 0}, {100, 0}}, {{50, 0.05}, {50, 40}}, {{10, 0}, {20, 0}}},
                  {.unit = Unit::mm}));
  const auto left_by_a_fix = [&] {
    choose("fix");
    let_the_checker_finish();
    return std::pair{findings()[Fault::near_miss].size(), findings()[Fault::duplicate].size()};
  };
  editor.checker.chosen.set(Fault::duplicate, false);
  EXPECT_THAT(left_by_a_fix(), testing::Pair(1, 1));
  editor.checker.chosen.set(Fault::near_miss, true);
  EXPECT_THAT(left_by_a_fix(), testing::Pair(0, 1));
}

TEST_F(CheckPanel, FindingsGoWithTheVeryEditThatMakesThemStale) {
  choose("select-all");
  choose("delete");
  EXPECT_FALSE(editor.checker.findings());
  editor.checker.show(Fault::gap, 0);
  editor.checker.fix_one(Fault::gap, 0);
  EXPECT_FALSE(editor.background_edit.working());
}

TEST_F(CheckPanel, AFixThatFinishesClosesTheListOfLinesUnderThePointer) {
  open(drawing_of({{{0, 0}, {100, 0}}, {{0, 0}, {100, 0}}}));
  choose("fix");
  editor.input.handle(PointerDown{pointer({50, 0}, {}), Button::right});
  ASSERT_EQ(workspace.feedback.choices().size(), 2);
  let_the_checker_finish();
  EXPECT_THAT(workspace.feedback.choices(), testing::IsEmpty());
}

TEST(ABackgroundQuery, WhoseWorkRunsOutOfMemorySaysSo) {
  BackgroundQuery<int, int> query([] { return 1; }, {});
  do {
    query.update([] { return [](const Progress&) -> int { throw std::bad_alloc(); }; });
  } while (query.working());
  EXPECT_FALSE(query.result());
  EXPECT_EQ(query.failure(), "there is not enough memory");
}

}  // namespace
}  // namespace linepick::test
