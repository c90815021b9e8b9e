// Makes random gestures and runs random commands, and then checks that undo takes them all back.
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/curves.hpp"
#include "support/editor_fixture.hpp"
#include "support/object_scenes.hpp"

namespace linepick::test {
namespace {

class AnyRunOfEdits : public EditorFixture, public testing::WithParamInterface<unsigned> {
 protected:
  Point somewhere() {
    if (drawing().size() == 0 || dice.one_in(4)) return dice.point(400);
    if (const std::vector<Handle> all = find_handles(workspace).all;
        drawing().curves() != nullptr && !all.empty() && dice.one_in(2))
      return all[dice.below(all.size())].grip.place;
    const Segment& near = line(drawing().paint_order()[dice.below(drawing().size())]);
    return lerp(near.a, near.b, dice.one_in(2) ? 1 : dice.between(0, 1));
  }

  // Every command is drawn from the menus, so a new one takes part without being listed here.
  void any_command() {
    const Menu& menu = menus()[1 + dice.below(menus().size() - 1)];
    const auto& group = menu.groups[dice.below(menu.groups.size())];
    if (menu.name != "View") run(group[dice.below(group.size())], editor);
    // If the text is rejected, the form's own example is entered instead.
    if (editor.dialogs.arguments) {
      const std::vector<std::string> examples = editor.dialogs.arguments->texts;
      if (!enter(dice.one_in(2) ? "1,25" : "3/4")) {
        editor.dialogs.arguments->texts = examples;
        submit_form(editor);
      }
    }
    editor.dialogs = {};
    if (editor.background_edit.working()) let_the_checker_finish();
  }

  void anything_typed() {
    editor.cancel_gesture();
    if (dice.one_in(3)) run_with(command_with_id("fill"), editor, {std::optional(Color{9, 9, 9})});
    if (dice.one_in(8)) answer("convert-unit", dice.one_in(2) ? "mm" : "pt");
    if (workspace.selection.size() == 1 && workspace.selection.summary().lines == 1 &&
        workspace.selection.summary().curves == 0)
      move_selected_end(workspace, {selected()[0], End::b}, somewhere());
    workspace.pen.choose_layer(
        static_cast<LayerId>(dice.below(workspace.properties().layers.size())));
  }

  void anything() {
    const Modifiers held{dice.one_in(4), dice.one_in(6), dice.one_in(8)};
    switch (dice.below(12)) {
      case 0: click(somewhere(), held); break;
      case 1: double_click(somewhere(), held); break;
      case 2: drag(somewhere(), somewhere(), held); break;
      case 3: press(somewhere()), hover(somewhere()), any_command(), release(somewhere()); break;
      case 4: tap(std::array{Key::left, Key::down, Key::escape, Key::enter}[dice.below(4)]); break;
      case 5:
        editor.cancel_gesture();
        preview_style(workspace, {.width = dice.between(0, 9)});
        submit_style_preview(workspace);
        run_with(command_with_id("cap"), editor, {static_cast<Cap>(dice.below(3))});
        break;
      case 6: anything_typed(); break;
      default: any_command();
    }
    editor.update();
  }

  void expect_index_follows() {
    const Point place = somewhere();
    const PickOptions visible{.tolerance = 5, .accept = [&](SegmentId id) {
                                return drawing().contains(id) && drawing().layer_of(id).visible &&
                                       !is_boundary(drawing(), id);
                              }};
    ASSERT_EQ(pick(workspace.document().index(), place, {.tolerance = 5}),
              pick(drawing().view(), place, visible));
  }

  std::string last_edit() const {
    return can_undo() ? workspace.document().history().next_undo()->name : "";
  }

  Drawing starting_drawing() {
    if (GetParam() > 20) return read_svg(random_objects_svg(dice), {.objects = true}).drawing;
    if (GetParam() <= 12) return random_drawing(dice, 40, 400, {.unit = Unit::mm});
    return random_curves(dice, 16, 300, {.unit = Unit::mm, .y_up = dice.one_in(2)});
  }

  Dice dice{GetParam()};
};

TEST_P(AnyRunOfEdits, KeepsTheDrawingWellFormedAndIsUndoneToTheBit) {
  const bool with_curves = GetParam() > 12;
  const Drawing original = starting_drawing();
  open(original);
  for (int step = 0; step < 500 && drawing().size() < (with_curves ? 8000 : 3000); ++step) {
    anything();
    ASSERT_TRUE(well_formed(drawing())) << "after step " << step << ", " << last_edit();
    ASSERT_TRUE(objects_are_valid(drawing())) << "after step " << step << ", " << last_edit();
    ASSERT_NO_FATAL_FAILURE(expect_index_follows());
  }
  editor.cancel_gesture();
  while (workspace.document().history().next_redo() != nullptr) workspace.redo();
  const Drawing edited = drawing();
  ASSERT_FALSE(same_drawing(edited, original));
  const Drawing lines = lines_only(edited);
  EXPECT_TRUE(same_drawing(read_svg(write_text(lines, write_svg)).drawing, lines));

  while (can_undo()) workspace.undo();
  EXPECT_EQ(segments_of(drawing()), segments_of(original));
  EXPECT_TRUE(std::ranges::equal(drawing().paint_order(), original.paint_order()));
  EXPECT_TRUE(same_drawing(drawing(), original));
  EXPECT_TRUE(same_objects(drawing(), original));

  while (workspace.document().history().next_redo() != nullptr) workspace.redo();
  EXPECT_EQ(segments_of(drawing()), segments_of(edited));
  EXPECT_TRUE(same_drawing(drawing(), edited));
  EXPECT_TRUE(same_objects(drawing(), edited));
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyRunOfEdits, testing::Range(1U, 29U));

}  // namespace
}  // namespace linepick::test
