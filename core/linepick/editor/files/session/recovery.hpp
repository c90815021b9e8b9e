// Keeps a copy of unsaved work on disk, and offers back what another run has left there.
#pragma once

#include <linepick/editor/files/files.hpp>
#include <linepick/editor/files/session/recovery_folder.hpp>

namespace linepick {

class Recovery {
 public:
  // How many seconds after an edit the copy is begun.
  static constexpr double delay = 1;

  Recovery(Workspace& workspace, Files& files, Dialogs& dialogs, const Host& host);
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  // The copy stays, unless the work was saved or knowingly given up.
  ~Recovery();

  // With the time since the last call. Never waits.
  void update(double seconds);
  // Brings the copy up to date, and waits for it: the program is about to end.
  void flush();
  // How many seconds may pass before the next call.
  double longest_wait() const { return job_ ? infinity : countdown_; }
  bool up_to_date() const { return !job_ && countdown_ == infinity; }

  // Asks about each folder that was left behind. Returns whether there is any.
  bool offer();

 private:
  using Folders = std::vector<std::shared_ptr<RecoveryFolder>>;

  void offer(Folders folders);
  void write_copy(const Drawing& drawing, const Source* source, const FileRecord& file,
                  const Progress& progress);
  void start_copy();
  void finish_copy();
  void discard_copy();

  Workspace& space_;
  Files& files_;
  Dialogs& dialogs_;
  Wake wake_;
  std::filesystem::path folder_;

  bool has_offered_ = false;
  std::shared_ptr<RecoveryFolder> own_folder_;
  std::optional<Version> copied_;
  bool failed_ = false;
  double countdown_ = infinity;
  std::optional<Job<void>> job_;
};

}  // namespace linepick
