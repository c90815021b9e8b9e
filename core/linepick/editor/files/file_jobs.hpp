// Runs the editor's opening, saving and exporting in the background, one job at a time.
//
// A request that comes during a job waits for it. Only the latest request waits, and it is dropped
// if the job fails, is cancelled, or ends by asking the user something.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <linepick/editor/dialogs.hpp>
#include <linepick/editor/files/loading_preview.hpp>
#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

struct FileJob {
  std::string label;          // for the status bar
  std::string failure_title;  // for the dialog that says why it failed
  // This runs on another thread, and returns what is then to be done on the editor's thread.
  std::function<Action(const Progress&)> work;
  bool is_opening = false;  // it will replace the document
  std::shared_ptr<const LoadingPreviews> previews{};
};

class FileJobs {
 public:
  FileJobs(Notice& notice, Dialogs& dialogs, const Wake& wake)
      : notice_(notice), dialogs_(dialogs), wake_(wake) {}

  // Runs the action now, or else once the running job is done.
  void when_idle(const Action& action);
  // Call this only from an action that `when_idle` runs.
  void start(FileJob job);

  // Applies the result of a job that has finished. It never waits.
  void poll();
  // Waits for the running job, if there is one, and applies its result.
  void finish();
  void cancel();
  // Stops a job that is opening a file, and discards its result.
  void abandon_opening();
  // Tells the window to close. No request is carried out after this.
  void quit() { quitting_ = true; }

  std::optional<Activity> activity() const;
  bool opening() const { return running_ && running_->is_opening; }
  bool quitting() const { return quitting_; }
  // The preview of the file that is being opened, as of the last `poll`. Null if there is none.
  std::shared_ptr<const LoadingPreview> loading_preview() const {
    return running_ ? running_->preview : nullptr;
  }

 private:
  struct RunningJob : FileJob {
    std::unique_ptr<Job<Action>> thread{};
    std::shared_ptr<const LoadingPreview> preview{};
  };

  // If the job failed or was cancelled, this tells the user and returns nothing.
  Action take_result(const RunningJob& job);

  Notice& notice_;
  Dialogs& dialogs_;
  const Wake& wake_;
  bool quitting_ = false;
  Action waiting_;
  std::optional<RunningJob> running_;
};

}  // namespace linepick
