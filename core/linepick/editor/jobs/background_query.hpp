// Keeps the answer to a slow question up to date, in the background.
#pragma once

#include <optional>
#include <utility>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/refusal.hpp>

namespace linepick {

// `Subject` names what was asked about. An answer about anything else is never given out, so one
// that names lines cannot outlive them.
template <class Subject, class Result>
class BackgroundQuery {
 public:
  // With no subject there is no question.
  using CurrentSubject = std::function<std::optional<Subject>()>;

  BackgroundQuery(CurrentSubject current_subject, Wake wake)
      : current_subject_(std::move(current_subject)), wake_(std::move(wake)) {}

  // `make_work` gives a Job's work. Never waits.
  template <class MakeWork>
  void update(MakeWork make_work) {
    const bool stale = is_stale();
    if (stale) outcome_ = {};
    if (job_) {
      abandoned_ = abandoned_ || stale;
      if (abandoned_) job_->cancel();
      if (!job_->done()) return;
      if (!abandoned_) take_outcome();
      job_.reset();
    }
    subject_ = current_subject_();
    if ((std::exchange(abandoned_, false) || stale) && subject_) job_.emplace(make_work(), wake_);
  }

  const std::optional<Result>& result() const { return outcome().result; }
  // Why there is no result, if the work failed.
  const std::string& failure() const { return outcome().failure; }
  bool working() const { return job_.has_value(); }
  double fraction() const { return job_ ? job_->fraction() : 0; }

 private:
  struct Outcome {
    std::optional<Result> result{};
    std::string failure{};
  };

  bool is_stale() const { return subject_ != current_subject_(); }
  const Outcome& outcome() const { return is_stale() ? no_outcome_ : outcome_; }

  void take_outcome() {
    try {
      outcome_.result = job_->take();
    } catch (const std::exception& failure) {
      outcome_.failure = cause_of(failure);
    }
  }

  CurrentSubject current_subject_;
  Wake wake_;
  std::optional<Subject> subject_;  // of the job or the answer
  Outcome outcome_;
  const Outcome no_outcome_{};
  bool abandoned_ = false;
  std::optional<Job<Result>> job_;
};

}  // namespace linepick
