#include <linepick/editor/actions/workspace_edits.hpp>

#include <linepick/edit/styling/styling.hpp>
#include <linepick/editor/actions/anchor.hpp>
#include <linepick/editor/actions/proposed_edit.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/geometry/curves/fitting.hpp>

namespace linepick {

bool submit_or_notify(Workspace& workspace, Edit edit, const char* if_nothing_changes) {
  const bool changed = workspace.submit(std::move(edit));
  if (!changed && !workspace.notice.is_error()) workspace.notice.say(if_nothing_changes);
  return changed;
}

bool submit_and_select(Workspace& workspace, Edit edit, const char* if_nothing_changes) {
  const bool changed = submit_proposal(workspace, {std::move(edit)});
  if (!changed && !workspace.notice.is_error()) workspace.notice.say(if_nothing_changes);
  return changed;
}

std::string_view kind_of(const Content& content) {
  if (content.dimension() != nullptr) return "dimension";
  return content.text ? "text" : (content.picture ? "picture" : "annotation");
}

std::string describe_selection(const Workspace& workspace) {
  const SelectionSummary& summary = workspace.selection.summary();
  std::vector<std::string> parts;
  for (const auto& [count, noun] :
       {std::pair{summary.lines, "line"},
        {summary.fills.count, "fill"},
        {summary.content.texts, "text"},
        {summary.content.pictures, "picture"},
        {summary.dimensions, "dimension"},
        {summary.content.annotations - summary.dimensions, "annotation"}}) {
    if (count > 0) parts.push_back(format_count(count, noun));
  }
  std::string words = parts.empty() ? format_count(0, "line") : parts.front();
  for (std::size_t i = 1; i < parts.size(); ++i)
    words += (i + 1 < parts.size() ? ", " : " and ") + parts[i];
  return words;
}

void transform_selection(Workspace& workspace, const Transform& transform, std::string name,
                         UndoStep step) {
  workspace.submit(transform_lines(workspace.document(), workspace.selection.segments(),
                                   {transform}, workspace.settings.keep_joints, std::move(name)),
                   step);
}

void resize_selection(Workspace& workspace, Point size, bool in_proportion) {
  const Box box = workspace.selection.summary().centre_line_bounds;
  const auto factor = [](double wanted, double now) {
    return wanted > 0 && now > 0 ? wanted / now : 1;
  };
  Point factors{factor(size.x, box.size().x), factor(size.y, box.size().y)};
  if (factors == Point{1, 1}) return;
  if (in_proportion) factors.x = factors.y = factors.x != 1 ? factors.x : factors.y;
  transform_selection(
      workspace,
      Transform::scaling(factors.x, factors.y).about(anchor_in(workspace, box).value_or(box.min)),
      "Scale");
}

std::optional<Arc> first_selected_arc(const Workspace& workspace) {
  const TessellatedCurve* const curve =
      workspace.selection.line_ids().empty()
          ? nullptr
          : curve_at(workspace.drawing(), workspace.selection.line_ids().front());
  return curve != nullptr ? find_intended_arc(*curve) : std::nullopt;
}

bool change_selected_arcs(Workspace& workspace, std::string name, const ArcChange& change) {
  const Drawing& drawing = workspace.drawing();
  std::vector<Line> changed;
  for (const SegmentId id : workspace.selection.line_ids()) {
    const TessellatedCurve* const curve = curve_at(drawing, id);
    if (curve == nullptr || !starts_line(drawing, id)) continue;
    const auto arc = find_intended_arc(*curve);
    if (auto shape = arc ? change(*arc) : std::nullopt)
      changed.push_back(
          with_shape(extract_line(drawing, id), std::move(*shape), workspace.properties().unit));
  }
  if (changed.empty()) return false;
  const std::vector<Line> reshaped =
      with_joined_lines(workspace.document(), std::move(changed), workspace.settings.keep_joints);
  workspace.submit(move_lines(drawing, /*lines=*/{}, Motion{}, reshaped, std::move(name)));
  return true;
}

void move_selected_end(Workspace& workspace, SegmentEnd end, Point place) {
  workspace.submit(move_end(workspace.document(), workspace.selection.segments(), end, place,
                            workspace.settings.keep_joints));
}

void preview_style(Workspace& workspace, const UniformChange& change) {
  if (workspace.selection.empty()) {
    workspace.pen.set_style(change(workspace.pen.style()));
  } else {
    workspace.feedback.show({change});
  }
}

void preview_taper(Workspace& workspace, Ends<double> widths, std::string label) {
  // A preview of more segments could not keep up with the pointer. They change on release instead.
  constexpr std::size_t max_previewed = 50'000;
  const auto ids = workspace.selection.line_ids();
  workspace.feedback.show({.reshaped = ids.size() <= max_previewed
                                           ? tapered_lines(workspace.drawing(), ids, widths)
                                           : Chain{},
                           .label = std::move(label),
                           .taper = widths});
}

void submit_style_preview(Workspace& workspace) {
  const Preview& preview = workspace.feedback.preview();
  if (preview.taper) {
    workspace.submit(taper(workspace.drawing(), workspace.selection.line_ids(),
                           *workspace.feedback.take_preview().taper));
  } else if (preview.changes_style()) {
    workspace.submit_preview(preview.uniform_change->width ? "Thickness" : "Colour");
  }
}

void change_unit_and_page(Workspace& workspace, const UnitAndPage& wanted) {
  change_unit_and_page(workspace, wanted, set_unit_and_page(workspace.drawing(), wanted));
}

bool change_unit_and_page(Workspace& workspace, const UnitAndPage& wanted, Edit edit) {
  const double pen_width =
      converted_width(workspace.drawing(), wanted, workspace.pen.style(), workspace.pen.layer_id());
  if (!workspace.submit(std::move(edit))) return false;
  workspace.apply_scale_change(wanted.scale, pen_width);
  return true;
}

}  // namespace linepick
