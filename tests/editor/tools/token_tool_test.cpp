// Places the token, and walks it among walls with the keys and the pointer.
#include "support/editor_fixture.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

class Walking : public EditorFixture {
 protected:
  // A room with a doorway 30 wide in its top wall.
  Walking() {
    open(path_through({{15, -100}, {100, -100}, {100, 100}, {-100, 100}, {-100, -100}, {-15, -100}},
                      false, {0}));
    tap('t');
    click({0, 0});
  }

  void hold(Key key, double seconds, double frames_a_second = 60) {
    editor.input.handle(KeyDown{key});
    editor.update(1000);
    for (int frame = 0; frame < seconds * frames_a_second; ++frame)
      editor.update(1 / frames_a_second);
    editor.input.handle(KeyUp{key});
    editor.update(1);
  }

  Point centre() const { return workspace.token()->centre; }

  std::string verdict() {
    EXPECT_TRUE(eventually([&] {
      editor.update();
      return editor.clearance.result().has_value();
    }));
    return editor.clearance.verdict();
  }
};

TEST_F(Walking, PlacingIsAnEditAndWalkingIsNot) {
  click({30, 40}, shift);
  EXPECT_EQ(workspace.properties().token, (Token{{0, 0}, 10, Point{30, 40}}));
  const auto revision = workspace.document().revision();
  hold(key_for('d'), 0.2);
  EXPECT_GT(centre().x, 0);
  EXPECT_EQ(workspace.document().revision(), revision);
  tap(Key::home);
  EXPECT_EQ(centre(), (Point{0, 0}));
}

TEST_F(Walking, TheSpeedDoesNotDependOnTheFrameRate) {
  for (const double frames_a_second : {10, 60, 144}) {
    tap(Key::home);
    hold(Key::down, 0.5, frames_a_second);
    EXPECT_THAT(centre(), is_at(0, 61)) << frames_a_second;
  }
}

TEST_F(Walking, TheBriefestTapCounts) {
  tap(Key::left);
  editor.update(5);
  EXPECT_THAT(centre(), is_at(-1, 0));
}

TEST_F(Walking, ItStopsAtAWallWhichLightsUp) {
  hold(Key::right, 2);
  EXPECT_THAT(centre(), is_at(90, 0));
  EXPECT_THAT(workspace.feedback.hover().ids(), ElementsAre(1));
  EXPECT_FALSE(editor.in_motion());
}

TEST_F(Walking, DraggingCannotPullItThroughAWall) {
  drag({2, 2}, {302, 52});
  EXPECT_THAT(centre(), is_at(90, 50));
  EXPECT_EQ(workspace.properties().token->start, (Point{0, 0}));
}

TEST_F(Walking, TheViewFollowsAndReachingTheGoalShows) {
  click({0, -280}, shift);
  hold(Key::up, 2.3);
  EXPECT_TRUE(workspace.token_is_at_goal());
  hold(Key::up, 10);
  EXPECT_FALSE(workspace.token_is_at_goal());
  EXPECT_TRUE(workspace.camera.view().contains(centre()));
}

TEST_F(Walking, LockedLinesAreWallsAndHiddenOnesAreNot) {
  open(drawing_of(
      {{.a = {30, -50}, .b = {30, 50}, .layer = 0}, {.a = {60, -50}, .b = {60, 50}, .layer = 1}},
      {.token = Token{{0, 0}, 10}, .layers = {{"hidden", false}, {"locked", true, true}}}));
  hold(Key::right, 2);
  EXPECT_THAT(centre(), is_at(49.5, 0));
}

TEST_F(Walking, ItWalksOutOfAWallThatWasDrawnOverIt) {
  tap('l');
  drag({4, -50}, {4, 50});
  tap('t');
  hold(Key::right, 0.5);
  EXPECT_EQ(centre(), (Point{0, 0}));
  hold(Key::left, 0.5);
  EXPECT_LT(centre().x, -50);
}

TEST_F(Walking, TheVerdictFollowsEveryEdit) {
  click({0, -200}, shift);
  EXPECT_EQ(verdict(), "Fits");
  answer("token-radius", "20");
  EXPECT_EQ(verdict(), "Too wide: radius at most 15");
  EXPECT_EQ(editor.clearance.tightest_place(), (Point{0, -100}));
  tap('l');
  drag({-40, -100}, {40, -100});
  EXPECT_EQ(verdict(), "Sealed off");
  tap('z', ctrl);
  EXPECT_EQ(verdict(), "Too wide: radius at most 15");
}

}  // namespace
}  // namespace linepick::test
