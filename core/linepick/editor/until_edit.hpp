// Keeps ids from outliving their lines. Any edit may delete any line, so outside the `Workspace`,
// state that refers to a line is held in a `ResetOnEdit` or a `BackgroundQuery`.
#pragma once

#include <utility>

#include <linepick/editor/workspace.hpp>

namespace linepick {

// Holds a value until the drawing changes, and then resets it to `Value{}`. The check is made on
// each access, so nothing has to notify it.
template <class Value>
class ResetOnEdit {
 public:
  explicit ResetOnEdit(const Workspace& workspace) : workspace_(workspace) {}

  Value& operator*() { return current(); }
  const Value& operator*() const { return current(); }

 private:
  Value& current() const {
    if (std::exchange(version_, workspace_.version()) != workspace_.version()) value_ = Value{};
    return value_;
  }

  const Workspace& workspace_;
  mutable Version version_;
  mutable Value value_{};
};

}  // namespace linepick
