#include "ui/dialogs/file_chooser.hpp"

#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

FileChooser::FileChooser(Editor& editor)
    : dialogs_(editor.dialogs), notice_(editor.workspace.notice) {
  const FileRequest& request = *dialogs_.file_request;
  if (editor.workspace.settings.desktop_dialogs)
    desktop_.emplace(request.title, request.saving, request.suggestion, request.extensions);
}

void FileChooser::draw() {
  using State = DesktopFileDialog::State;
  switch (desktop_ ? desktop_->poll() : State::unavailable) {
    case State::open: return draw_waiting();
    case State::chosen: return dialogs_.choose({.path = desktop_->path(), .may_replace = true});
    case State::cancelled:
      // A desktop dialog that failed to open cannot be told from one that was cancelled.
      notice_.say(
          "No file was chosen. If no dialog showed, press Ctrl+P and turn off Use the Desktop's "
          "File Dialogs.");
      return dialogs_.file_request.reset();
    case State::unavailable:
      desktop_.reset();
      if (!built_in_) built_in_.emplace(*dialogs_.file_request);
      built_in_->draw(dialogs_);
  }
}

// Draws the message that is shown while the desktop's dialog is open. It ignores Enter, which the
// user may have meant for that dialog.
void FileChooser::draw_waiting() {
  draw_file_request(*dialogs_.file_request);
  paragraph("Choose the file in the desktop's dialog.");
  ImGui::Spacing();
  if (wide_button("Choose Here Instead")) desktop_.reset();
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x -
                  button_width("Cancel"));
  if (wide_button("Cancel") || compat::pressed(Key::escape)) dialogs_.file_request.reset();
}

}  // namespace linepick::ui
