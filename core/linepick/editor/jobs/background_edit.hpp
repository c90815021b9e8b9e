// Computes one edit at a time in the background, for commands that may take long. The result is
// applied as one undo step. Any other edit that is made meanwhile cancels it.
#pragma once

#include <linepick/editor/actions/proposed_edit.hpp>
#include <linepick/editor/jobs/job.hpp>

namespace linepick {

class BackgroundEdit {
 public:
  using Work = std::function<ProposedEdit(const Progress&)>;

  // `wake` is called from the job's thread when it ends, to make the window draw a frame and poll.
  BackgroundEdit(Workspace& workspace, Wake wake) : workspace_(workspace), wake_(std::move(wake)) {}

  // `activity_label` is for the status bar, such as "Ordering". If an edit is already under way,
  // this is refused with a notice.
  void start(std::string_view activity_label, Work work);
  std::optional<Activity> activity() const;
  bool working() const { return job_.has_value(); }
  void cancel();
  // Applies the edit if it is ready. Call this once a frame.
  void poll();
  // Waits for the edit, and applies it.
  void finish();

  // If the latest edits were all made by this class, returns the drawing as it was before them, so
  // that the Plot view can show how much plotting time and travel they saved. Otherwise it returns
  // null.
  const Drawing* before() const { return is_in_series() ? &series_->before : nullptr; }

 private:
  // Background edits that follow each other with no other edit between them. Each is identified by
  // the undo history's state and not by a `Version`, since Undo and Redo return to the same states.
  struct EditSeries {
    Drawing before;
    std::uint64_t generation;                     // the workspace's, which identifies the document
    std::vector<std::uint64_t> history_states{};  // after each of the edits
  };

  bool is_in_series() const;
  void apply_in_series(ProposedEdit proposal);

  Workspace& workspace_;
  Wake wake_;
  std::string activity_label_;
  Version version_at_start_;  // the job is cancelled if the drawing changes from this
  std::optional<EditSeries> series_;
  std::optional<Job<ProposedEdit>> job_;
};

}  // namespace linepick
