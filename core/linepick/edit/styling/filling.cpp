#include <linepick/edit/styling/filling.hpp>

#include <linepick/edit/arranging/parts.hpp>
#include <linepick/edit/builders/paint_order_edit.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick {
namespace {

// Frames do not count.
std::vector<ObjectId> filled_shapes_of(const Drawing& drawing, SegmentIds ids) {
  std::vector<ObjectId> shapes = shapes_of(drawing, ids);
  std::erase_if(shapes,
                [&](ObjectId shape) { return !object_with_id(drawing, shape).is_filled_shape(); });
  return shapes;
}

// Returns the shape's new value in the edit, which may be changed until the next call.
Object& change_object(Edit& edit, const Drawing& drawing, ObjectId shape) {
  edit.objects.push_back({shape, object_with_id(drawing, shape)});
  return edit.objects.back().object;
}

// A colour includes the opacity of the objects around it, and so cannot be more opaque than they.
Color limited_by_opacity(Color color, const Drawing& drawing, ObjectId object) {
  const auto most = static_cast<std::uint8_t>(std::lround(255 * total_opacity(drawing, object)));
  return with_alpha(color, std::min(color.alpha, most));
}

// Returns a copy of a closed chain as new lines for a boundary, with any small gaps closed.
Chain boundary_along(Chain chain, Color color, Unit unit) {
  Point start = chain.back().segment.b;
  for (Line& line : chain) {
    const Point end = line.segment.b;
    if (line.segment.a != start) line = with_ends(line, start, end, unit);
    start = end;
    line.id = no_segment;
    line.segment.style = {.width = 0, .color = color};
    line.segment.joined_a = line.segment.joined_b = true;
    line.stroke = {};
  }
  return chain;
}

// Makes shapes of closed outlines that have no fill. New boundaries are first put on top of their
// layers, and a second edit then moves them and the holes to their places.
class OutlineFiller {
 public:
  OutlineFiller(const Drawing& drawing, SegmentIds ids, Color color)
      : drawing_(drawing), outlines_(drawing, ids), color_(color) {}

  Edit finish() && {
    for (std::vector<std::size_t>& solid : group_with_holes(outlines_.nesting())) {
      std::erase_if(solid, [this](std::size_t one) { return !outlines_[one].is_closed(); });
      if (!solid.empty()) add_shape(solid);
    }
    Edit edit = std::move(additions_).finish();
    edit.members.insert(edit.members.end(), members_.begin(), members_.end());
    if (placements_.empty()) return edit;

    Drawing after = drawing_;
    after.exchange(edit);
    const ObjectMembers members(after);
    std::vector<PaintOrderMove> moves;
    for (const auto& [shape, under] : placements_) {
      const SegmentIds all = members.of(shape);
      moves.push_back({{}, after[under].layer, after.position_of(under)});
      std::ranges::copy_if(all, std::back_inserter(moves.back().ids),
                           [&](SegmentId id) { return fill_inside(after, id) != nullptr; });
    }
    edit = move_in_paint_order(after, std::move(moves), "");
    after.exchange(edit);
    return edit_between(drawing_, after, "Fill");
  }

 private:
  // `solid` is an outer outline, followed by its holes.
  void add_shape(std::span<const std::size_t> solid) {
    const SegmentId first = outlines_.first_segment_of(solid.front());
    const ObjectId group = group_around(drawing_, first);
    const LayerId layer = drawing_[first].layer;
    std::vector<SegmentId> lines;
    bool needs_boundary = false;
    for (const std::size_t outline : solid) {
      const SegmentId id = outlines_.first_segment_of(outline);
      const bool is_a_sibling = group_around(drawing_, id) == group && drawing_[id].layer == layer;
      if (is_a_sibling) outlines_.append_segments(outline, lines);
      needs_boundary |= !is_a_sibling || !drawing_[id].joined_a;
    }

    // An outline that was a shape already keeps its markers, its clip and its opacity.
    const Object& old = object_of(drawing_, first);
    Object shape = old.is_a_shape() ? old : Object{.parent = group};
    const Color color = limited_by_opacity(color_, drawing_, membership_of(drawing_, first).object);
    shape.fill = Fill{color, solid.size() > 1 ? FillRule::even_odd : FillRule::nonzero};
    shape.has_boundary = needs_boundary;
    shape.has_stroke = true;
    std::vector<Chain> boundaries;
    if (needs_boundary) shape.traced_from = trace(solid, color, boundaries);
    const ObjectId id = additions_.add_object(std::move(shape));
    for (const SegmentId line : lines) members_.push_back({line, {id}});
    additions_.put_in(Membership{id, /*bounds_the_fill=*/true});
    for (Chain& boundary : boundaries) additions_.put_on_top(layer, std::move(boundary));

    const auto [lowest, highest] = std::ranges::minmax(
        lines, {}, [this](SegmentId line) { return drawing_.position_of(line); });
    if (needs_boundary ||
        drawing_.position_of(highest) - drawing_.position_of(lowest) >= lines.size())
      placements_.emplace_back(id, needs_boundary ? lowest : first);
  }

