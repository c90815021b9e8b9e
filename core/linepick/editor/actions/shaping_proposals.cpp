#include <linepick/editor/actions/shaping_proposals.hpp>

#include <fmt/core.h>

#include <linepick/editor/actions/selection_notes.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

ProposedEdit crop_of(const Workspace& workspace, std::span<const SegmentId> ids,
                     const ClosedArea& area, Keep keep) {
  const Drawing& drawing = workspace.drawing();
  ProposedEdit proposal{crop_lines(drawing, ids, area, keep), "Cropped",
                        ProposedEdit::NewLines::stay_unselected};
  const Edit& edit = proposal.edit;
  const bool removes_all = edit.segments.size() == ids.size() &&
                           std::ranges::none_of(edit.segments, is_present, &SegmentChange::segment);
  proposal.needs_warning = edit.empty() || removes_all;
  if (removes_all) proposal.message = "All of it is cut away";
  if (edit.empty()) proposal.message = "None of it is cut away";
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    if (drawing.layer(layer).editable() ||
        drawing.layer_range(static_cast<LayerId>(layer)).size() == 0)
      continue;
    proposal.message += ". Hidden and locked layers are left as they are";
    break;
  }
  return proposal;
}

ProposedEdit::NewLines joining_if_selected(const Workspace& workspace, SegmentId id) {
  return workspace.selection.contains(id) ? ProposedEdit::NewLines::join_selection
                                          : ProposedEdit::NewLines::stay_unselected;
}

}  // namespace

ShapeMaker shape_maker_for(const Workspace& workspace) {
  return {workspace.pen.full_style(), workspace.properties().unit};
}

ProposedEdit propose_shape(const Workspace& workspace, Chain shape, std::string name) {
  workspace.pen.check_can_draw();
  return {
      add_shape(workspace.drawing(), workspace.pen.layer_id(), std::move(shape), std::move(name)),
      "", ProposedEdit::NewLines::replace_selection};
}

ProposedEdit propose_corner_cuts(const Workspace& workspace, std::span<const LineCorner> corners,
                                 CornerCut cut) {
  if (cut.size <= 0) throw Error("the size must be more than 0");
  CornerCutResult done = cut_corners(workspace.drawing(), corners, cut);
  const std::size_t uncut = done.too_tight.size();
  if (uncut == corners.size())
    throw Error("the lines are too short for that, at the corner at " +
                format_point(done.too_tight.front()));
  std::string message = (cut.kind == CornerCut::Kind::fillet ? "Rounded " : "Chamfered ") +
                        format_count(corners.size() - uncut, "corner");
  if (uncut > 0)
    message +=
        fmt::format(". There is no room in {}, the first at {}", format_count(uncut, "more corner"),
                    format_point(done.too_tight.front()));
  return {std::move(done.edit), std::move(message),
          joining_if_selected(workspace, corners.front().one.id), /*needs_warning=*/uncut > 0};
}

ProposedEdit propose_doorway(const Workspace& workspace, const Doorway& doorway) {
  const Unit unit = workspace.properties().unit;
  return {cut_doorway(workspace.document(), doorway),
          fmt::format("Cut an opening of {}, {} from the corner",
                      format_length(doorway.gap.to - doorway.gap.from, unit, 6),
                      format_length(doorway.from_corner(), unit, 6)),
          joining_if_selected(workspace, doorway.wall)};
}

ProposedEdit propose_crop(const Workspace& workspace, const Box& box, Keep keep) {
  if (std::min(box.size().x, box.size().y) <= 0)
    throw Error("the rectangle must have a width and a height");
  const ClosedArea area(box);
  if (workspace.selection.empty())
    return crop_of(workspace, editable_segments(workspace.drawing()), area, keep);
  ProposedEdit proposal = crop_of(workspace, workspace.selection.ids(), area, keep);
  proposal.new_lines = ProposedEdit::NewLines::join_selection;
  proposal.message += note_if_only_some_are_selected(workspace);
  return proposal;
}

ProposedEdit propose_crop_to_selection(const Workspace& workspace, Keep keep) {
  const Drawing& drawing = workspace.drawing();
  const IdSet boundary(whole_paths(drawing, workspace.selection.line_ids()));
  const ClosedArea area = enclosed_area(drawing, boundary.ids());
  std::vector<SegmentId> others = editable_segments(drawing);
  // The fill of the path that is cropped to stays too.
  std::vector<bool> is_selected(object_id_limit(drawing));
  for (const SegmentId id : boundary.ids()) is_selected[membership_of(drawing, id).object] = true;
  std::erase_if(others, [&](SegmentId id) {
    return boundary.contains(id) ||
           (is_boundary(drawing, id) && is_selected[membership_of(drawing, id).object]);
  });
  if (others.empty())
    throw Error("select only the closed path: it is the other lines that are cut");
  return crop_of(workspace, others, area, keep);
}

}  // namespace linepick
