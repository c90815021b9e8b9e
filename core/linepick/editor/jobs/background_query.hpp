// Keeps the result of a slow computation up to date, by running it again in the background whenever
// its input changes.
#pragma once

#include <optional>
#include <utility>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

// `Subject` is a cheap, comparable value that identifies the input, such as the drawing's version.
// A result is given out only while the current subject is the one that it was computed for, so
// segment ids in it are always valid. At most one job runs at a time: a stale one is cancelled, and
// the next starts once it has stopped.
template <class Subject, class Result>
class BackgroundQuery {
 public:
  // Returns the current subject, or nothing if no result is wanted at present.
  using CurrentSubject = std::function<std::optional<Subject>()>;

  BackgroundQuery(CurrentSubject current_subject, Wake wake)
      : current_subject_(std::move(current_subject)), wake_(std::move(wake)) {}

  // Collects a finished job's result, and starts a job if one is needed. It never waits.
  // `make_work` is called on this thread when a job starts, and returns the function to run.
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
  // Returns the message of the exception that the work threw, or an empty string.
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
      outcome_.failure = error_message_of(failure);
    }
  }

  CurrentSubject current_subject_;
  Wake wake_;
  std::optional<Subject> subject_;  // what the running job or the outcome is for
  Outcome outcome_;
  const Outcome no_outcome_{};
  // Whether the running job's subject has changed, even if it has since changed back.
  bool abandoned_ = false;
  std::optional<Job<Result>> job_;
};

}  // namespace linepick
