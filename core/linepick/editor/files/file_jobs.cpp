#include <linepick/editor/files/file_jobs.hpp>

#include <utility>

#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

void FileJobs::when_idle(const Action& action) {
  if (running_ || quitting_) {
    waiting_ = action;
  } else {
    action();
  }
}

void FileJobs::start(FileJob job) {
  auto thread = std::make_unique<Job<Action>>(std::exchange(job.work, nullptr), wake_);
  running_ = RunningJob{std::move(job), std::move(thread)};
}

void FileJobs::poll() {
  if (!running_) return;
  if (running_->previews) running_->preview = running_->previews->latest();
  if (running_->thread->done()) finish();
}

void FileJobs::finish() {
  if (!running_) return;
  const Action waiting = std::exchange(waiting_, {});
  const Action apply_result = take_result(*std::exchange(running_, std::nullopt));
  if (!apply_result) return;
  apply_result();
  // Applying the result may have started another job.
  if (waiting && !dialogs_.any()) when_idle(waiting);
}

Action FileJobs::take_result(const RunningJob& job) {
  try {
    return job.thread->take();
  } catch (const Cancelled&) {
    notice_.say("Cancelled");
  } catch (const std::exception& error) {
    dialogs_.tell(job.failure_title, error_message_of(error));
  }
  return {};
}

void FileJobs::cancel() {
  if (running_) running_->thread->cancel();
}

void FileJobs::abandon_opening() {
  if (opening()) running_.reset();
}

std::optional<Activity> FileJobs::activity() const {
  if (!running_) return std::nullopt;
  return Activity{running_->label, running_->thread->fraction()};
}

}  // namespace linepick
