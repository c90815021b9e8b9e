// Runs a function on a thread of its own. The window can watch its progress and cancel it.
//
// Cancellation is cooperative: the work's next call of its Progress throws Cancelled. Destroying a
// job cancels it and waits for the thread.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <new>
#include <string_view>
#include <system_error>
#include <thread>

#include <linepick/model/progress.hpp>

namespace linepick {

// Wakes the window's event loop. It may be called from any thread.
using Wake = std::function<void()>;

// `take` throws this if the job was cancelled before it finished.
struct Cancelled {};

// What the status bar shows about a job.
struct Activity {
  std::string_view label;
  double fraction;
};

template <class Result>
class Job {
 public:
  // `work` must not touch anything that the caller may change. `wake` is called when it ends.
  Job(std::function<Result(const Progress&)> work, const Wake& wake) {
    std::packaged_task<Result()> task([this, work = std::move(work)] {
      return work([this](double fraction) { on_progress(fraction); });
    });
    result_ = task.get_future();
    try {
      thread_ = std::jthread([task = std::move(task), wake]() mutable {
        task();
        if (wake) wake();
      });
    } catch (const std::system_error&) {
      // There was no room for the thread's stack, which is reported as a lack of memory.
      std::promise<Result> failed;
      failed.set_exception(std::make_exception_ptr(std::bad_alloc()));
      result_ = failed.get_future();
      if (wake) wake();
    }
  }

  ~Job() { cancel(); }

  double fraction() const { return fraction_; }
  void cancel() { cancelled_ = true; }
  bool is_cancelled() const { return cancelled_; }
  bool done() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  // Waits for the result, and throws whatever the work threw.
  Result take() {
    // Without the join, the worker might be the one to free the exception, which the thread
    // sanitizer reports as a race.
    if (thread_.joinable()) thread_.join();
    return result_.get();
  }

 private:
  void on_progress(double fraction) {
    if (cancelled_) throw Cancelled{};
    fraction_ = fraction;
  }

  std::atomic<double> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::future<Result> result_;
  std::jthread thread_;  // last, so that it is joined before the other members are destroyed
};

}  // namespace linepick
