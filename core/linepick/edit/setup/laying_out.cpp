#include <linepick/edit/setup/laying_out.hpp>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// Returns the transform that maps the first box onto the second.
Transform box_to_box(const Box& from, const Box& onto) {
  Transform transform =
      Transform::scaling(onto.size().x / from.size().x, onto.size().y / from.size().y);
  transform.origin = onto.min - transform(from.min);
  return transform;
}

// Whether the box covers the page, to within a 500th of the page's diagonal.
bool fills_the_page(const Box& box, const std::optional<Page>& page) {
  const Box covered = page ? box.grown(length(page->size) / 500) : Box{};
  return page && covered.contains(page->corner) && covered.contains(page->box().max);
}

}  // namespace

LayoutResult lay_out(const Drawing& drawing, const PaperLayout& paper,
                     std::optional<LayerId> ignored_layer) {
  const Point room = paper.size - Point{2, 2} * paper.margin;
  if (std::min(room.x, room.y) <= 0) throw Error("those margins leave no room on that paper");
  Box lines;
  for (const SegmentId id : drawing.paint_order()) {
    if (drawing[id].layer != ignored_layer) include_centre_line(lines, drawing, id);
  }
  if (lines.empty() || lines.min == lines.max) throw Error("there are no lines to lay out");
  const double scale = std::min(room.x / lines.size().x, room.y / lines.size().y);
  Transform placing = Transform::scaling(scale, scale);
  placing.origin = paper.size / 2 - lines.centre() * scale;

  const Properties& before = drawing.properties();
  const UnitAndPage wanted{Unit::mm, scale_between(before.unit, Unit::mm), Page{{}, paper.size}};
  ReshapeEdit reshaped(drawing, "Lay Out", drawing.size());
  UnitChange unit_change(drawing, wanted);
  for_each_path(drawing, drawing.paint_order(), [&](std::span<const SegmentId> path) {
    const Box box = drawing[path.front()].layer == ignored_layer
                        ? bounds_of_centre_lines(drawing, path)
                        : Box{};
    const Transform transform =
        fills_the_page(box, before.page) ? box_to_box(box, wanted.page->box()) : placing;
    for (const SegmentId id : path) {
      if (starts_line(drawing, id))
        reshaped.set(unit_change.convert_line(extract_line(drawing, id), transform));
    }
  });
  Edit edit = std::move(reshaped).finish();
  unit_change.convert_setup(edit, placing);
  return {std::move(edit), scale / wanted.scale, lines.size() * scale};
}

}  // namespace linepick
