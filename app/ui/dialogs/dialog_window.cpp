#include "ui/dialogs/dialog_window.hpp"

#include <linepick/editor/commands/command.hpp>

#include "ui/dialogs/message_dialogs.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/window_layout.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

DialogWindow::Content DialogWindow::content() const {
  const Dialogs& dialogs = editor_.dialogs;
  if (dialogs.question) return Content::question;
  if (dialogs.file_request) return Content::file;
  if (dialogs.arguments) return Content::arguments;
  if (dialogs.form == Form::controls) return Content::controls;
  if (dialogs.form == Form::palette) return Content::palette;
  return dialogs.form == Form::unit_and_page ? Content::unit_and_page : Content::nothing;
}

float DialogWindow::width_of(Content shown) {
  switch (shown) {
    case Content::question: return 460;
    case Content::file: return 620;
    case Content::controls: return 780;
    case Content::palette: return 520;
    default: return 400;
  }
}

void DialogWindow::draw_content(Content shown) {
  switch (shown) {
    case Content::question: return draw_question(editor_.dialogs);
    case Content::file:
      if (!file_chooser_) file_chooser_.emplace(editor_);
      return file_chooser_->draw();
    case Content::arguments: return arguments_.draw();
    case Content::palette: return palette_.draw();
    case Content::controls: return draw_controls_list(editor_.dialogs);
    case Content::unit_and_page:
      if (unit_and_page_.draw()) editor_.dialogs.form.reset();
      return;
    case Content::nothing: return;
  }
}

void DialogWindow::draw() {
  const Content shown = content();
  if (!editor_.dialogs.file_request) file_chooser_.reset();
  if (shown != Content::nothing && !ImGui::IsPopupOpen("Dialog")) ImGui::OpenPopup("Dialog");

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  float width = std::min(width_of(shown), screen.x);
  // A dialog that previews its command is placed over the sidebar, so as not to hide the drawing.
  if (shown == Content::arguments && editor_.dialogs.arguments->command->action.can_propose()) {
    width = WindowLayout::sidebar_width;
    const bool can_spare_the_toolbar = screen.y > 500;
    const double top =
        WindowLayout::menu_height + (can_spare_the_toolbar ? WindowLayout::toolbar_height : 0);
    ImGui::SetNextWindowPos(vec({screen.x - width, top}));
  } else {
    ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.5F});
  }
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - 40});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {20, 18});
  const bool open = ImGui::BeginPopupModal(
      "Dialog", nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  if (!open) return;
  compat::scale_antialiasing(*ImGui::GetWindowDrawList());
  draw_content(shown);
  // The popup is closed even if another dialog follows, because a dialog resets its state and takes
  // the focus only when the popup appears.
  if (shown == Content::nothing || content() != shown) ImGui::CloseCurrentPopup();
  if (!editor_.dialogs.file_request) file_chooser_.reset();
  ImGui::EndPopup();
}

}  // namespace linepick::ui
