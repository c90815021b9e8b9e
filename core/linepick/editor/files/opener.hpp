// The commands that replace or close the open drawing: New, Open, Recover and Quit, and reading the
// file again with a corrected unit. Each first asks what to do with unsaved changes.
#pragma once

#include <filesystem>
#include <string>

#include <linepick/editor/files/saver.hpp>

namespace linepick {

class Opener {
 public:
  Opener(const FileContext& context, Saver& saver) : context_(context), saver_(saver) {}

  // Opens a drawing that has no file.
  void start(Drawing drawing, std::string name);
  // `then` runs once the file is open.
  void open(const std::filesystem::path& path, const ReadOptions& options = {},
            const Action& then = {});
  void choose_and_open();
  // Opens a copy of unsaved work as if it were the file that it came from.
  void recover(const RecoveryCopy& copy, const FileRecord& file, const Action& then);
  void quit();

  // Says which unit the file's numbers are really in. If there are no edits to lose, the file is
  // read again, so that its curves and lineweights suit that unit too. Otherwise the open drawing
  // is changed by an edit that can be undone.
  void correct_unit(Unit unit);
  // Does the same for how many of an SVG's px make an inch.
  void correct_dpi(double dpi);

 private:
  // Runs the action once there are no unsaved changes, or the user has chosen to discard them.
  void once_work_is_safe(const Action& action);
  bool can_read_again() const;
  void read_again(const ReadOptions& options, bool is_a_change);

  FileContext context_;
  Saver& saver_;
};

}  // namespace linepick
