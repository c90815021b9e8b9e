// The one modal window, which shows whatever the editor is waiting to hear.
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
  // The most urgent first.
  enum class Content { question, file, arguments, controls, palette, unit_and_page, nothing };

  Content content() const;
  void draw_content(Content shown);
  void draw_question();

  Editor& editor_;
  ArgumentDialog arguments_{editor_};
  CommandPalette palette_{editor_};
  UnitAndPageDialog unit_and_page_{editor_.space};
  std::optional<FileChooser> file_chooser_;
};

}  // namespace linepick::ui
