// Work on another thread, which the window can watch and cancel.
#pragma once

#include <atomic>
#include <future>
#include <string>
#include <thread>

#include <linepick/model/progress.hpp>

namespace linepick {

// Wakes the window from any thread.
using Wake = std::function<void()>;

// What `take` throws for a job that was cancelled before it was done.
struct Cancelled {};

// Why work failed, in words to show.
inline std::string cause_of(const std::exception& failure) {
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
  return out_of_memory ? "there is not enough memory" : failure.what();
}

template <class Result>
class Job {
 public:
  // `work` is given a Progress, and must touch nothing that the caller may change.
  template <class Work>
  Job(Work work, const Wake& wake) {
    std::packaged_task<Result()> task([this, work = std::move(work)] {
      return work([this](double fraction) {
        if (cancelled_) throw Cancelled{};
        fraction_ = fraction;
      });
    });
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

  ~Job() { cancel(); }

  double fraction() const { return fraction_; }
  void cancel() { cancelled_ = true; }
  bool done() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  // Waits for the result, and throws whatever the work threw.
  Result take() { return result_.get(); }

 private:
  std::atomic<double> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::future<Result> result_;
  std::jthread thread_;  // last, so that it is joined before the rest goes
};

}  // namespace linepick
