// Long jobs call this now and then with the fraction that is done. To cancel the job, throw.
#pragma once

#include <functional>

namespace linepick {

using Progress = std::function<void(double fraction)>;

namespace detail {

inline void report(const Progress& progress, std::size_t done, std::size_t total) {
  if (progress && total > 0) progress(static_cast<double>(done) / static_cast<double>(total));
}

// For one stage of a job: its 0..1 is the job's `from`..`to`.
inline Progress stage(const Progress& progress, double from, double to) {
  if (!progress) return {};
  return [=](double fraction) { progress(from + (to - from) * fraction); };
}

}  // namespace detail
}  // namespace linepick
