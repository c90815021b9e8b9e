#include <linepick/editor/files/current_file.hpp>

#include <linepick/platform/desktop/user_folders.hpp>

namespace linepick {

namespace fs = std::filesystem;

fs::path CurrentFile::folder() const {
  return path().empty() ? working_folder() : path().parent_path();
}

fs::path CurrentFile::sibling(std::string_view ending) const {
  return folder() / fs::path(name()).stem().concat(ending);
}

bool CurrentFile::has_changed_on_disk() const {
  return file_exists(path()) && FileStamp::of(path()) != record_.stamp;
}

void CurrentFile::adopt(OpenedFile opened) {
  workspace_.open(std::move(opened.document), std::move(opened.source));
  record_ = std::move(opened.file);
  flatten_ = opened.flatten;
  unread_ = std::move(opened.unread);
  report_shown_ = opened.needs_report;
  saved_state_ = workspace_.document().history().state();
  if (opened.is_unsaved) mark_modified();
}

void CurrentFile::note_saved(const CompletedSave& save) {
  record_ = {save.path.filename().string(), fs::absolute(save.path), save.stamp,
             /*read_whole=*/!save.is_in_place || record_.read_whole};
  saved_state_ = save.history_state;
  if (save.is_in_place) return;
  // A fresh file holds only the drawing, so the old file's text, fills and pictures must no longer
  // be shown.
  workspace_.forget_source();
  unread_ = {};
  report_shown_ = report_shown_ && save.unit_is_in_doubt;
}

void CurrentFile::note_overwritten(const FileStamp& stamp) {
  record_.stamp = stamp;
  mark_modified();
}

}  // namespace linepick
