// The buffer that a file writer prints to. It passes the text to a sink in blocks, so a large file
// need not be held in memory, and it reports progress after each block.
#pragma once

#include <functional>
#include <string>

#include <fmt/format.h>

#include <linepick/model/progress.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {

class Output {
 public:
  using Sink = std::function<void(std::string_view)>;

  explicit Output(Sink sink, Progress progress = {})
      : sink_(std::move(sink)), progress_(std::move(progress)) {}

  // A double given to "{}" is printed with the fewest digits that read back exactly.
  template <class... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(fmt::appender(block_), format, std::forward<Values>(values)...);
    if (block_.size() >= block_size) flush();
  }

  // Records that `count` more segments, out of `total`, have been written.
  void advance(std::size_t count, std::size_t total) {
    done_ += count;
    total_ = total;
  }

  void flush() {
    sink_({block_.data(), block_.size()});
    block_.clear();
    report(progress_, done_, total_);
  }

 private:
  static constexpr std::size_t block_size = std::size_t{1} << 18;

  Sink sink_;
  Progress progress_;
  fmt::memory_buffer block_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

}  // namespace linepick
