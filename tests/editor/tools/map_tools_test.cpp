// Uses the tools for doors, maze walls and the picture's scale.
#include <linepick/io/io.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/model/setup/setup.hpp>

#include "support/editor_fixture.hpp"
#include "support/maps.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;
using MapTools = EditorFixture;

TEST_F(MapTools, OneClickAddsOrRemovesTheMazeWallThatItShowed) {
  open(read_maze("+---+---+\n|       |\n+---+---+\n").drawing);
  tap('z');
  hover({150, 100});
  EXPECT_EQ(workspace.feedback.preview().to_be_added.at(0).segment.a, (Point{180, 0}));
  click({150, 100});
  EXPECT_EQ(ends(6), (Points{{180, 0}, {180, 180}}));
  EXPECT_EQ(line(6).style, line(0).style);
  EXPECT_EQ(workspace.feedback.preview().to_be_cut.size(), 1);
  click({200, 60});
  EXPECT_EQ(drawing().size(), 6);

  answer("maze-pitch", "90");
  choose("undo");
  EXPECT_EQ(workspace.pen.style().width, 12);
  EXPECT_TRUE(workspace.camera.view().contains({360, 180}));

  choose("automatic-grid");
  click({150, 100});
  EXPECT_THAT(workspace.notice.message(), HasSubstr("Set Grid"));
}

TEST_F(MapTools, ThePitchThatIsOfferedIsTheMazesAtAnyZoom) {
  open(read_maze("+---+---+\n|       |\n+---+---+\n").drawing);
  workspace.camera.zoom = 0.01;
  choose("maze-pitch");
  EXPECT_THAT(editor.dialogs.arguments->texts, testing::ElementsAre("180"));
}

TEST_F(MapTools, AnyLineBecomesADoorInOneUndoStep) {
  const Drawing plan = drawing_of({{{0, 0}, {100, 0}}, {{0, 50}, {100, 50}}});
  open(plan);
  tap('h');
  click({50, 0});
  EXPECT_THAT(workspace.notice.message(), HasSubstr("no door"));
  workspace.selection.set({0});
  choose("open-doors");
  EXPECT_EQ(wall_ids(drawing()), std::vector<SegmentId>{1});
  click({50, 0});
  EXPECT_EQ(drawing().layer_of(0).name, "Doors");
  EXPECT_EQ(line(0).style, plan[0].style);
  choose("undo");
  choose("undo");
  EXPECT_TRUE(same_drawing(drawing(), plan));
}

TEST_F(MapTools, APictureIsPlacedAndGetsItsScaleFromTwoClicksAndADistance) {
  const Scratch folder;
  open(Drawing({.unit = Unit::mm, .page = Page{{0, 0}, {200, 200}}}));
  choose("place-picture");
  editor.dialogs.choose({folder.write("plan.png", encode_png(quartered({40, 20})))});
  let_the_checker_finish();
  EXPECT_EQ(drawing().setup().underlay->place, (Page{{0, 50}, {200, 100}}));

  workspace.settings.snap_to_grid = true;
  click({11, 50});
  click({61, 50});
  EXPECT_FALSE(enter("0"));
  ASSERT_TRUE(enter("5 m"));
  EXPECT_EQ(drawing().setup().underlay->place, (Page{{11 - 1100, 50}, {20'000, 10'000}}));
  EXPECT_EQ(workspace.properties().page, drawing().setup().underlay->place);
  EXPECT_TRUE(workspace.camera.view().contains({18'000, 9000}));
  choose("undo");
  choose("undo");
  EXPECT_FALSE(drawing().setup().underlay);
}

TEST_F(MapTools, ADamagedPictureIsRefusedByName) {
  const Scratch folder;
  editor.open_or_place(folder.write("plan.JPG", "\xff\xd8\xff\xe0 and no more"));
  let_the_checker_finish();
  EXPECT_THAT(workspace.notice.message(), HasSubstr("plan.JPG: this JPEG is damaged"));
  EXPECT_FALSE(can_undo());
}

}  // namespace
}  // namespace linepick::test
