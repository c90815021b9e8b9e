#include <linepick/edit/arranging/aligning.hpp>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

struct BoxedShape {
  Box box;
  Chain lines;
};

std::vector<BoxedShape> boxed_shapes(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<BoxedShape> shapes;
  for (const ConnectedPaths& connected : connected_paths_of(drawing, ids)) {
    BoxedShape& shape = shapes.emplace_back();
    for (const IndexRange path : connected.paths) {
      for (const SegmentId id : drawing.ids_in(path)) {
        include_centre_line(shape.box, drawing, id);
        if (starts_line(drawing, id)) shape.lines.push_back(extract_line(drawing, id));
      }
    }
  }
  return shapes;
}

// Moves the shape along the axis by `to - from`. An end that was at `from` is set to exactly `to`,
// which the addition might miss by rounding.
void shift(ReshapeEdit& edit, const BoxedShape& shape, Axis axis, double from, double to,
           Unit unit) {
  if (from == to) return;
  Point by;
  by.*axis = to - from;
  for (const Line& line : shape.lines) {
    const Line moved = transformed(line, Transform::translation(by), unit);
    Segment ends = moved.segment;
    for (const End end : both_ends) {
      if (line.segment.at(end).*axis == from) ends.at(end).*axis = to;
    }
    edit.set(with_ends(moved, ends.a, ends.b, unit));
  }
}

}  // namespace

Edit align_shapes(const Drawing& drawing, std::span<const SegmentId> ids, Axis axis, double share) {
  const std::vector<BoxedShape> shapes = boxed_shapes(drawing, ids);
  const auto& page = drawing.properties().page;
  if (shapes.size() == 1 && !page)
    throw Error("one shape is aligned with the page, and there is none: select two or more");
  Box all;
  for (const BoxedShape& shape : shapes) all.include(shape.box);
  const auto coordinate_of = [&](const Box& box) { return lerp(box.min, box.max, share).*axis; };
  const double target = coordinate_of(shapes.size() == 1 ? page->box() : all);

  ReshapeEdit edit(drawing, "Align", ids.size());
  for (const BoxedShape& shape : shapes)
    shift(edit, shape, axis, coordinate_of(shape.box), target, drawing.properties().unit);
  return std::move(edit).finish();
}

Edit distribute_shapes(const Drawing& drawing, std::span<const SegmentId> ids, Axis axis) {
  std::vector<BoxedShape> shapes = boxed_shapes(drawing, ids);
  if (shapes.size() < 3) throw Error("it takes three shapes or more to space them evenly");
  std::ranges::stable_sort(shapes, {},
                           [&](const BoxedShape& one) { return one.box.centre().*axis; });
  const auto inner = std::span(shapes).subspan(1, shapes.size() - 2);
  double inner_extent = 0;
  for (const BoxedShape& shape : inner) inner_extent += shape.box.size().*axis;
  const double start = shapes.front().box.max.*axis;
  const double gap =
      (shapes.back().box.min.*axis - start - inner_extent) / static_cast<double>(shapes.size() - 1);

  ReshapeEdit edit(drawing, "Distribute", ids.size());
  double extent_so_far = 0;
  for (double gaps = 1; const BoxedShape& shape : inner) {
    shift(edit, shape, axis, shape.box.min.*axis, start + extent_so_far + gap * gaps++,
          drawing.properties().unit);
    extent_so_far += shape.box.size().*axis;
  }
  return std::move(edit).finish();
}

}  // namespace linepick
