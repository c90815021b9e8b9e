// Tests that the editor keeps the token's route and reachable floor up to date, with doors and with
// layers that are not walls.
#include <linepick/io/io.hpp>

#include "support/editor_fixture.hpp"
#include "support/maps.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

class TokenRouteInEditor : public EditorFixture {
 protected:
  TokenRouteInEditor() {
    open(read_memory(two_rooms_with_a_margin(8), "uvtt").drawing);
    workspace.camera.zoom = 40;
    tap('t');
    click({1, 1.5});
    click({7, 1.5}, shift);
    settle();
  }

  void settle() {
    ASSERT_TRUE(eventually([&] {
      editor.update();
      return !editor.route.working() && !editor.floor.working() && !editor.clearance.working();
    }));
  }

  bool reaches(Point place) const { return editor.floor.shown()->floor->reaches(place); }
};

TEST_F(TokenRouteInEditor, FollowsEachClickOnADoor) {
  EXPECT_NEAR(editor.route.shown()->length, 6.9587, 1e-4);
  click({4, 1.5});
  EXPECT_FALSE(editor.route.is_current());
  settle();
  EXPECT_EQ(editor.route.shown()->length, 6);
  EXPECT_EQ(workspace.properties().token->start, (Point{1, 1.5}));

  tap('h');
  click({4.1, 1.5});
  click({4, 3.5});
  settle();
  EXPECT_EQ(editor.route.shown(), nullptr);
  EXPECT_EQ(editor.clearance.verdict(), "Sealed off");
  EXPECT_FALSE(reaches({7, 1.5}));
  const auto& separating_walls = editor.floor.shown()->separating_walls;
  EXPECT_EQ(
      std::ranges::count_if(separating_walls,
                            [&](SegmentId id) { return drawing().layer_of(id).name == "Doors"; }),
      2);
}

TEST_F(TokenRouteInEditor, TheFloorLeaksThroughABrokenWallUntilThatIsUndone) {
  EXPECT_FALSE(reaches({-5, 2}));
  tap('v');
  click({0, 2});
  tap(Key::del);
  EXPECT_FALSE(reaches({-5, 2})) << "the last one stays in sight meanwhile";
  settle();
  EXPECT_TRUE(reaches({-5, 2}));
  tap('z', ctrl);
  settle();
  EXPECT_FALSE(reaches({-5, 2}));
  choose("remove-token");
  editor.update();
  EXPECT_EQ(editor.floor.shown(), nullptr);
}

TEST_F(TokenRouteInEditor, FollowsASliderThatNeverRests) {
  double radius = 0.6;
  ASSERT_TRUE(eventually([&] {
    workspace.feedback.show({.token_radius = radius += 1e-9});
    editor.update_token_queries();
    return editor.route.shown() == nullptr && !reaches({7, 1.5});
  }));
  workspace.feedback.drop_preview();
  answer("token-diameter", "1");
  settle();
  EXPECT_EQ(workspace.token()->radius, 0.5);
  EXPECT_NE(editor.route.shown(), nullptr);
}

TEST_F(TokenRouteInEditor, IsWalkedOnRequestWithoutTouchingAWall) {
  tap(Key::end);
  int frames = 0;
  for (editor.update(60); editor.in_motion(); editor.update(0.02), ++frames)
    ASSERT_FALSE(workspace.token_is_in_a_wall());
  EXPECT_GT(frames, 50);
  EXPECT_EQ(workspace.token()->centre, (Point{7, 1.5}));

  tap(Key::end);
  editor.update();
  editor.update(0.2);
  choose("undo");
  EXPECT_FALSE(workspace.walk.is_following());
}

TEST_F(TokenRouteInEditor, TheKeysWalkItThroughALayerThatIsNoWall) {
  choose("wall-or-no-wall");
  drag({1, 1.5}, {1, -3});
  EXPECT_THAT(workspace.token()->centre, is_at(1, -3));
  choose("undo");
  drag({1, -3}, {1, 2});
  EXPECT_THAT(workspace.token()->centre, is_at(1, -0.25));
}

}  // namespace
}  // namespace linepick::test
