#include <linepick/edit/arranging/aligning.hpp>

#include <numeric>

#include <linepick/edit/arranging/parts.hpp>
#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/error.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick {
namespace {

// Paths that are aligned as one.
struct BoxedShape {
  Box box;
  std::vector<SegmentId> ids;
};

// Merges sets of outlines by union-find, with path halving.
class OutlineSets {
 public:
  explicit OutlineSets(std::size_t count) : leaders_(count) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  std::size_t leader_of(std::size_t one) {
    while (leaders_[one] != one) one = leaders_[one] = leaders_[leaders_[one]];
    return one;
  }
  // The merged set keeps the leader of the second.
  void merge(std::size_t one, std::size_t other) { leaders_[leader_of(one)] = leader_of(other); }

 private:
  std::vector<std::size_t> leaders_;
};

// Merges the outlines of each shape and of each whole group, and each boundary with the outline
// that it lies on.
void merge_objects(const Drawing& drawing, SegmentIds ids, const NestedOutlines& outlines,
                   OutlineSets& sets) {
  if (drawing.objects() == nullptr) return;
  const ObjectMembers members(drawing);
  const IdSet given(whole_paths(drawing, ids));
  WholeObjects whole(drawing, members, given);
  std::unordered_map<ObjectId, std::size_t> first_outlines;
  for (std::size_t outline = 0; outline < outlines.size(); ++outline) {
    for (const IndexRange path : outlines[outline].paths) {
      const SegmentId id = drawing.paint_order()[path.first];
      ObjectId object = whole.outermost_group_around(id);
      if (object == no_object && object_of(drawing, id).is_a_shape())
        object = membership_of(drawing, id).object;
      if (object != no_object)
        sets.merge(outline, first_outlines.try_emplace(object, outline).first->second);
    }
    const auto original = outlines.nesting()[outline].copy_of;
    if (original && is_boundary(drawing, outlines.first_segment_of(outline)) !=
                        is_boundary(drawing, outlines.first_segment_of(*original)))
      sets.merge(outline, *original);
  }
}

// Merges each set into the one that it lies wholly inside. A group that only overlaps an outline
// stays apart from it, even if some of its members are inside.
void merge_parts(std::span<const Nesting> nesting, OutlineSets& sets) {
  OutlineSets parts(nesting.size());
  for (std::size_t outline = 0; outline < nesting.size(); ++outline) {
    if (nesting[outline].parent) parts.merge(outline, *nesting[outline].parent);
  }
  // For each set's leader, the set that has the outermost outline around all of its members. If
  // there is no one such set, it is the set itself.
  std::vector<std::optional<std::size_t>> around(nesting.size());
  for (std::size_t outline = 0; outline < nesting.size(); ++outline) {
    const std::size_t own = sets.leader_of(outline);
    const std::size_t outermost = sets.leader_of(parts.leader_of(outline));
    around[own] = around[own].value_or(outermost) == outermost ? outermost : own;
  }
  for (std::size_t own = 0; own < around.size(); ++own) sets.merge(own, around[own].value_or(own));
}

std::vector<BoxedShape> boxed_shapes(const Drawing& drawing, SegmentIds ids) {
  const NestedOutlines outlines(drawing, ids);
  OutlineSets sets(outlines.size());
  merge_objects(drawing, ids, outlines, sets);
  merge_parts(outlines.nesting(), sets);

  std::vector<BoxedShape> shapes(outlines.size());
  for (std::size_t outline = 0; outline < outlines.size(); ++outline)
    outlines.append_segments(outline, shapes[sets.leader_of(outline)].ids);
  std::erase_if(shapes, [](const BoxedShape& shape) { return shape.ids.empty(); });
  for (BoxedShape& shape : shapes) shape.box = clipped_bounds_of(drawing, shape.ids);
  return shapes;
}

class AxisMover {
 public:
  AxisMover(const Drawing& drawing, Axis axis, std::string name, std::size_t segment_count)
      : drawing_(drawing), axis_(axis), lines_(drawing, std::move(name), segment_count) {}

  // Moves the shape along the axis by `to - from`. An end that was at `from` is set to exactly
  // `to`, which the addition might miss by rounding.
  void shift(const BoxedShape& shape, double from, double to) {
    if (from == to) return;
    const Unit unit = drawing_.properties().unit;
    Point by;
    by.*axis_ = to - from;
    for (const Line& line : chain_of(drawing_, shape.ids)) {
      const Line moved = transformed(line, Transform::translation(by), unit);
      Segment ends = moved.segment;
      for (const End end : both_ends) {
        if (line.segment.at(end).*axis_ == from) ends.at(end).*axis_ = to;
      }
      lines_.set(with_ends(moved, ends.a, ends.b, unit));
    }
    transform_paints(paints_, drawing_, shape.ids, Transform::translation(by));
  }

  Edit finish() && {
    Edit edit = std::move(lines_).finish();
    edit.objects = std::move(paints_.objects);
    return edit;
  }

 private:
  const Drawing& drawing_;
  Axis axis_;
  ReshapeEdit lines_;
  Edit paints_;
};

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

  AxisMover edit(drawing, axis, "Align", ids.size());
  for (const BoxedShape& shape : shapes) edit.shift(shape, coordinate_of(shape.box), target);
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

  AxisMover edit(drawing, axis, "Distribute", ids.size());
  double extent_so_far = 0;
  for (double gaps = 1; const BoxedShape& shape : inner) {
    edit.shift(shape, shape.box.min.*axis, start + extent_so_far + gap * gaps++);
    extent_so_far += shape.box.size().*axis;
  }
  return std::move(edit).finish();
}

}  // namespace linepick
