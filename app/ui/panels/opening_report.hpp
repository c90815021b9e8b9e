// "About this file": the sidebar's report on a file that has just been opened. It lets the user
// correct the unit, and says what was left out or approximated, and what a save will keep. A save
// in place patches the file's own text, and so keeps what was not read.
#pragma once

#include <linepick/editor/editor.hpp>
#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/io/loss_wording.hpp>

namespace linepick::ui {

class OpeningReport {
 public:
  explicit OpeningReport(Editor& editor) : editor_(editor) {}

  void draw();

 private:
  struct DrawingSize {
    Box extent;
    std::vector<Unit> likely_units;  // empty unless the file's unit is in doubt
  };

  void draw_size(const DrawingSize& size);
  void draw_unit_question(const DrawingSize& size);
  void draw_dpi(double dpi);
  void draw_warnings(bool nothing_shows, bool saves_in_place);
  void draw_what_is_kept() const;
  // For a file that cannot be saved in place, this lists what was approximated or is invisible.
  void draw_lesser_losses();
  std::vector<std::string> sentences(Severity severity) const;

  Editor& editor_;
  // The size is slow to find, so it is cached until the next edit.
  ResetOnEdit<std::optional<DrawingSize>> size_{editor_.workspace};
};

}  // namespace linepick::ui
