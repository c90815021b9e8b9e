// Tests the commands for layers and sublayers, in an editor with no window.
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/editor_fixture.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

// Has a horizontal line on the first layer, and a vertical one across it on the second.
class Layers : public EditorFixture {
 protected:
  Layers() {
    open(drawing_of({{{0, 0}, {100, 0}}, {{30, -50}, {30, 50}}}));
    choose("add-layer");
    click({30, 40});
    choose("move-to-current-layer");
    choose("select-none");
  }

  const std::vector<Layer>& layers() const { return workspace.properties().layers; }

  void TearDown() override { EXPECT_TRUE(well_formed(drawing())); }
};

TEST_F(Layers, NewLinesGoOnTheChosenOne) {
  tap('l');
  drag({0, 200}, {100, 200});
  tap('v');
  click({20, 200});
  choose("select-same-layer");
  EXPECT_THAT(selected(), ElementsAre(1, 2));
}

TEST_F(Layers, ReorderingChangesWhatIsOnTop) {
  click({30, 0});
  EXPECT_THAT(selected(), ElementsAre(1));
  choose("lower-layer");
  choose("select-none");
  click({30, 0});
  EXPECT_THAT(selected(), ElementsAre(0));
  EXPECT_EQ(layers()[workspace.pen.layer_id()].name, "Layer 2");
  choose("raise-layer");
  EXPECT_THAT(drawing().paint_order(), ElementsAre(0, 1));
}

TEST_F(Layers, TheChosenOneStaysChosenThroughUndo) {
  choose("lower-layer");
  choose("undo");
  EXPECT_EQ(layers()[workspace.pen.layer_id()].name, "Layer 2");
}

TEST_F(Layers, HidingOrLockingOneDeselectsItsLines) {
  for (const char* command : {"hide-or-show-layer", "lock-or-unlock-layer"}) {
    choose("select-all");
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
  workspace.pen.choose_layer(0);
  choose("delete-layer");
  EXPECT_THAT(drawing().paint_order(), ElementsAre(1));
  choose("delete-layer");
  EXPECT_EQ(workspace.notice.sentence(), "Not done: a drawing needs one layer");
  choose("undo");
  EXPECT_TRUE(same_drawing(drawing(), before));
}

TEST_F(Layers, MovingPartOfAPathSplitsIt) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}));
  choose("add-layer");
  click({100, 30});
  choose("move-to-current-layer");
  EXPECT_EQ(outlines_of(drawing()),
            (Outlines{{{0, 0}, {100, 0}}, {{100, 100}, {0, 100}}, {{100, 0}, {100, 100}}}));
}

TEST_F(Layers, AnyNameSurvivesASave) {
  for (const char* name : {"Στρώμα", "Слой 2", " <a & \"b\"> ", "100%s ##x", "=1+1", "Layer 1"}) {
    answer("rename-layer", name);
    EXPECT_EQ(read_svg(write_text(drawing(), write_svg)).drawing.properties().layers.at(1).name,
              name);
  }
}

TEST_F(Layers, NothingIsMovedOntoALockedOne) {
  choose("lock-or-unlock-layer");
  click({80, 0});
  choose("move-to-current-layer");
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
      names += std::string(back.layer(id++).depth, '>') + layer.name + (layer.visible ? " " : "- ");
    return names;
  }

  void on(LayerId layer, std::string_view command) {
    workspace.pen.choose_layer(layer);
    choose(command);
  }
};

TEST_F(Sublayers, MoveWithTheirLayerAndOnlyWithinIt) {
  on(1, "raise-layer");
  choose("raise-layer");
  EXPECT_EQ(saved(), "a >a2 >a1 b >b1 ");
  on(3, "lower-layer");
  EXPECT_EQ(saved(), "b >b1 a >a2 >a1 ");
  on(1, "lower-layer");
  on(2, "delete-layer");
  EXPECT_EQ(saved(), "b >b1 a2 a1 ");
  while (can_undo()) choose("undo");
  EXPECT_EQ(saved(), "a >a1 >a2 b >b1 ");
}

TEST_F(Sublayers, HideWithTheirLayerAndBringItBackWhenShown) {
  on(0, "hide-or-show-layer");
  EXPECT_EQ(saved(), "a- >a1- >a2- b >b1 ");
  on(2, "hide-or-show-layer");
  EXPECT_EQ(saved(), "a >a1- >a2 b >b1 ");
}

}  // namespace
}  // namespace linepick::test
