#include <linepick/editor/actions/proposed_edit.hpp>

#include <numeric>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

bool submit_proposal(Workspace& workspace, ProposedEdit proposal) {
  const SegmentId first_new = workspace.drawing().id_limit();
  const ObjectId first_new_object = object_id_limit(workspace.drawing());
  // With nothing selected, a command applies to everything. Selecting its new lines would limit the
  // next command to those.
  if (proposal.new_lines == ProposedEdit::NewLines::join_selection && workspace.selection.empty())
    proposal.new_lines = ProposedEdit::NewLines::stay_unselected;
  const bool changed = workspace.submit(std::move(proposal.edit));
  if (!changed && workspace.notice.is_error()) return false;
  workspace.notice.say(std::move(proposal.message));
  if (!changed || proposal.new_lines == ProposedEdit::NewLines::stay_unselected) return changed;

  std::vector<SegmentId> added(workspace.drawing().id_limit() - first_new);
  std::iota(added.begin(), added.end(), first_new);
  // An old shape's new boundary is selected only if all of the shape was, which the workspace sees
  // to.
  std::erase_if(added, [&](SegmentId id) {
    const Membership membership = membership_of(workspace.drawing(), id);
    return membership.is_boundary && membership.object < first_new_object;
  });
  if (proposal.new_lines == ProposedEdit::NewLines::replace_selection) workspace.selection.clear();
  workspace.selection.add(std::move(added));
  return true;
}

EditPreview preview_edit(const Drawing& drawing, const Edit& edit) {
  EditPreview edit_preview;
  for (const auto& [id, now] : edit.segments) {
    const Segment* const was = drawing.contains(id) ? &drawing[id] : nullptr;
    if (!is_present(now)) {
      if (was != nullptr) edit_preview.removed.push_back(*was);
    } else if (was == nullptr || was->a != now.a || was->b != now.b) {
      if (was != nullptr) edit_preview.removed.push_back(*was);
      edit_preview.added.push_back(now);
    }
  }
  return edit_preview;
}

}  // namespace linepick
