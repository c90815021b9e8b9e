// How ids are kept safely. Any edit may delete any line, so outside the `Workspace`, whatever names
// a line is held in one of these, or in a `BackgroundQuery`.
#pragma once

#include <utility>

#include <linepick/editor/workspace.hpp>

namespace linepick {

// A value that lasts as long as the drawing stays as it is. After that, it is `Value{}` again.
template <class Value>
class ResetOnEdit {
 public:
  explicit ResetOnEdit(const Workspace& workspace) : space_(workspace) {}

  Value& operator*() { return current(); }
  const Value& operator*() const { return current(); }

 private:
  Value& current() const {
    if (std::exchange(version_, space_.version()) != space_.version()) value_ = Value{};
    return value_;
  }

  const Workspace& space_;
  mutable Version version_;
  mutable Value value_{};
};

}  // namespace linepick
