#include <linepick/edit/styling.hpp>

#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

template <class Change>
void restyle(Workspace& space, std::span<const SegmentId> ids, std::string name, UndoStep step,
             Change change) {
  if (ids.empty()) {
    change(space.pen);
    space.pen.width = std::min(space.pen.width, largest_coordinate);
  }
  Edit edit{std::move(name)};
  edit.reserve(ids.size());
  for (const SegmentId id : ids) {
    edit.set(id, space.drawing()[id]);
    change(edit.segments.back().style);
  }
  space.submit(std::move(edit), step);
}

}  // namespace

void preview_style(Workspace& space, const UniformChange& change) {
  if (space.selection.empty()) {
    space.pen = change(space.pen);
  } else {
    space.preview = {change};
  }
}

void finish_styling(Workspace& space) {
  if (const auto& change = space.preview.uniform)
    space.submit_preview(change->width ? "Thickness" : "Colour");
}

void set_cap(Workspace& space, Cap cap) {
  restyle(space, whole_paths(space.drawing(), space.selection.ids()), "Cap", UndoStep::own,
          [&](Style& style) { style.cap = cap; });
}

void multiply_width(Workspace& space, double factor, UndoStep step) {
  restyle(space, space.selection.ids(), "Thickness", step,
          [&](Style& style) { style.width *= factor; });
}

void step_width(Workspace& space, bool thicker, UndoStep step) {
  constexpr double factor = 1.25;
  const double visible = round_step(1.5 * space.camera.pixel());
  restyle(space, space.selection.ids(), "Thickness", step, [&](Style& style) {
    if (!thicker) {
      style.width /= factor;
    } else {
      style.width = style.width == 0 ? visible : style.width * factor;
    }
  });
}

}  // namespace linepick
