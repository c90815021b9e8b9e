// Crash recovery. Keeps a copy of unsaved work on disk, written in the background shortly after
// each edit, and offers to restore the copies that earlier runs have left behind.
#pragma once

#include <linepick/editor/files/opener.hpp>
#include <linepick/editor/files/session/recovery_folder.hpp>

namespace linepick {

class Recovery {
 public:
  // The seconds from an edit to the start of its copy.
  static constexpr double delay = 1;

  Recovery(const FileContext& context, Opener& opener);
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  // Deletes the copy only if the work has been saved, or the user chose to discard it.
  ~Recovery();

  // Starts or finishes a copy when one is due, and never waits. `seconds` is the time since the
  // last call.
  void update(double seconds);
  // Brings the copy up to date before it returns. Call this when the program is about to end.
  void flush();
  // Returns how many seconds may pass before the next `update`.
  double longest_wait() const { return job_ ? infinity : countdown_; }
  bool up_to_date() const { return !job_ && countdown_ == infinity; }

  // Asks whether to recover each copy that an earlier run left behind. Returns whether there is
  // any.
  bool offer();

 private:
  using Folders = std::vector<std::shared_ptr<RecoveryFolder>>;

  void offer(Folders folders);
  void write_copy(const Drawing& drawing, const Source* source, const FileRecord& file,
                  const Progress& progress);
  void start_copy();
  void finish_copy();
  void discard_copy();

  Workspace& workspace_;
  const CurrentFile& file_;
  const FileJobs& jobs_;
  Opener& opener_;
  Dialogs& dialogs_;
  Wake wake_;
  std::filesystem::path parent_folder_;  // of all recovery folders; if empty, nothing is kept

  bool has_offered_ = false;
  std::shared_ptr<RecoveryFolder> own_folder_;
  std::optional<Version> copied_version_;  // what the copy holds, or will once the job is done
  bool failed_ = false;                    // the last job could not write its copy
  // The seconds until the next copy starts, or infinity if none is needed.
  double countdown_ = infinity;
  std::optional<Job<void>> job_;
};

}  // namespace linepick
