// The file that the open drawing belongs to: its name, whether the drawing has changed since it was
// saved, and what the file holds that was not read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include <linepick/editor/files/loading.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// A save that has put all of the drawing on disk.
struct CompletedSave {
  std::filesystem::path path;
  FileStamp stamp{};
  std::uint64_t history_state = 0;  // of the drawing that was written
  // Whether the original file's text was patched, as opposed to a fresh file being written.
  bool is_in_place = false;
  // Whether the drawing's size suggests that its unit is wrong. The report on how the file was read
  // then stays open after the save.
  bool unit_is_in_doubt = false;
};

class CurrentFile {
 public:
  explicit CurrentFile(Workspace& workspace) : workspace_(workspace) {}

  const FileRecord& record() const { return record_; }
  const std::string& name() const { return record_.name; }
  // Empty until the drawing has a file.
  const std::filesystem::path& path() const { return record_.path; }
  // Returns the file's folder, or the working folder if there is no file.
  std::filesystem::path folder() const;
  // Returns a path in that folder, made of the name without its extension, and then `ending`.
  std::filesystem::path sibling(std::string_view ending) const;

  bool modified() const { return saved_state_ != workspace_.document().history().state(); }
  bool has_changed_on_disk() const;

  // What the file holds that the drawing does not.
  const LossReport& unread() const { return unread_; }
  // The tolerance to which its curves were flattened when it was read, if they were.
  std::optional<double> flatten() const { return flatten_; }
  // Whether the sidebar shows the report on how the file was read.
  bool report_shown() const { return report_shown_; }
  void close_report() { report_shown_ = false; }

  // Puts that file's document in the workspace, in place of the open one.
  void adopt(OpenedFile opened);
  void note_saved(const CompletedSave& save);
  // Records that an export, or a save with losses, has replaced the file. The drawing then counts
  // as modified, because the file may not hold all of it.
  void note_overwritten(const FileStamp& stamp);
  void mark_modified() { saved_state_.reset(); }

 private:
  Workspace& workspace_;
  FileRecord record_;
  std::optional<double> flatten_;
  LossReport unread_;
  bool report_shown_ = false;
  std::optional<std::uint64_t> saved_state_ = 0;  // absent if no state of the history is on disk
};

}  // namespace linepick
