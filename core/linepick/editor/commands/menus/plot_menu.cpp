// The Plot menu: the Plot view, the operations that prepare a drawing for a plotter or a cutter,
// and the export for a machine. The operations are in plot/operations/. The functions here run them
// in the background and put their results into words.
#include <fmt/core.h>

#include <linepick/editor/actions/raising_notes.hpp>
#include <linepick/editor/actions/shaping_proposals.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/plot/machine/checking.hpp>
#include <linepick/plot/machine/languages.hpp>
#include <linepick/plot/operations/hatching.hpp>
#include <linepick/plot/operations/hiding.hpp>
#include <linepick/plot/operations/merging.hpp>
#include <linepick/plot/operations/simplifying.hpp>

namespace linepick::menu_definitions {
namespace {

using plot::OrderRules;

ProposedEdit merge_within(const JobInput& input, double reach, OrderRules rules) {
  if (rules.inside_first) throw Error("inside-first is only for order");
  plot::MergeResult merged = plot::merge_paths(input.drawing, input.ids, reach, rules.direction,
                                               input.fill_order, input.progress);
  std::string message = fmt::format("Merged {} into {}", format_count(merged.paths_before, "path"),
                                    format_count(merged.paths_after, "path"));
  if (merged.closed > 0) message += ", and closed " + format_count(merged.closed, "path");
  if (merged.edit.segments.empty()) message = "No ends of one layer and style are that near";
  return {.edit = std::move(merged.edit), .message = std::move(message), .has_preview = false};
}

ProposedEdit simplify_within(const JobInput& input, double tolerance) {
  auto [edit, dropped] = plot::simplify_paths(input.drawing, input.ids, tolerance, input.progress);
  return {std::move(edit), dropped > 0 ? "Dropped " + format_count(dropped, "corner")
                                       : "No corner within a path is that slight"};
}

ProposedEdit order_by(const JobInput& input, OrderRules rules) {
  rules.fill_order = input.fill_order;
  plot::OrderResult ordered = plot::order_paths(input.drawing, input.ids, rules, input.progress);
  const Unit unit = input.drawing.properties().unit;
  const std::string before = format_distance(ordered.travel_before, unit);
  std::string message = ordered.edit.segments.empty()
                            ? "No shorter order was found: the pen travels " + before
                            : fmt::format("Pen travel goes from {} to {}", before,
                                          format_distance(ordered.travel_after, unit));
  message += note_on_covered_paths(ordered.covered_paths);
  if (ordered.layers_left_mixed > 0)
    message += fmt::format(
        ". Layers left as they are, since their colours take turns: {}. An export parts those, so "
        "use Split by Colour first",
        ordered.layers_left_mixed);
  if (ordered.early_outlines > 0)
    message += fmt::format(
        ". Outlines that still come before something inside them, which is on a higher layer or in "
        "a later colour: {}",
        ordered.early_outlines);
  if (ordered.open_outline)
    message += fmt::format(
        ". The outline that ends at {} is open, so nothing counts as inside it. Merge closes gaps",
        format_point(*ordered.open_outline));
  return {.edit = std::move(ordered.edit),
          .message = std::move(message),
          .needs_warning = ordered.early_outlines > 0 || ordered.open_outline,
          .has_preview = false};
}

const char* why_nothing_is_hidden(const plot::HideResult& hidden) {
  if (hidden.follows_fills) return "No line lies under a later opaque fill";
  return hidden.covers > 0 ? "Nothing lies under a later closed path"
                           : "No path is closed. Merge closes outlines that are in parts";
}

ProposedEdit hide_covered(const JobInput& input) {
  plot::HideResult hidden = plot::hide_covered_lines(
      input.drawing, lines_for_the_machine(input.drawing, input.ids), input.progress);
  std::string message =
      fmt::format("Cut {} short, and removed {}", format_count(hidden.paths_cut, "path"),
                  format_count(hidden.paths_removed, "path"));
  if (hidden.paths_cut + hidden.paths_removed == 0) message = why_nothing_is_hidden(hidden);
  if (hidden.masks > 0)
    message += fmt::format(
        ". White shapes with no stroke, which are now masks and are not plotted: {}", hidden.masks);
  return {std::move(hidden.edit), std::move(message)};
}

ProposedEdit hatch_at(const JobInput& input, double degrees, double pitch) {
  if (pitch == 0) throw Error("the pitch must be more than 0");
  plot::HatchResult hatched =
      plot::hatch_shapes(input.drawing, input.ids, degrees, pitch, input.progress);
  if (hatched.shapes == 0 && count_content(input.drawing, input.ids).texts > 0)
    throw Error("a text must first be given outlines, with Text to Paths");
  if (hatched.shapes == 0) throw Error("there is no closed path to fill. Merge closes small gaps");
  std::string message =
      fmt::format("Filled {} with {}", format_count(hatched.shapes - hatched.too_small, "shape"),
                  format_count(hatched.strokes, "stroke"));
  if (hatched.too_small > 0)
    message += fmt::format(". Shapes that fall between two lines: {}", hatched.too_small);
  if (hatched.open_paths > 0)
    message += fmt::format(". Open paths, not filled: {}", hatched.open_paths);
  if (hatched.masks > 0)
    message += fmt::format(". White shapes with no stroke, left as paper: {}", hatched.masks);
  return {.edit = std::move(hatched.edit),
          .message = std::move(message),
          .needs_warning = hatched.too_small > 0};
}

Argument read_rules(std::string_view text, const Workspace& /*workspace*/) {
  OrderRules rules;
  std::string typed = to_lower(text);
  std::ranges::replace(typed, '_', '-');
  for (std::string_view rest = typed; !rest.empty();) {
    std::string word(trim(take_until(rest, ',')));
    std::ranges::replace(word, ' ', '-');
    if (word == "keep-direction") rules.direction = plot::PathDirection::forwards;
    if (word == "inside-first") rules.inside_first = true;
    if (word != "keep-direction" && word != "inside-first" && word != "any")
      throw Error(excerpt(word) + " is not any, keep-direction or, for order, inside-first");
  }
  return rules;
}

ParameterOf<OrderRules> rules_parameter() {
  return ParameterOf<OrderRules>{{"RULE", "Rule", read_rules, "any"}}.optional();
}

// Makes a parameter for a length on the scale of a pen's tip. Its form suggests `millimetres`. A
// drawing with no unit is taken to be about 300 mm across.
ParameterOf<double> pen_size(std::string_view symbol, std::string_view label, double millimetres) {
  ParameterOf<double> parameter = takes::size(symbol, label);
  parameter.suggest = [millimetres](const Workspace& workspace) {
    return workspace.properties().unit == Unit::none
               ? format_number(round_step(workspace.extent() * millimetres / 300))
               : format_length(millimetres, Unit::mm);
  };
  return parameter;
}

void show_or_hide_plot(const Call& call) {
  call.editor.plot.shown ^= true;
  call.editor.checker.shown = false;
}

void play_plot(const Call& call) {
  call.editor.plot.shown = true;
  call.editor.checker.shown = false;
  call.editor.plot.play_or_pause();
}

void choose_profile(const Call& call) {
  Editor& editor = call.editor;
  const auto take = [&editor](const ChosenFile& chosen) {
    try_or_report(editor.workspace.notice, [&] { editor.plot.choose_machine(chosen.path); });
  };
  editor.dialogs.file_request = {.title = "Machine Profile",
                                 .suggestion = editor.file.folder() / "",
                                 .extensions = {".json"},
                                 .chosen = take};
}

// Asks how to bring the lines onto the page. Either remedy then starts the export again.
void offer_to_fit_or_crop(Editor& editor, const std::string& reason) {
  const auto then_export = [&editor](const Action& remedy) {
    return [&editor, remedy] {
      remedy();
      if (!editor.workspace.notice.is_error()) run(command_with_id("export-for-machine"), editor);
    };
  };
  const Action crop = [&workspace = editor.workspace] {
    workspace.selection.clear();
    try_or_report(workspace.notice, [&] {
      submit_proposal(workspace,
                      propose_crop(workspace, workspace.properties().page->box(), Keep::inside));
    });
  };
  const Action fit = [&editor] { run(command_with_id("fit-page"), editor); };
  editor.dialogs.question = {
      "Some lines are off the page",
      {"The machine would be driven past its edge: " + reason + '.'},
      {{"Fit Page to Lines", then_export(fit)}, {"Crop to Page", then_export(crop)}, {"Cancel"}}};
}

void export_for_machine(const Call& call) {
  try {
    call.editor.exporter.export_for(call.editor.plot.machine(),
                                    call.workspace.settings.one_file_a_layer);
  } catch (const plot::OffThePage& refusal) {
    offer_to_fit_or_crop(call.editor, refusal.reason);
  }
}

std::string describe_export_for_machine() {
  FormatList list;
  for (const plot::Language& language : plot::languages()) list.push_back(&language.format);
  return fmt::format("Writes {}, for the machine that is chosen in the Plot view.",
                     list_in_words(list, &Format::name));
}

}  // namespace

// clang-format off
Menu plot_menu() {
  static const std::string export_help = describe_export_for_machine();
  return {"Plot", {{
    {"plot-view", "Plot View", {ctrl_shift('p')}, Needs::nothing, show_or_hide_plot,
     "Shows the pen's travel, and each pen's length, lifts and time.",
     {.is_step = false, .checked = [](const Editor& editor) { return editor.plot.shown; }}},
    {"play", "Play or Pause Plot", {}, Needs::nothing, play_plot,
     "Draws the lines in the order in which the machine will.", window_only()},
  }, {
    {"merge", "Merge", {shift('j')}, Needs::nothing,
     {"Merging", merge_within, pen_size("D", "Ends within", 0.05), rules_parameter().offering({"any", "keep-direction"})},
     "Joins paths of one layer and style whose ends are within D, so that the pen stays down."},
    {"simplify", "Simplify", {}, Needs::nothing, {"Simplifying", simplify_within, pen_size("D", "Tolerance", 0.05)},
     "Drops corners between straight lines, and moves no line farther than D."},
    {"order", "Order", {shift('o')}, Needs::nothing,
     {"Ordering", order_by,
      rules_parameter().offering({"any", "keep-direction", "inside-first", "inside-first,keep-direction"}).taking_commas()},
     "Reorders and reverses each layer's paths to shorten the pen's travel. With keep-direction it reverses none, and with inside-first holes come before outlines."},
  }, {
    {"hide-covered", "Hide Covered Lines", {}, Needs::nothing, {"Hiding covered lines", hide_covered},
     "Removes the lines that lie under a later fill, so that the plot looks like the picture. With no fills, closed paths hide lines."},
    {"hatch", "Hatch", {}, Needs::nothing,
     {"Hatching", hatch_at, takes::degrees(), pen_size("PITCH", "Pitch", 1)},
     "Covers the fills with lines of their own colour, at that angle and so far apart. With no fills, it covers closed paths, less their holes."},
  }, {
    {"export-for-machine", "Export for Machine...", {ctrl_shift('g')}, Needs::nothing, export_for_machine,
     export_help, window_only()},
    toggle("one-file-a-layer", "One File a Layer", {}, &Settings::one_file_a_layer,
           "Whether an export for the machine gives each layer a file of its own."),
    {"machine-profile", "Use Machine Profile...", {}, Needs::nothing, choose_profile,
     "Takes the machine from a JSON file.", window_only()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
