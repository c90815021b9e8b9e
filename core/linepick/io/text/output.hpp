// Where a writer puts its text. It is handed on in blocks, so no file is ever whole in memory.
#pragma once

#include <functional>
#include <string>

#include <fmt/core.h>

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
    fmt::format_to(std::back_inserter(block_), format, std::forward<Values>(values)...);
    if (block_.size() >= block_size) flush();
  }

  // Says that `count` more segments, of `total`, have been written.
  void advance(std::size_t count, std::size_t total) {
    done_ += count;
    total_ = total;
  }

  void flush() {
    sink_(block_);
    block_.clear();
    report(progress_, done_, total_);
  }

 private:
  static constexpr std::size_t block_size = std::size_t{1} << 18;

  Sink sink_;
  Progress progress_;
  std::string block_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

}  // namespace linepick
