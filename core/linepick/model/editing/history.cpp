#include <linepick/model/editing/history.hpp>

namespace linepick {

void History::push(Edit edit) {
  for (; steps_.size() > done_; steps_.pop_back()) bytes_ -= steps_.back().bytes;

  const std::size_t bytes = edit.bytes();
  bytes_ += bytes;
  steps_.push_back({std::move(edit), bytes, ++last_state_});

  for (; bytes_ > budget_ && steps_.size() > 1; steps_.pop_front()) {
    bytes_ -= steps_.front().bytes;
    oldest_state_ = steps_.front().state;
  }
  done_ = steps_.size();
}

}  // namespace linepick
