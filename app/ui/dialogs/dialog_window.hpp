// The one modal window. It shows whichever dialog the editor's `Dialogs` has open.
#pragma once

#include "ui/dialogs/argument_dialog.hpp"
#include "ui/dialogs/command_palette.hpp"
#include "ui/dialogs/file_chooser.hpp"
#include "ui/dialogs/unit_and_page_dialog.hpp"

namespace linepick::ui {

class DialogWindow {
 public:
  explicit DialogWindow(Editor& editor) : editor_(editor) {}

  void draw();
  bool waits_for_desktop() const { return file_chooser_ && file_chooser_->waits_for_desktop(); }

 private:
  // If several dialogs are open, the one that is listed first here is shown.
  enum class Content { question, file, arguments, controls, palette, unit_and_page, nothing };

  Content content() const;
  static float width_of(Content shown);
  void draw_content(Content shown);

  Editor& editor_;
  ArgumentDialog arguments_{editor_};
  CommandPalette palette_{editor_};
  UnitAndPageDialog unit_and_page_{editor_.workspace};
  std::optional<FileChooser> file_chooser_;  // lasts as long as one request
};

}  // namespace linepick::ui
