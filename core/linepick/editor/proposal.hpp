// An edit that has been computed but not yet submitted, with the message to show for it. A
// command's form previews it while the user types, and the same value is submitted on Enter.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

struct Proposal {
  // What happens to the selection if the edit adds lines.
  enum class NewLines { join_the_selection, are_the_selection, are_left };

  Edit edit;
  std::string words{};
  NewLines new_lines = NewLines::join_the_selection;
  bool is_worrying = false;  // the result may not be what the user meant
  bool is_sketched = true;   // false if lines change only their order and direction
};

// Submits the edit as one undo step, shows its message and updates the selection. Returns whether
// the drawing changed.
bool carry_out(Workspace& space, Proposal proposal);

// The centre lines that an edit would add and remove. A line that moves is in both lists.
struct Sketch {
  std::vector<Segment> added;
  std::vector<Segment> removed;
};
Sketch sketch_of(const Drawing& drawing, const Edit& edit);

}  // namespace linepick