  // Makes a boundary along each outline, and returns the links by which those follow their lines.
  std::shared_ptr<const std::vector<TracedLoop>> trace(std::span<const std::size_t> solid,
                                                       Color color,
                                                       std::vector<Chain>& boundaries) {
    std::vector<TracedLoop> loops;
    for (const std::size_t outline : solid) {
      const Chain& lines = outlines_[outline].chain;
      boundaries.push_back(boundary_along(lines, color, drawing_.properties().unit));
      TracedLoop& loop = loops.emplace_back();
      loop.boundary = boundaries.back().front().id = additions_.take_id(no_segment);
      for (const Line& line : lines) {
        const bool is_reversed = line.segment.a != drawing_[line.id].a;
        loop.outline.push_back(is_reversed ? TracedPart{line.id, 1, 0} : TracedPart{line.id, 0, 1});
      }
    }
    return std::make_shared<const std::vector<TracedLoop>>(std::move(loops));
  }

  const Drawing& drawing_;
  NestedOutlines outlines_;
  Color color_;
  PathEdit additions_{drawing_, "Fill"};
  std::vector<MemberChange> members_;
  // Each shape whose outline or boundary has to move, and the segment at whose place it goes.
  std::vector<std::pair<ObjectId, SegmentId>> placements_;
};

// Whether the shape has a fill, or could be given one just as it is.
bool is_ready_for_fill(const Document& document, ObjectId shape) {
  const Drawing& drawing = document.drawing();
  if (object_with_id(drawing, shape).fill) return true;
  const SegmentIds ids = document.members().of(shape);
  return std::ranges::all_of(ids, [&](SegmentId id) { return drawing[id].joined_a; }) &&
         run_of(drawing, ids.front()).size() == ids.size();
}

// Returns the paths that the boundaries of these shapes follow. Those have a fill already.
std::vector<SegmentId> traced_outlines_of(const Drawing& drawing,
                                          std::span<const ObjectId> shapes) {
  std::vector<SegmentId> lines;
  for (const ObjectId shape : shapes) {
    const auto& loops = object_with_id(drawing, shape).traced_from;
    if (!loops) continue;
    for (const TracedLoop& loop : *loops) {
      for (const auto& [line, from, to] : loop.outline) lines.push_back(line);
    }
  }
  std::erase_if(lines, [&](SegmentId id) { return !drawing.contains(id); });
  return whole_paths(drawing, lines);
}

Edit fill_shapes(const Drawing& drawing, const ObjectMembers& members,
                 std::span<const ObjectId> shapes, Color wanted) {
  Edit edit{"Fill"};
  for (const ObjectId id : shapes) {
    const std::shared_ptr<const Content> content = object_with_id(drawing, id).content;
    if (content && content->picture) continue;
    Object& shape = change_object(edit, drawing, id);
    if (const Content plain = content ? in_one_color(*content) : Content{};
        content && !are_alike(plain, *content))
      shape.content = std::make_shared<const Content>(plain);
    if (!shape.fill) shape.fill = Fill{.rule = FillRule::even_odd};
    shape.fill->color = limited_by_opacity(wanted, drawing, id);
    shape.fill->gradient.reset();
    for (const SegmentId member : members.of(id)) {
      if (!shape.has_stroke || is_boundary(drawing, member))
        edit.set(member, drawing[member]).style.color = shape.fill->color;
    }
  }
  return edit;
}

}  // namespace

