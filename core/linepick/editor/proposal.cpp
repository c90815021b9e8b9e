#include <linepick/editor/proposal.hpp>

#include <numeric>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

bool carry_out(Workspace& space, Proposal proposal) {
  const SegmentId first_new = space.drawing().id_limit();
  // With nothing selected, a command applies to everything. Selecting its new lines would limit the
  // next command to those.
  if (proposal.new_lines == Proposal::NewLines::join_the_selection && space.selection.empty())
    proposal.new_lines = Proposal::NewLines::are_left;
  const bool changed = space.submit(std::move(proposal.edit));
  if (!changed && space.notice.is_refusal()) return false;
  space.notice.say(std::move(proposal.words));
  if (!changed || proposal.new_lines == Proposal::NewLines::are_left) return changed;

  std::vector<SegmentId> added(space.drawing().id_limit() - first_new);
  std::iota(added.begin(), added.end(), first_new);
  if (proposal.new_lines == Proposal::NewLines::are_the_selection) space.selection.clear();
  space.selection.add(std::move(added));
  return true;
}

Sketch sketch_of(const Drawing& drawing, const Edit& edit) {
  Sketch sketch;
  for (const auto& [id, now] : edit.segments) {
    const Segment* const was = drawing.contains(id) ? &drawing[id] : nullptr;
    if (!is_present(now)) {
      if (was != nullptr) sketch.removed.push_back(*was);
    } else if (was == nullptr || was->a != now.a || was->b != now.b) {
      if (was != nullptr) sketch.removed.push_back(*was);
      sketch.added.push_back(now);
    }
  }
  return sketch;
}

}  // namespace linepick
