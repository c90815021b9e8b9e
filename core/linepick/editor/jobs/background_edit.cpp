#include <linepick/editor/jobs/background_edit.hpp>

#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

void BackgroundEdit::start(std::string_view activity_label, Work work) {
  if (job_) return workspace_.notice.report_error(activity_label_ + " is still under way");
  activity_label_ = activity_label;
  version_at_start_ = workspace_.version();
  job_.emplace(std::move(work), wake_);
}

std::optional<Activity> BackgroundEdit::activity() const {
  if (!job_) return std::nullopt;
  return Activity{activity_label_, job_->fraction()};
}

void BackgroundEdit::cancel() {
  if (job_) job_->cancel();
}

void BackgroundEdit::poll() {
  if (job_ && version_at_start_ != workspace_.version()) cancel();
  if (job_ && job_->done()) finish();
  // A series that has been undone is kept for as long as Redo could return to it.
  if (!is_in_series() && workspace_.document().history().next_redo() == nullptr) series_.reset();
}

void BackgroundEdit::finish() {
  if (!job_) return;
  std::optional<ProposedEdit> proposal;
  try {
    proposal = job_->take();
    if (version_at_start_ != workspace_.version() || job_->is_cancelled()) throw Cancelled{};
  } catch (const Cancelled&) {
    proposal.reset();
    workspace_.notice.say(activity_label_ + " was called off");
  } catch (const std::exception& failure) {
    workspace_.notice.report_error(error_message_of(failure));
  }
  job_.reset();
  if (proposal) apply_in_series(std::move(*proposal));
}

bool BackgroundEdit::is_in_series() const {
  return series_ && series_->generation == workspace_.generation() &&
         std::ranges::count(series_->history_states, workspace_.document().history().state()) > 0;
}

void BackgroundEdit::apply_in_series(ProposedEdit proposal) {
  if (!is_in_series()) series_ = EditSeries{workspace_.drawing(), workspace_.generation()};
  workspace_.notice.clear();
  if (submit_proposal(workspace_, std::move(proposal)))
    series_->history_states.push_back(workspace_.document().history().state());
}

}  // namespace linepick
