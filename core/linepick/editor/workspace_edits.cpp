#include <linepick/editor/workspace_edits.hpp>

#include <linepick/geometry/circle_fit.hpp>

namespace linepick {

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
  transform_selection(space, Transform::scaling(factors.x, factors.y).about(box.min), "Scale");
}

std::optional<detail::Arc> first_selected_arc(const Workspace& space) {
  const detail::TracedCurve* const curve =
      space.selection.empty() ? nullptr
                              : detail::curve_at(space.drawing(), space.selection.ids().front());
  return curve != nullptr ? arc_meant_by(*curve) : std::nullopt;
}

bool change_selected_arcs(Workspace& space, std::string name, const ArcChange& change) {
  const Drawing& drawing = space.drawing();
  std::vector<Piece> changed;
  for (const SegmentId id : space.selection.ids()) {
    const detail::TracedCurve* const curve = detail::curve_at(drawing, id);
    if (curve == nullptr || !detail::starts_line(drawing, id)) continue;
    const auto arc = arc_meant_by(*curve);
    if (auto shape = arc ? change(*arc) : std::nullopt)
      changed.push_back(
          with_shape(piece_of(drawing, id), std::move(*shape), space.properties().unit));
  }
  if (changed.empty()) return false;
  const std::vector<Piece> all =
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

void finish_styling(Workspace& space) {
  if (const auto& change = space.feedback.preview().uniform)
    space.submit_preview(change->width ? "Thickness" : "Colour");
}

void change_unit_and_page(Workspace& space, const UnitAndPage& wanted) {
  Style style = space.pen.style();
  style.width = width_after(space.drawing(), wanted, style, space.pen.layer_id());
  if (!space.submit(set_unit_and_page(space.drawing(), wanted))) return;
  space.pen.set_style(style);
  space.fit_everything();
}

}  // namespace linepick
