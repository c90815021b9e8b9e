#include <linepick/editor/shaping_proposals.hpp>

#include <fmt/core.h>

#include <linepick/editor/cautions.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

Proposal crop_of(const Workspace& space, std::span<const SegmentId> ids, const Region& region,
                 Keep keep) {
  const Drawing& drawing = space.drawing();
  Proposal proposal{crop_lines(drawing, ids, region, keep), "Cropped",
                    Proposal::NewLines::are_left};
  const Edit& edit = proposal.edit;
  const bool takes_all = edit.segments.size() == ids.size() &&
                         std::ranges::none_of(edit.segments, is_present, &SegmentChange::segment);
  proposal.is_worrying = edit.segments.empty() || takes_all;
  if (takes_all) proposal.words = "All of it is cut away";
  if (edit.segments.empty()) proposal.words = "None of it is cut away";
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    if (drawing.layer(layer).editable() ||
        drawing.layer_range(static_cast<LayerId>(layer)).size() == 0)
      continue;
    proposal.words += ". Hidden and locked layers are left as they are";
    break;
  }
  return proposal;
}

Proposal::NewLines joining_if_selected(const Workspace& space, SegmentId id) {
  return space.selection.contains(id) ? Proposal::NewLines::join_the_selection
                                      : Proposal::NewLines::are_left;
}

}  // namespace

ShapeMaker shapes_for(const Workspace& space) {
  return {space.pen.look(), space.properties().unit};
}

Proposal propose_shape(const Workspace& space, Chain shape, std::string name) {
  space.pen.check_can_draw();
  return {add_shape(space.drawing(), space.pen.layer_id(), std::move(shape), std::move(name)), "",
          Proposal::NewLines::are_the_selection};
}

Proposal propose_corner_cuts(const Workspace& space, std::span<const Corner> corners,
                             CornerCut cut) {
  if (cut.size <= 0) throw Error("the size must be more than 0");
  CutCorners done = cut_corners(space.drawing(), corners, cut);
  const std::size_t left = done.too_tight.size();
  if (left == corners.size())
    throw Error("the lines are too short for that, at the corner at " +
                format_point(done.too_tight.front()));
  std::string words = (cut.kind == CornerCut::Kind::fillet ? "Rounded " : "Chamfered ") +
                      format_count(corners.size() - left, "corner");
  if (left > 0)
    words += fmt::format(". There is no room in {}, the first at {}",
                         format_count(left, "more corner"), format_point(done.too_tight.front()));
  return {std::move(done.edit), std::move(words),
          joining_if_selected(space, corners.front().one.id), left > 0};
}

Proposal propose_doorway(const Workspace& space, const Doorway& doorway) {
  const Unit unit = space.properties().unit;
  return {cut_doorway(space.document(), doorway),
          fmt::format("Cut an opening of {}, {} from the corner",
                      format_length(doorway.gap.to - doorway.gap.from, unit, 6),
                      format_length(doorway.from_corner(), unit, 6)),
          joining_if_selected(space, doorway.wall)};
}

Proposal propose_crop(const Workspace& space, const Box& box, Keep keep) {
  if (std::min(box.size().x, box.size().y) <= 0)
    throw Error("the rectangle must have a width and a height");
  const Region region(box);
  if (space.selection.empty()) return crop_of(space, editable_ids(space.drawing()), region, keep);
  Proposal proposal = crop_of(space, space.selection.ids(), region, keep);
  proposal.new_lines = Proposal::NewLines::join_the_selection;
  proposal.words += note_if_only_some_are_selected(space);
  return proposal;
}

Proposal propose_crop_to_selection(const Workspace& space, Keep keep) {
  const Drawing& drawing = space.drawing();
  const IdSet boundary(whole_paths(drawing, space.selection.ids()));
  const Region region = region_within(drawing, boundary.ids());
  std::vector<SegmentId> others = editable_ids(drawing);
  std::erase_if(others, [&](SegmentId id) { return boundary.contains(id); });
  if (others.empty())
    throw Error("select only the closed path: it is the other lines that are cut");
  return crop_of(space, others, region, keep);
}

}  // namespace linepick
