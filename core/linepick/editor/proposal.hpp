// What a command would do, so that it can be shown first.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

struct Proposal {
  enum class NewLines { join_the_selection, are_the_selection, are_left };

  Edit edit;
  std::string words{};
  NewLines new_lines = NewLines::join_the_selection;
  bool is_worrying = false;  // it may not be all that was meant
  bool is_sketched = true;   // not if lines only change their order and direction
};

// As one undo step. Returns whether anything changed.
bool carry_out(Workspace& space, Proposal proposal);

// The centre lines that an edit would bring, and those that it would take away.
struct Sketch {
  std::vector<Segment> added;
  std::vector<Segment> removed;
};
Sketch sketch_of(const Drawing& drawing, const Edit& edit);

}  // namespace linepick
