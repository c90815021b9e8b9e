// The edits that can be undone and redone. The oldest are forgotten past a budget of bytes, but the
// latest is kept whatever its size.
#pragma once

#include <deque>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

class History {
 public:
  static constexpr std::size_t default_budget = std::size_t{256} << 20;

  explicit History(std::size_t budget = default_budget) : budget_(budget) {}

  // Takes an edit that has been applied, and so holds the old values.
  void push(Edit edit);
  // The latest step now covers one more edit of the same segments.
  void extend() { steps_[done_ - 1].state = ++last_state_; }

  // Null when there is none.
  const Edit* next_undo() const { return done_ > 0 ? &steps_[done_ - 1].edit : nullptr; }
  const Edit* next_redo() const { return done_ < steps_.size() ? &steps_[done_].edit : nullptr; }

  // The edit to apply. There must be one.
  Edit& step_back() { return steps_[--done_].edit; }
  Edit& step_forward() { return steps_[done_++].edit; }

  // Names the present state of the drawing: undo and redo come back to the same number.
  std::uint64_t state() const { return done_ > 0 ? steps_[done_ - 1].state : oldest_state_; }

 private:
  struct Step {
    Edit edit;
    std::size_t bytes;
    std::uint64_t state;  // after it
  };

  std::deque<Step> steps_;
  std::size_t done_ = 0;
  std::size_t bytes_ = 0;
  std::size_t budget_;
  std::uint64_t oldest_state_ = 0;
  std::uint64_t last_state_ = 0;
};

}  // namespace linepick
