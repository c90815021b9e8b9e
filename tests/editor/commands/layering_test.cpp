#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/details.hpp>

#include "support/at_the_desk.hpp"
#include "support/svg_text.hpp"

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

TEST_F(Layers, NothingIsMovedOntoALockedOne) {
  choose("Lock or Unlock Layer");
  click({80, 0});
  choose("Move Selection to Layer");
  EXPECT_EQ(line(0).layer, 0);
}

class Sublayers : public Layers {
 protected:
  Sublayers() {
    const std::string stroke = "<line x2='9'/>";
    open(read_svg(svg_file(svg_layer("a", svg_layer("a1", stroke) + svg_layer("a2", stroke)) +
                           svg_layer("b", svg_layer("b1", stroke))))
             .drawing);
  }

  // As a saved file has them.
  std::string saved() const {
    const Drawing back = read_svg(write_text(drawing(), write_svg)).drawing;
    EXPECT_TRUE(same_drawing(back, drawing()));
    std::string names;
    for (std::size_t id = 0; const Layer& layer : back.properties().layers)
      names += std::string(back.details().layer(id++).depth, '>') + layer.name +
               (layer.visible ? " " : "- ");
    return names;
  }

  void on(LayerId layer, std::string_view command) {
    space.pen_layer = layer;
    choose(command);
  }
};

TEST_F(Sublayers, MoveWithTheirLayerAndOnlyWithinIt) {
  on(1, "Raise Layer");
  choose("Raise Layer");
  EXPECT_EQ(saved(), "a >a2 >a1 b >b1 ");
  on(3, "Lower Layer");
  EXPECT_EQ(saved(), "b >b1 a >a2 >a1 ");
  on(1, "Lower Layer");
  on(2, "Delete Layer");
  EXPECT_EQ(saved(), "b >b1 a2 a1 ");
  while (can_undo()) choose("Undo");
  EXPECT_EQ(saved(), "a >a1 >a2 b >b1 ");
}

TEST_F(Sublayers, HideWithTheirLayerAndBringItBackWhenShown) {
  on(0, "Hide or Show Layer");
  EXPECT_EQ(saved(), "a- >a1- >a2- b >b1 ");
  on(2, "Hide or Show Layer");
  EXPECT_EQ(saved(), "a >a1- >a2 b >b1 ");
}

}  // namespace
}  // namespace linepick::test
