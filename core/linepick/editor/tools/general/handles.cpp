#include <linepick/editor/tools/general/handles.hpp>

#include <set>

namespace linepick {
namespace {

constexpr std::size_t max_lines_with_handles = 200;
constexpr std::size_t max_curves_with_inner_handles = 12;
constexpr std::size_t max_grips_in_view = 400;
// These are in screen points.
constexpr double min_size_for_inner_handles = 28;
constexpr double min_length_for_width_handles = 40;
// On a thin line, a width handle stands this far off, to be clear of the handle of the end.
constexpr double min_width_handle_offset = 14;

double size_of(const Line& line) {
  if (!line.curve) return length(line.segment);
  return line.curve->arc() != nullptr ? line.curve->size()
                                      : length(line.curve->defining_box().size());
}

// Inner handles are a curve's handles other than its ends, such as its centre and control points.
void add_inner_handles(const Line& line, const Workspace& workspace, Handles& handles) {
  const Box view = workspace.camera.view();
  const Point offset = workspace.feedback.preview().uniform_change.value_or(UniformChange{}).offset;
  std::vector<Grip> grips = inner_grips(*line.curve, is_a_loop(workspace.drawing(), line.id));
  std::erase_if(grips, [&](const Grip& grip) { return !view.contains(grip.place + offset); });
  if (grips.size() > max_grips_in_view) return;
  for (const Grip& grip : grips) handles.all.push_back({line.id, grip});
  std::ranges::copy(control_lines(*line.curve), std::back_inserter(handles.guide_lines));
}

void add_width_handles(const Workspace& workspace, Handles& handles) {
  const SelectionSummary& summary = workspace.selection.summary();
  const Preview& preview = workspace.feedback.preview();
  const Drawing& drawing = workspace.drawing();
  const auto [first, last] = summary.outermost;
  const bool is_short = summary.length * workspace.camera.zoom < min_length_for_width_handles;
  const bool is_closed = drawing[first].a == drawing[last].b;
  const bool previews_other_change =
      !preview.taper && (preview.uniform_change || !preview.reshaped.empty());
  if (is_short || is_closed || workspace.settings.outline_view || previews_other_change) return;
  for (const End end : both_ends) {
    const WidthAxis axis = width_axis(workspace, end);
    const double half_width = preview.taper.value_or(summary.end_widths)[end] / 2;
    const Point place =
        axis.origin +
        axis.direction * std::max(half_width, min_width_handle_offset / workspace.camera.zoom);
    handles.all.push_back({first_segment_of_line(drawing, summary.outermost[end]),
                           {end == End::a ? Grip::Kind::width_a : Grip::Kind::width_b, place}});
    handles.guide_lines.push_back({axis.origin, place});
  }
}

}  // namespace

WidthAxis width_axis(const Workspace& workspace, End end) {
  const StrokedSpan line =
      stroked(workspace.drawing(), workspace.selection.summary().outermost[end]);
  const Point place = line.span.chord.at(end);
  const Point ahead = line.end_edge(end).outwards * (end == End::a ? -1 : 1);
  // The sign keeps the handle on the same side on the screen, whichever way y points.
  return {place, perpendicular(ahead) * (workspace.camera.y_up ? 1 : -1)};
}

Handles find_handles(const Workspace& workspace) {
  Handles found;
  const SelectionSummary& summary = workspace.selection.summary();
  const ApparentLines apparent = workspace.apparent_lines();
  if (summary.lines == 0 || !summary.is_one_path ||
      apparent.is_in_a_small_shape(workspace.selection.line_ids().front()))
    return found;
  add_width_handles(workspace, found);
  if (summary.lines > max_lines_with_handles || workspace.feedback.preview().changes_style())
    return found;

  const Drawing& drawing = workspace.drawing();
  const Preview& preview = workspace.feedback.preview();
  const auto is_at_least = [&](const Line& line, double points) {
    return size_of(line) * workspace.camera.zoom >= points;
  };
  if (summary.lines > 1 && apparent.are_mostly_small(workspace.selection.line_ids())) return found;

  for (const Line& line : chain_of(drawing, workspace.selection.line_ids())) {
    if (!apparent.is_distinguishable(line.id)) continue;
    const Line* const reshaped = preview.reshaped_line(line.id);
    const Line& shown = reshaped != nullptr ? *reshaped : line;
    // The ends are added last, so that they are drawn over a control point in the same place, and
    // are picked in preference to it.
    if (shown.curve && summary.curves <= max_curves_with_inner_handles &&
        is_at_least(line, min_size_for_inner_handles))
      add_inner_handles(shown, workspace, found);
    if (!is_a_loop(drawing, line.id)) {
      found.all.push_back({line.id, {Grip::Kind::end_a, shown.segment.a}});
      found.all.push_back({line.id, {Grip::Kind::end_b, shown.segment.b}});
    }
  }

  if (preview.uniform_change) {
    const Motion motion = preview.uniform_change->motion();
    for (Handle& handle : found.all) handle.grip.place = motion(handle.grip.place);
    for (Segment& guide : found.guide_lines) guide = {motion(guide.a), motion(guide.b)};
  }
  return found;
}

}  // namespace linepick
