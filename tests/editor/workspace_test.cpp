// Checks that the selection and the pen stay valid as the drawing changes.
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

class Owners : public EditorFixture {
 protected:
  Owners() {
    DrawingBuilder pen;
    for (const Layer& layer : {Layer{"open"}, {"hidden", false}, {"locked", true, true}}) {
      pen.add_layer(layer);
      pen.polyline({{0, 0}, {10, 0}});
    }
    open(std::move(pen).finish());
  }
};

TEST_F(Owners, TheSelectionTakesNoLineThatCannotBeEdited) {
  workspace.selection.set({0, 1, 2, 3, no_segment});
  EXPECT_THAT(selected(), testing::ElementsAre(0));
  choose("delete");
  workspace.selection.add({0});
  EXPECT_THAT(selected(), testing::IsEmpty());
}

TEST_F(Owners, TheSelectionsSummaryFollowsAnEditThatLeavesItsLinesTheSame) {
  choose("select-all");
  EXPECT_EQ(workspace.selection.summary().length, 10);
  answer("scale", "3");
  EXPECT_EQ(workspace.selection.summary().length, 30);
}

TEST_F(Owners, ThePenIsAlwaysOnALayerThatIsThere) {
  choose("add-layer");
  choose("undo");
  EXPECT_EQ(workspace.pen.layer().name, "open");
  workspace.pen.choose_layer(3);
  EXPECT_EQ(workspace.pen.layer().name, "open");
}

}  // namespace
}  // namespace linepick::test
