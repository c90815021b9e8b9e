// The Edit menu: undo and redo, the clipboard, duplicating and deleting.
#include <linepick/edit/arranging/copying.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/loss_wording.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/text/installed_fonts.hpp>

namespace linepick::menu_definitions {
namespace {

bool add_and_select(Workspace& workspace, Edit edit) {
  std::vector<SegmentId> added = edit.ids();
  if (!workspace.submit(std::move(edit))) return false;
  workspace.selection.set(std::move(added));
  return true;
}

// The clipboard holds SVG text, so it works between windows and with other programs.
void put_on_clipboard(const Call& call) {
  const Workspace& workspace = call.workspace;
  const Drawing& drawing = workspace.drawing();
  std::vector ids(workspace.selection.ids().begin(), workspace.selection.ids().end());
  drawing.sort_by_paint_order(ids);
  const std::string text = write_text(drawing_of_lines(drawing, ids), write_svg_for_pasting);
  call.editor.host.set_clipboard(text);
  call.editor.last_copy = {workspace.generation(), workspace.pen.layer_id(),
                           layers_of(drawing, ids), std::move(ids), std::hash<std::string>()(text)};
}

ReadResult read_clipboard(const std::string& text) {
  constexpr const char* no_lines = "the clipboard holds no lines that can be read as SVG";
  try {
    ReadResult read = read_svg(text, {.objects = true, .shaper = &installed_fonts()});
    const auto is_visible = [&](SegmentId id) { return read.drawing.layer_of(id).visible; };
    if (std::ranges::any_of(read.drawing.paint_order(), is_visible)) return read;
  } catch (const Error&) {
    throw Error(no_lines);
  }
  throw Error(no_lines);
}

void cut_lines(const Call& call) {
  put_on_clipboard(call);
  call.workspace.submit(
      remove_segments(call.workspace.drawing(), call.workspace.selection.ids(), "Cut"));
}

void copy_lines(const Call& call) {
  put_on_clipboard(call);
  call.workspace.notice.say("Copied " + describe_selection(call.workspace));
}

// Returns the destination of each pasted layer, or nothing where a layer must be added. A plotter
// or a cutter treats each layer as an operation, so lines normally go to the layer of the same
// name. Lines from another program go to the current layer instead. So do lines that are all of one
// layer, if that layer does not exist here, or if the user has changed the current layer since
// copying them.
std::vector<std::optional<LayerId>> layers_to_paste_on(const Call& call, const Drawing& pasted) {
  const Workspace& workspace = call.workspace;
  const std::vector<Layer>& own = workspace.properties().layers;
  const std::vector<Layer>& pasted_layers = pasted.properties().layers;
  const Editor::LastCopy& copy = call.editor.last_copy;
  const bool is_from_here =
      copy.generation == workspace.generation() && copy.layers.size() == pasted_layers.size();
  // Only linepick's own SVG is certain of its unit. Another program's groups are not layers.
  const bool has_layers = pasted.setup().unit_evidence.certain;

  std::vector<std::optional<LayerId>> layers(pasted_layers.size());
  for (std::size_t i = 0; i < pasted_layers.size() && has_layers; ++i) {
    const auto named = std::ranges::find(own, pasted_layers[i].name, &Layer::name);
    if (named != own.end()) layers[i] = static_cast<LayerId>(named - own.begin());
    // Several layers may share a name, so prefer the very one that the lines were copied from.
    if (is_from_here && copy.layers[i] < own.size() &&
        own[copy.layers[i]].name == pasted_layers[i].name)
      layers[i] = copy.layers[i];
  }
  const bool is_redirected = is_from_here && copy.current_layer != workspace.pen.layer_id();
  if (!has_layers || (layers.size() == 1 && (!layers.front() || is_redirected))) {
    workspace.pen.check_can_draw();
    std::ranges::fill(layers, workspace.pen.layer_id());
  }
  for (const std::optional<LayerId> layer : layers) {
    if (layer && !own[*layer].editable())
      throw Error("the layer " + own[*layer].name + " is hidden or locked");
  }
  return layers;
}

void paste(const Call& call) {
  Workspace& workspace = call.workspace;
  const std::string text = call.editor.host.clipboard();
  const auto [pasted, losses] = read_clipboard(text);
  const Editor::LastCopy& copy = call.editor.last_copy;
  const bool is_last_copy = copy.generation == workspace.generation() &&
                            copy.hash_of_text == std::hash<std::string>()(text) &&
                            copy.ids.size() == pasted.size();
  const auto view = call.script ? std::nullopt : std::optional(workspace.camera.view());
  if (!add_and_select(workspace, paste_lines(workspace.drawing(), layers_to_paste_on(call, pasted),
                                             pasted, view, is_last_copy ? copy.ids : SegmentIds())))
    return;
  std::string words = "Pasted " + describe_selection(workspace);
  for (const auto severity : {Severity::left_out, Severity::approximated}) {
    for (const std::string& loss : sentences_of(losses, severity, pasted.properties().unit))
      words += ". " + loss;
  }
  workspace.notice.say(words);
}

void duplicate_by(const Call& call, Point offset) {
  add_and_select(call.workspace,
                 duplicate_lines(call.workspace.drawing(), call.workspace.selection.ids(), offset));
}

// In the window, the copy is put a little down and to the right, so that it can be seen.
void duplicate(const Call& call) {
  const Camera& camera = call.workspace.camera;
  duplicate_by(call, call.script ? Point{} : camera.flipped({1, 1}) * round_step(8 / camera.zoom));
}

void delete_selection(const Call& call) {
  call.workspace.submit(
      delete_segments(call.workspace.drawing(), call.workspace.selection.ids(), "Delete"));
}

void draw_line(const Call& call, double from_x, double from_y, double to_x, double to_y) {
  const Pen& pen = call.workspace.pen;
  pen.check_can_draw();
  add_and_select(call.workspace, add_line(call.workspace.drawing(), pen.layer_id(),
                                          {from_x, from_y}, {to_x, to_y}, pen.full_style()));
}

}  // namespace

// clang-format off
Menu edit_menu() {
  return {"Edit", {{
    {"undo", "Undo", {ctrl('z')}, Needs::undo, [](const Call& call) { call.workspace.undo(); },
     "Takes back the last change.", repeating()},
    {"redo", "Redo", {ctrl_shift('z'), ctrl('y')}, Needs::redo,
     [](const Call& call) { call.workspace.redo(); },
     "Makes the change that was last taken back.", repeating()},
  }, {
    {"cut", "Cut", {ctrl('x')}, Needs::selection, cut_lines,
     "Copies the selection, and deletes it."},
    {"copy", "Copy", {ctrl('c')}, Needs::selection, copy_lines,
     "Puts the selection on the clipboard, as SVG."},
    {"paste", "Paste", {ctrl('v')}, Needs::nothing, paste,
     "Adds the clipboard's lines and fills at true size, each on its own layer, and selects them."},
    {"duplicate", "Duplicate", {ctrl('d')}, Needs::selection, duplicate,
     "Adds a copy of the selection, and selects that."},
    {"duplicate-in-place", "Duplicate in Place", {shift('d')}, Needs::selection,
     [](const Call& call) { duplicate_by(call, {}); },
     "Adds a copy that lies just where the selection does, and selects that."},
    {"delete", "Delete", {plain(Key::del), plain(Key::backspace)}, Needs::selection, delete_selection,
     "Removes the selected lines and fills."},
    {"line", "Draw Line", {}, Needs::nothing,
     {draw_line, takes::length("X", "From x"), takes::length("Y", "From y"),
      takes::length("X", "To x"), takes::length("Y", "To y")},
     "Draws a line on the current layer, and selects it.", unlisted()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
