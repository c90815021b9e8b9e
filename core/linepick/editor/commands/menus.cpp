// The table of commands.
#include <linepick/edit/copying.hpp>
#include <linepick/edit/joining.hpp>
#include <linepick/edit/layering.hpp>
#include <linepick/edit/moving.hpp>
#include <linepick/edit/styling.hpp>
#include <linepick/editor/commands/actions.hpp>
#include <linepick/editor/commands/commands.hpp>

namespace linepick {
namespace {

using namespace actions;
using Keys = std::array<Shortcut, 2>;

constexpr Shortcut plain(char32_t character) {
  return {key_for(character)};
}
constexpr Shortcut shifted(char32_t character) {
  return {key_for(character), {.shift = true}};
}
constexpr Shortcut ctrl(char32_t character) {
  return {key_for(character), {.control = true}};
}
constexpr Shortcut ctrl_shift(char32_t character) {
  return {key_for(character), {.shift = true, .control = true}};
}

Command on_selection(std::string_view name, Keys keys, void (*action)(const Call&)) {
  return {name, keys, action, Needs::selection};
}

Command repeating(Command command) {
  command.repeats = true;
  return command;
}

Command viewing(std::string_view name, Keys keys, void (*action)(const Call&)) {
  return {
      .name = name, .shortcuts = keys, .action = action, .repeats = true, .leaves_gesture = true};
}

template <bool Settings::* Setting>
Command toggle(std::string_view name, Keys keys = {}) {
  return {
      .name = name,
      .shortcuts = keys,
      .action =
          [](const Call& call) { call.space.settings.*Setting = !(call.space.settings.*Setting); },
      .leaves_gesture = true,
      .checked = [](const Editor& editor) { return editor.space.settings.*Setting; }};
}

template <Paper Choice>
Command paper(std::string_view name) {
  return {.name = name,
          .shortcuts = {},
          .action = [](const Call& call) { call.space.settings.paper = Choice; },
          .checked = [](const Editor& editor) { return editor.space.settings.paper == Choice; }};
}

template <ToolKind Kind>
Command tool(std::string_view name, char32_t key) {
  return {.name = name,
          .shortcuts = {plain(key)},
          .action = [](const Call& call) { call.editor.use_tool(Kind); },
          .checked = [](const Editor& editor) { return editor.tool_kind() == Kind; }};
}

template <Form Which>
void show(const Call& call) {
  call.editor.dialogs.form = Which;
}

template <Edit (*Make)(const Drawing&, std::span<const SegmentId>)>
void edit_paths(const Call& call) {
  call.space.submit(Make(call.space.drawing(), call.space.selection.ids()));
}

void zoom(const Call& call, double factor) {
  call.space.camera.zoom_at(call.space.camera.viewport / 2, factor);
}

Menu file_menu() {
  return {"File",
          {{{"New", {ctrl('n')}, start_on_a4},
            {"New Maze...", {}, show<Form::new_maze>},
            {"Open...", {ctrl('o')}, [](const Call& c) { c.editor.files.choose_and_open(); }},
            {"Recover Unsaved Work...", {}, offer_recovery}},
           {{"Save", {ctrl('s')}, [](const Call& c) { c.editor.files.save(); }},
            {"Save As...", {ctrl_shift('s')}, [](const Call& c) { c.editor.files.save_as(); }},
            {"Export PNG...", {}, [](const Call& c) { c.editor.files.export_png(); }}},
           {{"Unit and Page...", {ctrl_shift('d')}, show<Form::unit_and_page>}},
           {{"Quit", {ctrl('q')}, [](const Call& c) { c.editor.files.quit(); }}}}};
}

Menu edit_menu() {
  return {
      "Edit",
      {{repeating({"Undo", {ctrl('z')}, [](const Call& c) { c.space.undo(); }, Needs::undo}),
        repeating({"Redo",
                   {ctrl_shift('z'), ctrl('y')},
                   [](const Call& c) { c.space.redo(); },
                   Needs::redo})},
       {on_selection("Cut", {ctrl('x')}, cut),
        on_selection("Copy", {ctrl('c')}, copy),
        {"Paste",
         {ctrl('v')},
         [](const Call& c) { paste_svg(c.space, c.editor.host.clipboard()); }},
        on_selection("Duplicate", {ctrl('d')}, [](const Call& c) { duplicate_selection(c.space); }),
        on_selection("Delete", {{{Key::del}, {Key::backspace}}}, delete_selection)},
       {repeating(
            {"Thicker", {plain(']')}, [](const Call& c) { step_width(c.space, true, c.step); }}),
        repeating(
            {"Thinner", {plain('[')}, [](const Call& c) { step_width(c.space, false, c.step); }}),
        on_selection("Multiply Thickness...", {ctrl('m')}, multiply_thickness)}}};
}

Menu select_menu() {
  return {
      "Select",
      {{{"All", {ctrl('a')}, [](const Call& c) { c.space.selection.set(c.space.editable_ids()); }},
        on_selection("None", {ctrl_shift('a')}, [](const Call& c) { c.space.selection.clear(); }),
        {"Invert", {ctrl('i')}, invert_selection}},
       {on_selection("Connected", {plain('c')},
                     [](const Call& c) {
                       c.space.selection.set(
                           connected_to(c.space.document(), c.space.selection.ids()));
                     }),
        on_selection("Same Thickness", {shifted('t')}, select_same_thickness),
        on_selection("Same Colour", {shifted('c')}, select_same_color),
        on_selection("Same Layer", {shifted('l')}, select_same_layer)},
       {toggle<&Settings::pick_paths>("Pick Whole Paths"),
        toggle<&Settings::within_ends>("Pick Within Ends Only")}}};
}

Menu arrange_menu() {
  return {
      "Arrange",
      {{on_selection("Rotate Right", {plain('r')},
                     [](const Call& c) { rotate_selection(c.space, -90); }),
        on_selection("Rotate Left", {shifted('r')},
                     [](const Call& c) { rotate_selection(c.space, 90); }),
        on_selection("Rotate...", {ctrl('r')}, rotate),
        on_selection("Scale...", {ctrl('e')}, scale),
        toggle<&Settings::keep_proportions>("Keep Proportions", {shifted('p')}),
        on_selection("Flip Left to Right", {shifted('h')},
                     [](const Call& c) { scale_selection(c.space, {-1, 1}, "Flip"); }),
        on_selection("Flip Upside Down", {shifted('v')},
                     [](const Call& c) { scale_selection(c.space, {1, -1}, "Flip"); })},
       {on_selection("Raise", {{{Key::page_up}}},
                     [](const Call& c) { restack_one_step(c.space, StackDirection::up); }),
        on_selection("Lower", {{{Key::page_down}}},
                     [](const Call& c) { restack_one_step(c.space, StackDirection::down); }),
        on_selection("Raise to Top", {{{Key::page_up, {.shift = true}}}},
                     [](const Call& c) { restack_all_the_way(c.space, StackDirection::up); }),
        on_selection("Lower to Bottom", {{{Key::page_down, {.shift = true}}}},
                     [](const Call& c) { restack_all_the_way(c.space, StackDirection::down); })}}};
}

Menu path_menu() {
  return {
      "Path",
      {{on_selection("Join", {ctrl('j')}, join),
        on_selection("Break Loose", {ctrl('b')}, edit_paths<detail::break_loose>),
        on_selection("Break into Lines", {ctrl_shift('b')}, edit_paths<detail::break_into_lines>),
        on_selection("Reverse", {ctrl_shift('r')}, edit_paths<detail::reverse_paths>)},
       {on_selection("Split at Crossings", {shifted('k')}, split_at_crossings),
        on_selection("Trim Ends to Crossings", {shifted('x')}, trim_ends)},
       {{.name = "Check",
         .shortcuts = {ctrl('k')},
         .action = [](const Call& c) { c.editor.checker.shown = !c.editor.checker.shown; },
         .checked = [](const Editor& editor) { return editor.checker.shown; }},
        {"Fix", {ctrl_shift('k')}, [](const Call& c) { c.editor.checker.fix_chosen(); }}}}};
}

// These work on the layer that new lines go on.
Menu layer_menu() {
  return {"Layer",
          {{{"Add Layer", {ctrl_shift('n')}, [](const Call& c) { add_layer(c.space); }},
            {"Rename Layer...", {{{Key::f2}}}, rename_layer},
            {"Delete Layer",
             {{{Key::del, {.shift = true, .control = true}}}},
             [](const Call& c) { delete_layer(c.space, c.space.pen_layer); }}},
           {{"Raise Layer",
             {{{Key::page_up, {.control = true}}}},
             [](const Call& c) { move_layer(c.space, c.space.pen_layer, StackDirection::up); }},
            {"Lower Layer",
             {{{Key::page_down, {.control = true}}}},
             [](const Call& c) { move_layer(c.space, c.space.pen_layer, StackDirection::down); }},
            {"Hide or Show Layer", {ctrl('h')}, toggle_layer_visible},
            {"Lock or Unlock Layer", {ctrl('l')}, toggle_layer_locked}},
           {on_selection("Move Selection to Layer", {plain('m')}, [](const Call& c) {
             move_selection_to_layer(c.space, c.space.pen_layer);
           })}}};
}

Menu tools_menu() {
  return {"Tools",
          {{tool<ToolKind::select>("Select", 'v'), tool<ToolKind::line>("Line", 'l'),
            tool<ToolKind::split>("Split", 'k'), tool<ToolKind::trim>("Trim", 'x'),
            tool<ToolKind::token>("Token", 't')},
           {{"Token Back to Start",
             {{{Key::home}}},
             [](const Call& c) { c.space.walked.reset(); },
             Needs::token},
            {"Remove Token", {}, [](const Call& c) { remove_token(c.space); }, Needs::token}},
           {toggle<&Settings::keep_joints>("Keep Joints", {plain('j')}),
            toggle<&Settings::snap>("Snap", {plain('n')})},
           {toggle<&Settings::snap_to_ends>("Snap to Ends"),
            toggle<&Settings::snap_to_midpoints>("Snap to Midpoints"),
            toggle<&Settings::snap_to_crossings>("Snap to Crossings"),
            toggle<&Settings::snap_to_lines>("Snap to Lines"),
            toggle<&Settings::snap_to_grid>("Snap to Grid", {shifted('g')})}}};
}

Menu view_menu() {
  return {"View",
          {{viewing("Fit", {plain('f')}, fit),
            viewing("Zoom In", {plain('+'), plain('=')}, [](const Call& c) { zoom(c, 1.5); }),
            viewing("Zoom Out", {plain('-')}, [](const Call& c) { zoom(c, 1 / 1.5); })},
           {toggle<&Settings::show_grid>("Show Grid", {plain('g')}),
            toggle<&Settings::show_projection>("Show Projection", {plain('p')})},
           {paper<Paper::automatic>("Paper to Suit the Lines"), paper<Paper::light>("Light Paper"),
            paper<Paper::dark>("Dark Paper")}}};
}

Menu help_menu() {
  return {"Help", {{{"Controls", {{{Key::f1}}}, show<Form::controls>}}}};
}

}  // namespace

const std::vector<Menu>& menus() {
  static const std::vector all{file_menu(),    edit_menu(), select_menu(),
                               arrange_menu(), path_menu(), layer_menu(),
                               tools_menu(),   view_menu(), help_menu()};
  return all;
}

}  // namespace linepick
