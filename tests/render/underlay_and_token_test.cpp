// Tests the picture under the lines, and the token's floor and route, on the canvas.
#include <linepick/io/io.hpp>

#include "render/canvas_fixture.hpp"
#include "support/maps.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

class CanvasWithAMap : public Canvas {
 protected:
  void open_map(const std::string& text, bool y_up = false) {
    Drawing map = read_memory(text, "uvtt").drawing;
    Edit turning{.name = "", .properties = map.properties()};
    turning.properties->y_up = y_up;
    map.exchange(turning);
    workspace.open(Document(map));
  }

  Color seen_at(Point place) {
    const TokenQueries token{editor.floor, editor.route};
    EXPECT_TRUE(eventually([&] {
      editor.update();
      renderer.update(workspace, Deadline::max(), nullptr, &token);
      return !editor.floor.working() && !editor.route.working() && renderer.up_to_date() &&
             !renderer.is_decoding() && !renderer.floor_tint().working();
    }));
    return color_at(shown(renderer), place);
  }
};

TEST_F(CanvasWithAMap, ItsPictureIsUprightWhicheverWayYPointsAndFollowsEdits) {
  for (const bool y_up : {true, false}) {
    open_map(two_rooms(), y_up);
    EXPECT_EQ(seen_at({6, y_up ? 3.0 : 1.0}), (Color{0, 255, 0}));
    EXPECT_EQ(seen_at({6, y_up ? 1.0 : 3.0}), (Color{255, 0, 0}));
  }
  run_with(command_with_id("move-picture"), editor, {0.0, 2.0});
  EXPECT_EQ(seen_at({6, 3}), (Color{0, 255, 0}));
  choose("remove-picture");
  EXPECT_EQ(seen_at({6, 3}).alpha, 0);
}

TEST_F(CanvasWithAMap, ADamagedPictureIsReportedAndTheWallsAreShown) {
  open_map(two_rooms("iVBORw0KGgoAAAAA"));
  EXPECT_EQ(seen_at({6, 2}), premultiplied(placeholder_fill));
  EXPECT_THAT(workspace.notice.message(), testing::HasSubstr("PNG is damaged"));
}

TEST_F(CanvasWithAMap, TheFloorIsTintedTheRouteDrawnAndTheBlockingWallsHighlighted) {
  for (const bool y_up : {true, false}) {
    open_map(two_rooms(""), y_up);
    run_with(command_with_id("line"), editor, {0.0, 1.0, 4.0, 1.0});
    workspace.selection.clear();
    run_with(command_with_id("token"), editor, {1.0, 3.5, 0.25});
    run_with(command_with_id("goal"), editor, {7.0, 3.5});
    EXPECT_GT(seen_at({6, 0.5}).alpha, 0);
    EXPECT_EQ(seen_at({2, 0.5}).alpha, 0);
    EXPECT_EQ(seen_at({2, 3.5}), token_color);

    const Point beside_a_wall{-1.8 / workspace.camera.zoom, 2};
    EXPECT_EQ(seen_at(beside_a_wall).alpha, 0);
    run_with(command_with_id("door"), editor, {4.0, 3.5});
    EXPECT_EQ(seen_at({6, 0.5}).alpha, 0);
    EXPECT_LT(seen_at({2, 3.5}).alpha, 100);
    EXPECT_GT(seen_at(beside_a_wall).red, 150);
  }
}

}  // namespace
}  // namespace linepick::test
