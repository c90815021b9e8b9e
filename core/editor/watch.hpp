// Keeps the answer to a slow question up to date, in the background.
#pragma once

#include <optional>
#include <utility>

#include <linepick/editor/job.hpp>

namespace linepick {

// `Subject` names what was asked about: when it changes, the answer is stale.
template <class Subject, class Result>
class Watch {
 public:
  explicit Watch(Wake wake) : wake_(std::move(wake)) {}

  // `make_work` gives a Job's work. With no subject there is no question. Never waits.
  template <class MakeWork>
  void update(const std::optional<Subject>& subject, MakeWork make_work) {
    const bool stale = subject_ != subject;
    if (stale) result_.reset();
    if (job_) {
      abandoned_ = abandoned_ || stale;
      if (abandoned_) job_->cancel();
      if (!job_->done()) return;
      if (!abandoned_) result_ = job_->take();
      job_.reset();
    }

    subject_ = subject;
    if ((std::exchange(abandoned_, false) || stale) && subject) job_.emplace(make_work(), wake_);
  }

  const std::optional<Result>& result() const { return result_; }
  bool working() const { return job_.has_value(); }
  double fraction() const { return job_ ? job_->fraction() : 0; }

 private:
  Wake wake_;
  std::optional<Subject> subject_;  // of the job or the result
  std::optional<Result> result_;
  bool abandoned_ = false;
  std::optional<Job<Result>> job_;
};

}  // namespace linepick
