// Spreads a long loop over the processor's cores. The slices are of a fixed size and their results
// come in order, so the answer is the same on any number of cores.
#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {

// Each thread calls `hire` once, for a worker that may keep notes of its own. That is then called
// with the first place of a slice and the one past its last. Only this thread calls `progress`.
template <class Hire>
void parallel_for(std::size_t count, std::size_t slice, const Progress& progress,
                  const Hire& hire) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const Progress& own_progress) {
    try {
      auto worker = hire();
      for (std::size_t first = 0; (first = next.fetch_add(slice)) < count;) {
        report(own_progress, first, count);
        worker(first, std::min(first + slice, count));
      }
    } catch (...) {
      next = count;
      throw;
    }
  };

  constexpr std::size_t least_slices_each = 8;
  const std::size_t threads =
      std::min<std::size_t>(std::thread::hardware_concurrency(), count / slice / least_slices_each);
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < threads) helpers.push_back(std::async(work, Progress()));
  work(progress);
  for (std::future<void>& helper : helpers) helper.get();
}

// The same, for a worker that is called with each place and adds what it finds to a list.
template <class Item, class Hire>
std::vector<Item> parallel_collect(std::size_t count, const Progress& progress, const Hire& hire) {
  constexpr std::size_t slice = 512;
  std::vector<std::vector<Item>> lists(count / slice + 1);
  parallel_for(count, slice, progress, [&] {
    return [&lists, worker = hire(), found = std::vector<Item>()](std::size_t first,
                                                                  std::size_t end) mutable {
      found.clear();
      for (std::size_t place = first; place < end; ++place) worker(place, found);
      lists[first / slice] = found;
    };
  });
  std::size_t total = 0;
  for (const std::vector<Item>& list : lists) total += list.size();
  std::vector<Item> all;
  all.reserve(total);
  for (const std::vector<Item>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

// In spatial order, each line lies far from the last in memory. GCC drops a call that only
// prefetches.
[[gnu::always_inline]] inline void fetch_ahead(const Drawing& drawing,
                                               std::span<const SegmentId> ids, std::size_t place) {
  __builtin_prefetch(&drawing[ids[std::min(place + 32, ids.size() - 1)]]);
}

}  // namespace linepick
