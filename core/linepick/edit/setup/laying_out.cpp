#include <linepick/edit/setup/laying_out.hpp>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/objects/objects.hpp>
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

// Returns the box around the centre lines and the fills, apart from a page's background.
Box bounds_to_lay_out(const Drawing& drawing, std::optional<LayerId> ignored_layer,
                      bool with_content) {
  Box box;
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    const Object& object = object_of(drawing, run.front());
    if (drawing[run.front()].layer == ignored_layer || object.is_background ||
        (object.content && !with_content))
      return;
    box.include(clipped_bounds_of(drawing, run));
  });
  return box;
}

}  // namespace

LayoutResult lay_out(const Drawing& drawing, const PaperLayout& paper,
                     std::optional<LayerId> ignored_layer) {
  const Point room = paper.size - Point{2, 2} * paper.margin;
  if (std::min(room.x, room.y) <= 0) throw Error("those margins leave no room on that paper");
  const Box lines = bounds_to_lay_out(drawing, ignored_layer, paper.fits_content);
  if (lines.empty() || lines.min == lines.max) throw Error("there are no lines to lay out");
  const double scale = std::min(room.x / lines.size().x, room.y / lines.size().y);
  Transform placing = Transform::scaling(scale, scale);
  placing.origin = paper.size / 2 - lines.centre() * scale;

  const Properties& before = drawing.properties();
  const UnitAndPage wanted{Unit::mm, scale_between(before.unit, Unit::mm), Page{{}, paper.size}};
  ReshapeEdit reshaped(drawing, "Lay Out", drawing.size());
  UnitChange unit_change(drawing, wanted);
  Edit on_the_page;
  for_each_path(drawing, drawing.paint_order(), [&](std::span<const SegmentId> path) {
    // A background goes on covering the page, whatever the page's new shape.
    const bool is_background = object_of(drawing, path.front()).is_background;
    const Box box = is_background || drawing[path.front()].layer == ignored_layer
                        ? bounds_of_centre_lines(drawing, path)
                        : Box{};
    const Transform transform =
        covers_the_page(box, before.page) ? box_to_box(box, wanted.page->box()) : placing;
    if (transform != placing) transform_paints(on_the_page, drawing, path, transform);
    for (const SegmentId id : path) {
      if (starts_line(drawing, id))
        reshaped.set(unit_change.convert_line(extract_line(drawing, id), transform));
    }
  });
  Edit edit = std::move(reshaped).finish();
  unit_change.convert_setup(edit, placing);
  std::ranges::move(on_the_page.objects, std::back_inserter(edit.objects));
  return {std::move(edit), scale / wanted.scale, lines.size() * scale};
}

}  // namespace linepick
