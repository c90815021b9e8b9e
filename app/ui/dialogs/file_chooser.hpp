// Answers a request for a file with the desktop's dialog or, failing that, with our own.
#pragma once

#include <linepick/editor/editor.hpp>
#include <linepick/platform/desktop/file_dialog.hpp>

#include "ui/dialogs/built_in_file_dialog.hpp"

namespace linepick::ui {

class FileChooser {
 public:
  // For the request that the editor has now.
  explicit FileChooser(Editor& editor);

  void draw();
  // While it does, it must be drawn now and then, input or no input.
  bool waits_for_desktop() const { return desktop_.has_value(); }

 private:
  void draw_waiting();

  Dialogs& dialogs_;
  Notice& notice_;
  std::optional<DesktopFileDialog> desktop_;
  std::optional<BuiltInFileDialog> built_in_;
};

}  // namespace linepick::ui
