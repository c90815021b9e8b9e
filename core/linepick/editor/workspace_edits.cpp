#include <linepick/editor/workspace_edits.hpp>

#include <linepick/edit/styling/styling.hpp>
#include <linepick/editor/anchor.hpp>
#include <linepick/editor/proposal.hpp>
#include <linepick/geometry/curves/fitting.hpp>

namespace linepick {

bool submit_or_say(Workspace& space, Edit edit, const char* if_nothing_changes) {
  const bool changed = space.submit(std::move(edit));
  if (!changed && !space.notice.is_refusal()) space.notice.say(if_nothing_changes);
  return changed;
}

bool submit_pieces(Workspace& space, Edit edit, const char* if_nothing_changes) {
  const bool changed = carry_out(space, {std::move(edit)});
  if (!changed && !space.notice.is_refusal()) space.notice.say(if_nothing_changes);
  return changed;
}

void transform_selection(Workspace& space, const Transform& transform, std::string name,
                         UndoStep step) {
  space.submit(transform_lines(space.document(), space.selection.lines(), {transform},
                               space.settings.keep_joints, std::move(name)),
               step);
}

void resize_selection(Workspace& space, Point size, bool in_proportion) {
  const Box box = space.selection.summary().ends;
  const auto factor = [](double wanted, double now) {
    return wanted > 0 && now > 0 ? wanted / now : 1;
  };
  Point factors{factor(size.x, box.size().x), factor(size.y, box.size().y)};
  if (factors == Point{1, 1}) return;
  if (in_proportion) factors.x = factors.y = factors.x != 1 ? factors.x : factors.y;
  transform_selection(
      space,
      Transform::scaling(factors.x, factors.y).about(anchor_in(space, box).value_or(box.min)),
      "Scale");
}

std::optional<Arc> first_selected_arc(const Workspace& space) {
  const TessellatedCurve* const curve =
      space.selection.empty() ? nullptr : curve_at(space.drawing(), space.selection.ids().front());
  return curve != nullptr ? arc_meant_by(*curve) : std::nullopt;
}

bool change_selected_arcs(Workspace& space, std::string name, const ArcChange& change) {
  const Drawing& drawing = space.drawing();
  std::vector<Line> changed;
  for (const SegmentId id : space.selection.ids()) {
    const TessellatedCurve* const curve = curve_at(drawing, id);
    if (curve == nullptr || !starts_line(drawing, id)) continue;
    const auto arc = arc_meant_by(*curve);
    if (auto shape = arc ? change(*arc) : std::nullopt)
      changed.push_back(
          with_shape(extract_line(drawing, id), std::move(*shape), space.properties().unit));
  }
  if (changed.empty()) return false;
  const std::vector<Line> all =
      with_followers(space.document(), std::move(changed), space.settings.keep_joints);
  space.submit(move_lines(drawing, {}, {}, all, std::move(name)));
  return true;
}

void move_selected_end(Workspace& space, SegmentEnd end, Point place) {
  space.submit(
      move_end(space.document(), space.selection.lines(), end, place, space.settings.keep_joints));
}

void preview_style(Workspace& space, const UniformChange& change) {
  if (space.selection.empty()) {
    space.pen.set_style(change(space.pen.style()));
  } else {
    space.feedback.show({change});
  }
}

void preview_taper(Workspace& space, Ends<double> widths, std::string label) {
  // A preview of more segments could not keep up with the pointer. They change on release instead.
  constexpr std::size_t max_previewed = 50'000;
  const auto ids = space.selection.ids();
  space.feedback.show({.reshaped = ids.size() <= max_previewed
                                       ? tapered_lines(space.drawing(), ids, widths)
                                       : Chain{},
                       .label = std::move(label),
                       .taper = widths});
}

void finish_styling(Workspace& space) {
  const Preview& preview = space.feedback.preview();
  if (preview.taper) {
    space.submit(
        taper(space.drawing(), space.selection.ids(), *space.feedback.take_preview().taper));
  } else if (preview.changes_the_look()) {
    space.submit_preview(preview.uniform->width ? "Thickness" : "Colour");
  }
}

void change_unit_and_page(Workspace& space, const UnitAndPage& wanted) {
  change_unit_and_page(space, wanted, set_unit_and_page(space.drawing(), wanted));
}

bool change_unit_and_page(Workspace& space, const UnitAndPage& wanted, Edit edit) {
  const double pen_width =
      width_after(space.drawing(), wanted, space.pen.style(), space.pen.layer_id());
  if (!space.submit(std::move(edit))) return false;
  space.apply_scale_change(wanted.scale, pen_width);
  return true;
}

}  // namespace linepick
