#include <linepick/editor/tools/cutting/cut_tools.hpp>

#include <linepick/edit/paths/cutting.hpp>
#include <linepick/editor/tools/shared/snapping.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/query/picking/true_lines.hpp>

namespace linepick {

SegmentId CutTool::line_at(const Pointer& pointer) const {
  const auto hit = space().pick(place_of(pointer));
  return hit ? hit->id : no_segment;
}

void CutTool::click(const Pointer& pointer) {
  if (const SegmentId id = line_at(pointer); id != no_segment) cut(id, pointer);
}

Snap SplitTool::place_on(SegmentId id, const Pointer& pointer) const {
  const Drawing& drawing = space().drawing();
  const CurveSpan span = span_of(drawing, id);
  const Point nearest = span.nearest(place_of(pointer)).point;
  const auto snap = snap_point(space(), nearest, pointer.modifiers).snap;
  const bool on_it = snap && distance_to_line(drawing, id, snap->point) <= 16 * rounding_of(span);
  return on_it ? *snap : Snap{nearest, SnapKind::line};
}

void SplitTool::move(const Pointer& pointer) {
  const SegmentId id = line_at(pointer);
  space().feedback.set_snap({});
  if (id == no_segment) return space().feedback.set_hover({});
  space().feedback.set_hover(segments_of_line(space().drawing(), id));
  space().feedback.set_snap(place_on(id, pointer));
}

void SplitTool::cut(SegmentId id, const Pointer& pointer) {
  if (space().submit(split_at(space().drawing(), id, place_on(id, pointer).point)))
    space().notice.say("Split");
}

std::string SplitTool::hint() const {
  return "Click a line to split it there. Ctrl suspends snapping.";
}

void TrimTool::move(const Pointer& pointer) {
  const SegmentId id = line_at(pointer);
  auto sections =
      id == no_segment ? std::nullopt : offcut_at(space().document(), id, place_of(pointer));
  space().feedback.set_to_be_cut(sections ? std::move(sections->dropped) : Chain{});
}

void TrimTool::cut(SegmentId id, const Pointer& pointer) {
  auto sections = offcut_at(space().document(), id, place_of(pointer));
  if (!sections) {
    space().notice.say(
        "Nothing crosses that line. To remove all of it, select it and press Delete.");
    return;
  }
  PathEdit edit(space().drawing(), "Trim");
  edit.replace(sections->path, std::move(sections->kept));
  space().submit(std::move(edit).finish());
}

std::string TrimTool::hint() const {
  return "Click the part of a line to cut away: it goes as far as the nearest crossings.";
}

}  // namespace linepick
