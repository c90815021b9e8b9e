#include <linepick/editor/tools/cutting/cut_tools.hpp>

#include <linepick/edit/paths/cutting.hpp>
#include <linepick/editor/tools/shared/snapping.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/query/picking/true_lines.hpp>

namespace linepick {

SegmentId CutTool::line_at(const Pointer& pointer) const {
  const auto hit = workspace().pick(place_of(pointer));
  return hit ? hit->id : no_segment;
}

void CutTool::click(const Pointer& pointer) {
  if (const SegmentId id = line_at(pointer); id != no_segment) cut(id, pointer);
}

Snap SplitTool::place_on(SegmentId id, const Pointer& pointer) const {
  const Drawing& drawing = workspace().drawing();
  const CurveSpan span = span_of(drawing, id);
  const Point nearest = span.nearest(place_of(pointer)).point;
  const auto snap = snap_point(workspace(), nearest, pointer.modifiers).snap;
  // A snap to a crossing carries the rounding of both lines, so a wide multiple is allowed.
  const bool is_on_the_line =
      snap && distance_to_line(drawing, id, snap->point) <= 16 * rounding_error_of(span);
  return is_on_the_line ? *snap : Snap{nearest, SnapKind::line};
}

void SplitTool::move(const Pointer& pointer) {
  const SegmentId id = line_at(pointer);
  workspace().feedback.set_snap({});
  if (id == no_segment) return workspace().feedback.set_hover({});
  workspace().feedback.set_hover(segments_of_line(workspace().drawing(), id));
  workspace().feedback.set_snap(place_on(id, pointer));
}

void SplitTool::cut(SegmentId id, const Pointer& pointer) {
  if (workspace().submit(split_at(workspace().drawing(), id, place_on(id, pointer).point)))
    workspace().notice.say("Split");
}

std::string SplitTool::hint() const {
  return "Click a line to split it there. Ctrl suspends snapping.";
}

void TrimTool::move(const Pointer& pointer) {
  const SegmentId id = line_at(pointer);
  auto sections = id == no_segment
                      ? std::nullopt
                      : find_trim_sections(workspace().document(), id, place_of(pointer));
  workspace().feedback.set_to_be_cut(sections ? std::move(sections->dropped) : Chain{});
}

void TrimTool::cut(SegmentId id, const Pointer& pointer) {
  auto sections = find_trim_sections(workspace().document(), id, place_of(pointer));
  if (!sections) {
    workspace().notice.say(
        "Nothing crosses that line. To remove all of it, select it and press Delete.");
    return;
  }
  PathEdit edit(workspace().drawing(), "Trim");
  edit.replace(sections->path, std::move(sections->kept));
  workspace().submit(std::move(edit).finish());
}

std::string TrimTool::hint() const {
  return "Click the part of a line to cut away: it goes as far as the nearest crossings.";
}

}  // namespace linepick
