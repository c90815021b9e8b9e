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
  using SubjectNow = std::function<std::optional<Subject>()>;

  BackgroundQuery(SubjectNow subject_now, Wake wake)
      : subject_now_(std::move(subject_now)), wake_(std::move(wake)) {}

  // `make_work` gives a Job's work. Never waits.
  template <class MakeWork>
  void update(MakeWork make_work) {
    const bool stale = is_stale();
    if (stale) answer_ = {};
    if (job_) {
      abandoned_ = abandoned_ || stale;
      if (abandoned_) job_->cancel();
      if (!job_->done()) return;
      if (!abandoned_) take_answer();
      job_.reset();
    }
    subject_ = subject_now_();
    if ((std::exchange(abandoned_, false) || stale) && subject_) job_.emplace(make_work(), wake_);
  }

  const std::optional<Result>& result() const { return answer().result; }
  // Why there is no result, if the work failed.
  const std::string& failure() const { return answer().failure; }
  bool working() const { return job_.has_value(); }
  double fraction() const { return job_ ? job_->fraction() : 0; }

 private:
  struct Answer {
    std::optional<Result> result{};
    std::string failure{};
  };

  bool is_stale() const { return subject_ != subject_now_(); }
  const Answer& answer() const { return is_stale() ? no_answer_ : answer_; }

  void take_answer() {
    try {
      answer_.result = job_->take();
    } catch (const std::exception& failure) {
      answer_.failure = cause_of(failure);
    }
  }

  SubjectNow subject_now_;
  Wake wake_;
  std::optional<Subject> subject_;  // of the job or the answer
  Answer answer_;
  const Answer no_answer_{};
  bool abandoned_ = false;
  std::optional<Job<Result>> job_;
};

}  // namespace linepick