Edit recolor_fills(const Document& document, SegmentIds ids, Color color) {
  const Drawing& drawing = document.drawing();
  std::vector<ObjectId> shapes = shapes_of(drawing, ids);
  std::erase_if(shapes, [&](ObjectId shape) { return !object_with_id(drawing, shape).fill; });
  return fill_shapes(drawing, document.members(), shapes, color);
}

Edit recolor_texts(const Document& document, SegmentIds ids, Color color) {
  return recolor_fills(document, frames_among(document.drawing(), ids), color);
}

Edit set_fill(const Document& document, SegmentIds ids, Color color) {
  const Drawing& drawing = document.drawing();
  std::vector<ObjectId> shapes = shapes_of(drawing, ids);
  std::erase_if(shapes, [&](ObjectId shape) { return !is_ready_for_fill(document, shape); });
  const IdSet hatched(traced_outlines_of(drawing, shapes));
  std::vector<SegmentId> unfilled;
  std::ranges::copy_if(ids, std::back_inserter(unfilled), [&](SegmentId id) {
    return !hatched.contains(id) &&
           !std::ranges::binary_search(shapes, ObjectId{membership_of(drawing, id).object});
  });

  Edit additions = OutlineFiller(drawing, unfilled, color).finish();
  if (additions.empty() && shapes.empty()) throw Error("no closed outline is selected");
  if (shapes.empty()) return additions;
  if (additions.empty()) return fill_shapes(drawing, document.members(), shapes, color);
  Drawing after = drawing;
  after.exchange(additions);
  Edit recoloring = fill_shapes(after, ObjectMembers(after), shapes, color);
  after.exchange(recoloring);
  return edit_between(drawing, after, "Fill");
}

Edit remove_fill(const Document& document, SegmentIds ids) {
  const Drawing& drawing = document.drawing();
  const std::vector<ObjectId> shapes = filled_shapes_of(drawing, ids);
  std::vector<SegmentId> boundaries;
  for (const ObjectId shape : shapes) {
    std::ranges::copy_if(document.members().of(shape), std::back_inserter(boundaries),
                         [&](SegmentId id) { return is_boundary(drawing, id); });
  }
  Edit edit = delete_segments(drawing, boundaries, "Remove Fill");
  for (const ObjectId id : shapes) {
    Object& shape = change_object(edit, drawing, id);
    shape.fill.reset();
    shape.traced_from.reset();
    shape.has_boundary = false;
    shape.has_stroke = true;
  }
  return edit;
}

Edit set_fill_rule(const Document& document, SegmentIds ids, FillRule rule) {
  Edit edit{"Fill Rule"};
  for (const ObjectId shape : filled_shapes_of(document.drawing(), ids))
    change_object(edit, document.drawing(), shape).fill->rule = rule;
  if (edit.empty()) throw Error("no fill is selected");
  return edit;
}

Edit set_stroke(const Document& document, SegmentIds ids, Color color) {
  const Drawing& drawing = document.drawing();
  Edit edit{"Stroke"};
  std::vector<SegmentId> lines(ids.begin(), ids.end());
  for (const ObjectId id : shapes_of(drawing, ids)) {
    Object& shape = change_object(edit, drawing, id);
    shape.stroke_gradient.reset();
    if (!std::exchange(shape.has_stroke, true))
      std::ranges::copy(document.members().of(id), std::back_inserter(lines));
  }
  const IdSet distinct(lines_among(drawing, lines));
  for (const SegmentId id : distinct.ids()) {
    edit.set(id, drawing[id]).style.color =
        limited_by_opacity(color, drawing, membership_of(drawing, id).object);
  }
  return edit;
}

Edit remove_stroke(const Document& document, SegmentIds ids) {
  const Drawing& drawing = document.drawing();
  Edit edit{"Remove Stroke"};
  for (const ObjectId id : filled_shapes_of(drawing, ids)) {
    Object& shape = change_object(edit, drawing, id);
    shape.has_stroke = false;
    shape.stroke_gradient.reset();
    for (const SegmentId line : lines_among(drawing, document.members().of(id))) {
      FullStyle hairline = full_style_of(drawing, line);
      hairline.set_widths({0, 0});
      hairline.style.color = shape.fill->color;
      hairline.detail.dashes.reset();
      edit.set(line, drawing[line]).style = hairline.style;
      edit.set_stroke(drawing, hairline.detail);
    }
  }
  if (edit.segments.empty()) throw Error("only a filled shape can do without its stroke");
  return edit;
}

}  // namespace linepick
