// Helps a long job to report its progress.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>

#include <linepick/model/progress.hpp>

namespace linepick {

inline void report(const Progress& progress, std::size_t done, std::size_t total) {
  if (progress && total > 0) progress(static_cast<double>(done) / static_cast<double>(total));
}

// Counts the items of a long loop, and reports progress about once every thousand items.
class ProgressCounter {
 public:
  ProgressCounter(Progress progress, std::size_t total)
      : progress_(std::move(progress)), total_(total) {}

  void add(std::size_t count = 1) {
    constexpr std::size_t between_reports = 1024;
    if ((done_ + count) / between_reports != done_ / between_reports)
      report(progress_, std::min(done_, total_), total_);
    done_ += count;
  }

 private:
  Progress progress_;
  std::size_t total_;
  std::size_t done_ = 0;
};

// Returns the callback for one stage of a job. It maps the stage's 0..1 to the job's `from`..`to`.
inline Progress stage(const Progress& progress, double from, double to) {
  if (!progress) return {};
  return [=](double fraction) { progress(from + (to - from) * fraction); };
}

// Returns a callback whose reported fraction never decreases, for a job that may have to restart.
inline Progress monotonic_progress(const Progress& progress) {
  if (!progress) return {};
  return [progress, reached = std::make_shared<double>()](double fraction) {
    progress(*reached = std::max(*reached, fraction));
  };
}

}  // namespace linepick
