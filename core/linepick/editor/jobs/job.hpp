// Work on another thread, which the window can watch and cancel.
#pragma once

#include <atomic>
#include <future>
#include <string_view>
#include <thread>

#include <linepick/model/progress.hpp>

namespace linepick {

// Wakes the window from any thread.
using Wake = std::function<void()>;

// What `take` throws for a job that was cancelled before it was done.
struct Cancelled {};

// What the status bar shows of a job.
struct Activity {
  std::string_view label;
  double fraction;
};

// The part of a job that does not depend on its result.
class JobControl {
 public:
  virtual ~JobControl() = default;

  double fraction() const { return fraction_; }
  void cancel() { cancelled_ = true; }
  bool is_cancelled() const { return cancelled_; }
  virtual bool done() const = 0;

 protected:
  Progress progress() {
    return [this](double fraction) {
      if (cancelled_) throw Cancelled{};
      fraction_ = fraction;
    };
  }

 private:
  std::atomic<double> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
};

template <class Result>
class Job final : public JobControl {
 public:
  // `work` must touch nothing that the caller may change.
  Job(std::function<Result(const Progress&)> work, const Wake& wake) {
    std::packaged_task<Result()> task(
        [work = std::move(work), report_progress = progress()] { return work(report_progress); });
    result_ = task.get_future();
    try {
      thread_ = std::jthread([task = std::move(task), wake]() mutable {
        task();
        if (wake) wake();
      });
    } catch (const std::system_error&) {
      // There was no room for the thread's stack.
      std::promise<Result> failed;
      failed.set_exception(std::make_exception_ptr(std::bad_alloc()));
      result_ = failed.get_future();
      if (wake) wake();
    }
  }

  ~Job() override { cancel(); }

  bool done() const override {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  // Waits for the result, and throws whatever the work threw.
  Result take() {
    // Or the worker might be the one to free that error, which the thread sanitizer calls a race.
    if (thread_.joinable()) thread_.join();
    return result_.get();
  }

 private:
  std::future<Result> result_;
  std::jthread thread_;  // last, so that it is joined before the rest goes
};

}  // namespace linepick
