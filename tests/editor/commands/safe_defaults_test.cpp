// Tests that commands do not silently change a line's pen, which decides what a machine does with
// it, or which lines are selected.
#include "support/curves.hpp"
#include "support/editor_fixture.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

class ByDefault : public EditorFixture {
 protected:
  ByDefault() {
    open(curved(svg_layer("Engrave", "<path d='M0 0H90' stroke='blue'/>") +
                svg_layer("Score", "<path d='M0 40H90' stroke='lime'/>") +
                svg_layer("Cut", "<path d='M0 80H90' stroke='red'/>")));
  }

  std::vector<std::string> layers_of_the_selection() const {
    std::vector<std::string> names;
    for (const SegmentId id : selected()) names.push_back(drawing().layer_of(id).name);
    return names;
  }
};

TEST_F(ByDefault, PastedLinesKeepTheirLayers) {
  for (const char* command : {"select-all", "copy", "paste"}) choose(command);
  EXPECT_EQ(drawing().size(), 6);
  EXPECT_THAT(layers_of_the_selection(), testing::UnorderedElementsAre("Engrave", "Score", "Cut"));
  EXPECT_EQ(workspace.properties().layers.size(), 3);
}

TEST_F(ByDefault, ALineIsDrawnInTheColourOfItsLayer) {
  answer("current-layer", "Engrave");
  tap('l');
  click({0, 200});
  click({90, 200});
  EXPECT_EQ(drawing().layer_of(3).name, "Engrave");
  EXPECT_EQ(line(3).style.color, (Color{0, 0, 255}));
}

TEST_F(ByDefault, UndoBringsBackTheSelectionThatThereWasEvenIfThatWasNone) {
  run_with(command_with_id("cut-out"), editor, {10.0, -9.0, 20.0, 60.0});
  let_the_checker_finish();
  ASSERT_EQ(drawing().size(), 5);
  choose("undo");
  EXPECT_TRUE(workspace.selection.empty());
}

}  // namespace
}  // namespace linepick::test
