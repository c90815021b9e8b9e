// The undo and redo stack. When its edits exceed a budget of memory the oldest are dropped, but the
// latest is kept whatever its size.
#pragma once

#include <deque>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

class History {
 public:
  static constexpr std::size_t default_budget = std::size_t{256} << 20;

  explicit History(std::size_t budget = default_budget) : budget_(budget) {}

  // Adds an edit that has been applied, and so holds the old values. The redo steps are discarded.
  void push(Edit edit);
  // Merges a further edit of the same segments into the latest step. That step already holds the
  // values to go back to, so only the state number changes.
  void extend() { steps_[done_ - 1].state = ++last_state_; }

  // These return null if there is nothing to undo or redo.
  const Edit* next_undo() const { return done_ > 0 ? &steps_[done_ - 1].edit : nullptr; }
  const Edit* next_redo() const { return done_ < steps_.size() ? &steps_[done_].edit : nullptr; }

  // These move one step and return the edit that the caller must apply. They may be called only if
  // there is a step to undo, or to redo.
  Edit& step_back() { return steps_[--done_].edit; }
  Edit& step_forward() { return steps_[done_++].edit; }

  // Returns a number that identifies the drawing's present state. Undo and redo restore it, so
  // comparing it with the number at the last save tells whether there are unsaved changes.
  std::uint64_t state() const { return done_ > 0 ? steps_[done_ - 1].state : oldest_state_; }

 private:
  struct Step {
    Edit edit;
    std::size_t bytes;
    std::uint64_t state;  // the state after the edit
  };

  std::deque<Step> steps_;
  std::size_t done_ = 0;  // the steps before this index are applied; the rest are undone
  std::size_t bytes_ = 0;
  std::size_t budget_;
  std::uint64_t oldest_state_ = 0;  // the state once every step has been undone
  std::uint64_t last_state_ = 0;    // the highest state number given out so far
};

}  // namespace linepick
