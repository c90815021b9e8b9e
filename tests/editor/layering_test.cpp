#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/at_the_desk.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

// A level line on the first layer, and an upright one across it on the second.
class Layers : public AtTheDesk {
 protected:
  Layers() {
    open(drawing_of({{{0, 0}, {100, 0}}, {{30, -50}, {30, 50}}}));
    choose("Add Layer");
    click({30, 40});
    choose("Move Selection to Layer");
    choose("None");
  }

  const std::vector<Layer>& layers() const { return space.properties().layers; }

  void TearDown() override { EXPECT_TRUE(well_formed(drawing())); }
};

TEST_F(Layers, NewLinesGoOnTheChosenOne) {
  tap('l');
  drag({0, 200}, {100, 200});
  tap('v');
  click({20, 200});
  choose("Same Layer");
  EXPECT_THAT(selected(), ElementsAre(1, 2));
}

TEST_F(Layers, ReorderingChangesWhatIsOnTop) {
  click({30, 0});
  EXPECT_THAT(selected(), ElementsAre(1));
  choose("Lower Layer");
  choose("None");
  click({30, 0});
  EXPECT_THAT(selected(), ElementsAre(0));
  EXPECT_EQ(layers()[space.pen_layer].name, "Layer 2");
  choose("Raise Layer");
  EXPECT_THAT(drawing().paint_order(), ElementsAre(0, 1));
}

TEST_F(Layers, TheChosenOneStaysChosenThroughUndo) {
  choose("Lower Layer");
  choose("Undo");
  EXPECT_EQ(layers()[space.pen_layer].name, "Layer 2");
}

TEST_F(Layers, HidingOrLockingOneLetsGoOfItsLines) {
  for (const char* command : {"Hide or Show Layer", "Lock or Unlock Layer"}) {
    choose("All");
    choose(command);
    EXPECT_THAT(selected(), ElementsAre(0));
    click({30, 40});
    EXPECT_TRUE(selected().empty());
    choose(command);
    click({30, 40});
    EXPECT_THAT(selected(), ElementsAre(1));
  }
}

TEST_F(Layers, DeletingOneTakesItsLinesAndIsOneUndoStep) {
  const Drawing before = drawing();
  space.pen_layer = 0;
  choose("Delete Layer");
  EXPECT_THAT(drawing().paint_order(), ElementsAre(1));
  choose("Delete Layer");
  EXPECT_EQ(space.notice, "A drawing needs one layer");
  choose("Undo");
  EXPECT_TRUE(same_drawing(drawing(), before));
}

TEST_F(Layers, MovingPartOfAPathPartsIt) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}));
  choose("Add Layer");
  click({100, 30});
  choose("Move Selection to Layer");
  EXPECT_EQ(outlines_of(drawing()),
            (Outlines{{{0, 0}, {100, 0}}, {{100, 100}, {0, 100}}, {{100, 0}, {100, 100}}}));
}

TEST_F(Layers, AnyNameSurvivesASave) {
  for (const char* name : {"Στρώμα", "Слой 2", " <a & \"b\"> ", "100%s ##x", "=1+1", "Layer 1"}) {
    answer("Rename Layer...", name);
    EXPECT_EQ(read_svg(write_text(drawing(), write_svg)).drawing.properties().layers.at(1).name,
              name);
  }
}

}  // namespace
}  // namespace linepick::test
