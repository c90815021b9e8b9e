// Sends random input, while Check, Fix, routes, saving, opening and the recovery copy finish in the
// background at random moments. No id may outlive its line.
#include <linepick/edit/layering.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/workspace/click_targets.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/platform/disk.hpp>

#include "support/editor_fixture.hpp"
#include "support/messy_scenes.hpp"
#include "support/object_scenes.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

class RandomUser : public testing::TestWithParam<unsigned> {
 protected:
  RandomUser() {
    if (GetParam() > 22) {
      write_bytes(file, random_objects_svg(dice));
    } else {
      write_file(file, GetParam() > 16 ? messy_curves(GetParam()) : messy_scene(4 * GetParam()));
    }
    editor.opener.open(file);
    editor.file_jobs.finish();
    editor.checker.set_gap(1);
  }

  Pointer somewhere() {
    const Drawing& drawing = workspace.drawing();
    if (drawing.size() > 0 && !dice.one_in(4)) {
      const Segment& line = drawing[drawing.paint_order()[dice.below(drawing.size())]];
      at =
          workspace.camera.to_screen(lerp(line.a, line.b, dice.one_in(3) ? 1 : dice.between(0, 1)));
    } else if (dice.one_in(2)) {
      at = dice.point(600);
    }
    return {at, {dice.one_in(6), dice.one_in(8), dice.one_in(10)}, clock += dice.between(0, 0.6)};
  }

  Button any_button() { return dice.one_in(3) ? static_cast<Button>(dice.below(3)) : Button::left; }

  // Every command is drawn from the table, so a new one takes part without being listed here.
  void any_command() {
    const Menu& menu = menus()[dice.below(menus().size())];
    const auto& group = menu.groups[dice.below(menu.groups.size())];
    const Command& command = group[dice.below(group.size())];
    if (command.id == "quit" || command.id.starts_with("new")) return;
    const auto [key, modifiers] = command.shortcuts[0];
    if (key == Key::none && !editor.input.is_blocked()) return run(command, editor);
    editor.input.handle(KeyDown{key, modifiers, dice.one_in(10)});
    editor.input.handle(KeyUp{key, modifiers});
  }

  void any_answer() {
    Dialogs& dialogs = editor.dialogs;
    if (dialogs.question) {
      dialogs.answer(dice.below(dialogs.question->answers.size()));
    } else if (dialogs.file_request) {
      dialogs.choose({file});
    } else if (dialogs.arguments) {
      if (dice.one_in(2)) std::ranges::fill(dialogs.arguments->texts, "3/4");
      if (!submit_form(editor)) dialogs.arguments.reset();
    } else {
      dialogs.form.reset();
    }
  }

  // These do not go through the tools, which may be in the middle of anything.
  void use_a_panel() {
    const auto layer = static_cast<LayerId>(dice.below(workspace.properties().layers.size()));
    const Fault fault = all_faults[dice.below(all_faults.size())];
    switch (dice.below(7)) {
      case 0:
        workspace.submit(
            change_layer(workspace.drawing(), layer, {"any", !dice.one_in(4), dice.one_in(4)}));
        break;
      case 1: workspace.pen.choose_layer(layer); break;
      case 2: editor.checker.show(fault, dice.below(3)); break;
      case 3: editor.checker.fix_one(fault, dice.below(3)); break;
      case 4:
        preview_style(workspace, dice.one_in(2) ? UniformChange{.width = dice.between(0, 3)}
                                                : UniformChange{.fill_color = Color{9, 9, 9}});
        break;
      case 5: submit_style_preview(workspace); break;
      default:
        if (!workspace.feedback.choices().empty())
          workspace.selection.set(taken_by_click(workspace, workspace.feedback.choices().back()));
        workspace.feedback.set_choices({});
    }
  }

