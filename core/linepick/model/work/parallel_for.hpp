// Runs a long loop on several threads. The range is cut into slices of a fixed size, which the
// threads claim from an atomic counter. Results are gathered in the order of the slices, so the
// answer is the same on any number of cores. A short loop runs on the calling thread alone.
#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {

// Each thread calls `make_worker()` once to get a worker, which may hold scratch state of its own,
// and then calls `worker(first, end)` for each slice that it claims. Only the calling thread calls
// `progress`. An exception in any thread stops the others after their current slices, and is
// rethrown here.
template <class MakeWorker>
void parallel_for(std::size_t count, std::size_t slice, const Progress& progress,
                  const MakeWorker& make_worker) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const Progress& own_progress) {
    try {
      auto worker = make_worker();
      for (std::size_t first = 0; (first = next.fetch_add(slice)) < count;) {
        report(own_progress, first, count);
        worker(first, std::min(first + slice, count));
      }
    } catch (...) {
      next = count;
      throw;
    }
  };

  constexpr std::size_t min_slices_per_thread = 8;
  const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(),
                                                    count / slice / min_slices_per_thread);
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < threads) helpers.push_back(std::async(work, Progress()));
  work(progress);
  for (std::future<void>& helper : helpers) helper.get();
}

// Like `parallel_for`, but calls `worker(index, found)` for each index. Returns all the items that
// the workers append to `found`, in the order of the indices.
template <class Item, class MakeWorker>
std::vector<Item> parallel_collect(std::size_t count, const Progress& progress,
                                   const MakeWorker& make_worker) {
  constexpr std::size_t slice = 512;
  std::vector<std::vector<Item>> lists(count / slice + 1);
  parallel_for(count, slice, progress, [&] {
    return [&lists, worker = make_worker(), found = std::vector<Item>()](std::size_t first,
                                                                         std::size_t end) mutable {
      found.clear();
      for (std::size_t index = first; index < end; ++index) worker(index, found);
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

// Prefetches the segment that a loop over `ids` will soon reach. This helps when the ids are in
// spatial order, and so scattered in memory. It must be inlined, because GCC removes a call to a
// function that only prefetches.
[[gnu::always_inline]] inline void prefetch_ahead(const Drawing& drawing,
                                                  std::span<const SegmentId> ids,
                                                  std::size_t index) {
  __builtin_prefetch(&drawing[ids[std::min(index + 32, ids.size() - 1)]]);
}

}  // namespace linepick
