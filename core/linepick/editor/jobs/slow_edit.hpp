// An edit that is worked out in the background, one at a time. It is one undo step once it is
// done, and any edit that is made meanwhile calls it off.
#pragma once

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/proposal.hpp>

namespace linepick {

class SlowEdit {
 public:
  using Work = std::function<Proposal(const Progress&)>;

  SlowEdit(Workspace& workspace, Wake wake) : space_(workspace), wake_(std::move(wake)) {}

  // `activity_label` is a word such as "Ordering". While another is under way, it is refused.
  void start(std::string_view activity_label, Work work);
  std::optional<Activity> activity() const;
  bool working() const { return job_.has_value(); }
  void cancel();
  // Makes the edit, if it is ready. The second waits for that.
  void poll();
  void finish();

  // If the last edits have all been made here, the drawing as it was before them. Or else null.
  const Drawing* before() const { return is_in_series() ? &series_->before : nullptr; }

 private:
  struct EditSeries {
    Drawing before;
    std::uint64_t generation;
    std::vector<std::uint64_t> states{};  // of the history, after each edit
  };

  bool is_in_series() const;
  void apply_in_series(Proposal proposal);

  Workspace& space_;
  Wake wake_;
  std::string activity_label_;
  Version started_at_;
  std::optional<EditSeries> series_;
  std::optional<Job<Proposal>> job_;
};

}  // namespace linepick