  // A job's result is only ever taken up in a frame, so the seed decides between which two events.
  void let_jobs_finish() {
    do {
      std::this_thread::yield();
      editor.update(0.3);
    } while (editor.background_edit.working() || editor.plot.working() ||
             editor.checker.working() || editor.clearance.working() || editor.route.working() ||
             editor.floor.working() || editor.file_jobs.activity());
  }

  void anything() {
    if (editor.dialogs.any() && dice.one_in(2)) return any_answer();
    const std::size_t kind = dice.below(40);
    const Key key =
        std::array{Key::left, Key::down, Key::escape, Key::enter, key_for('7')}[dice.below(5)];
    if (kind < 7) return editor.input.handle(PointerDown{somewhere(), any_button()});
    if (kind < 13) return editor.input.handle(PointerUp{somewhere(), any_button()});
    if (kind < 19) return editor.input.handle(PointerMove{somewhere()});
    if (kind < 27) return any_command();
    if (kind < 29 && editor.tool().is_typing()) editor.input.handle(TextInput{U'é'});
    if (kind < 29) return editor.input.handle(KeyDown{key}), editor.input.handle(KeyUp{key});
    if (kind < 31)
      return editor.input.handle(KeyDown{key_for('k'), {.shift = true, .control = true}});
    if (kind < 34)
      return editor.input.is_blocked() ? editor.input.handle(FocusLost{}) : use_a_panel();
    if (kind < 35) return editor.input.handle(Wheel{somewhere(), dice.between(-1, 1)});
    kind < 37 ? editor.update(0.3) : let_jobs_finish();
  }

  // Every id that the window would draw.
  std::vector<SegmentId> ids_on_show() const {
    std::vector<SegmentId> ids(workspace.selection.ids().begin(), workspace.selection.ids().end());
    ids.insert(ids.end(), workspace.feedback.hover().ids().begin(),
               workspace.feedback.hover().ids().end());
    for (const ObjectHit& hit : workspace.feedback.choices()) ids.push_back(hit.id);
    for (const Chain* pieces :
         {&workspace.feedback.preview().reshaped, &workspace.feedback.preview().to_be_cut}) {
      for (const Line& piece : *pieces) ids.push_back(piece.id);
    }
    for (const Fault fault : all_faults) {
      if (!editor.checker.findings()) break;
      for (const Finding& finding : (*editor.checker.findings())[fault])
        ids.insert(ids.end(), {finding.id, finding.other});
    }
    std::erase(ids, no_segment);
    return ids;
  }

  Dice dice{GetParam()};
  Scratch folder;
  fs::path file = folder / "scene.svg";
  std::string clipboard;
  Editor editor{{.clipboard = [this] { return clipboard; },
                 .set_clipboard = [this](const std::string& text) { clipboard = text; },
                 .config_folder = folder / "config",
                 .state_folder = folder / "state"}};
  Workspace& workspace = editor.workspace;
  Point at;
  double clock = 0;
};

TEST_P(RandomUser, NeverSeesAnIdOutliveItsLine) {
  std::size_t edits = 0;
  for (int step = 0; step < 1500 && workspace.drawing().size() < 3000; ++step) {
    const Version before = workspace.version();
    anything();
    for (const SegmentId id : ids_on_show())
      ASSERT_TRUE(workspace.drawing().contains(id)) << "after step " << step;
    ASSERT_LT(workspace.pen.layer_id(), workspace.properties().layers.size());
    if (workspace.version() == before) continue;
    ++edits;
    const Edit* const last = workspace.document().history().next_undo();
    ASSERT_TRUE(well_formed(workspace.drawing()))
        << "after step " << step << ", with " << (last != nullptr ? last->name : "nothing")
        << " to undo";
    ASSERT_TRUE(objects_are_valid(workspace.drawing()))
        << "after step " << step << ", with " << (last != nullptr ? last->name : "nothing")
        << " to undo";
  }
  EXPECT_GT(edits, 10);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUser, testing::Range(1U, 29U));

}  // namespace
}  // namespace linepick::test
