#include <linepick/editor/jobs/slow_edit.hpp>

#include <linepick/editor/refusal.hpp>

namespace linepick {

void SlowEdit::start(std::string_view activity_label, Work work) {
  if (job_) return space_.notice.report_error(activity_label_ + " is still under way");
  activity_label_ = activity_label;
  started_at_ = space_.version();
  job_.emplace(std::move(work), wake_);
}

std::optional<Activity> SlowEdit::activity() const {
  if (!job_) return std::nullopt;
  return Activity{activity_label_, job_->fraction()};
}

void SlowEdit::cancel() {
  if (job_) job_->cancel();
}

void SlowEdit::poll() {
  if (job_ && started_at_ != space_.version()) cancel();
  if (job_ && job_->done()) finish();
  // A series that has been undone is kept for as long as Redo could return to it.
  if (!is_in_series() && space_.document().history().next_redo() == nullptr) series_.reset();
}

void SlowEdit::finish() {
  if (!job_) return;
  std::optional<Proposal> proposal;
  try {
    proposal = job_->take();
    if (started_at_ != space_.version() || job_->is_cancelled()) throw Cancelled{};
  } catch (const Cancelled&) {
    proposal.reset();
    space_.notice.say(activity_label_ + " was called off");
  } catch (const std::exception& failure) {
    space_.notice.report_error(cause_of(failure));
  }
  job_.reset();
  if (proposal) apply_in_series(std::move(*proposal));
}

bool SlowEdit::is_in_series() const {
  return series_ && series_->generation == space_.generation() &&
         std::ranges::count(series_->states, space_.document().history().state()) > 0;
}

void SlowEdit::apply_in_series(Proposal proposal) {
  if (!is_in_series()) series_ = EditSeries{space_.drawing(), space_.generation()};
  space_.notice.clear();
  if (carry_out(space_, std::move(proposal)))
    series_->states.push_back(space_.document().history().state());
}

}  // namespace linepick
