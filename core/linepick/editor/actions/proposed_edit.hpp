// An edit that has been computed but not yet submitted, with the message to show for it. A
// command's form previews it while the user types, and the same value is submitted on Enter.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

struct ProposedEdit {
  // What happens to the selection if the edit adds lines.
  enum class NewLines { join_selection, replace_selection, stay_unselected };

  Edit edit;
  std::string message{};
  NewLines new_lines = NewLines::join_selection;
  bool needs_warning = false;      // the result may not be what the user meant
  bool has_preview = true;         // false if lines change only their order and direction
  bool ignores_selection = false;  // the edit would be the same whatever was selected
};

// Submits the edit as one undo step, shows its message and updates the selection. Returns whether
// the drawing changed.
bool submit_proposal(Workspace& workspace, ProposedEdit proposal);

// The centre lines that an edit would add and remove. A line that moves is in both lists.
struct EditPreview {
  std::vector<Segment> added;
  std::vector<Segment> removed;
};
EditPreview preview_edit(const Drawing& drawing, const Edit& edit);

}  // namespace linepick
