// Answers the editor's request for a file. It uses the desktop's file dialog, and falls back to the
// built-in one if that is unavailable or turned off.
#pragma once

#include <linepick/editor/editor.hpp>
#include <linepick/platform/desktop/file_dialog.hpp>

#include "ui/dialogs/built_in_file_dialog.hpp"

namespace linepick::ui {

class FileChooser {
 public:
  // The editor must have a file request open.
  explicit FileChooser(Editor& editor);

  void draw();
  // True while the desktop's dialog is open. `draw` polls it, so must be called even without input.
  bool waits_for_desktop() const { return desktop_.has_value(); }

 private:
  void draw_waiting();

  Dialogs& dialogs_;
  Notice& notice_;
  std::optional<DesktopFileDialog> desktop_;
  std::optional<BuiltInFileDialog> built_in_;
};

}  // namespace linepick::ui
