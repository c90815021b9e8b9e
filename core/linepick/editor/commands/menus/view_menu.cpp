// The View menu (zooming, what is shown, and the colour of the background, or paper) and the Help
// menu.
#include <linepick/editor/commands/menus/menus.hpp>

namespace linepick::menu_definitions {
namespace {

void fit_view(const Call& call) {
  if (call.workspace.selection.empty()) {
    call.workspace.fit_everything();
  } else {
    call.workspace.camera.fit(call.workspace.selection.summary().bounds, /*margin_points=*/64);
  }
}

CommandAction zooming(double factor) {
  return [=](const Call& call) {
    call.workspace.camera.zoom_at(call.workspace.camera.viewport / 2, factor);
  };
}

// Makes the row of one of the mutually exclusive choices of paper.
Command paper(std::string_view id, std::string_view label, Paper choice, std::string_view help) {
  const auto choose = [=](const Call& call) { call.workspace.settings.paper = choice; };
  const auto chosen = [=](const Editor& editor) {
    return editor.workspace.settings.paper == choice;
  };
  return {id, label, {}, Needs::nothing, choose, help, {.is_step = false, .checked = chosen}};
}

}  // namespace

// clang-format off
Menu view_menu() {
  const CommandTraits viewing{.is_step = false, .repeats = true, .keeps_gesture = true};
  return {"View", {{
    {"fit", "Fit", {plain('f')}, Needs::nothing, fit_view,
     "Zooms to the selection, or else to everything.", viewing},
    {"zoom-in", "Zoom In", {plain('+'), plain('=')}, Needs::nothing, zooming(1.5),
     "Shows the middle of the view larger.", viewing},
    {"zoom-out", "Zoom Out", {plain('-')}, Needs::nothing, zooming(1 / 1.5),
     "Shows more of the drawing.", viewing},
  }, {
    toggle("show-grid", "Show Grid", {plain('g')}, &Settings::show_grid,
           "Rules the paper in round numbers."),
    toggle("show-projection", "Show Projection", {plain('p')}, &Settings::show_projection,
           "Shows the hit test at work on the nearest line."),
    toggle("outline-view", "Outline View", {plain('o')}, &Settings::outline_view,
           "Shows every line as a solid hairline, and picks it as one."),
  }, {
    toggle("show-backdrop", "Show Text and Pictures", {plain('b')}, &Settings::show_backdrop,
           "Shows text, pictures and dimensions. While they are hidden, a click does not pick them."),
    toggle("dim-backdrop", "Dim All but Lines", {}, &Settings::dim_backdrop,
           "Makes fills, text, pictures and dimensions pale, so that the lines stand out."),
  }, {
    paper("automatic-paper", "Paper to Suit the Lines", Paper::automatic,
          "Shows pale lines on a dark ground, and others on white."),
    paper("light-paper", "Light Paper", Paper::light, "Shows the lines on white."),
    paper("dark-paper", "Dark Paper", Paper::dark, "Shows the lines on a dark ground."),
  }}};
}

Menu help_menu() {
  return {"Help", {{
    {"palette", "Command Palette...", {ctrl('p'), plain('/')}, Needs::nothing,
     showing_dialog(Form::palette), "Finds any command from a few of its letters.", window_only()},
    {"controls", "Controls", {plain(Key::f1)}, Needs::nothing, showing_dialog(Form::controls),
     "Lists what the pointer and the keys do.", window_only()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
