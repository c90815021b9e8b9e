#include <linepick/model/editing/shape_upkeep.hpp>

#include <map>
#include <utility>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/model/editing/measured_lines.hpp>
#include <linepick/model/editing/mirrored_text.hpp>
#include <linepick/model/editing/traced_loops.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {
namespace {

// What an edit does to the segments of one shape.
struct ShapeChange {
  bool restructured = false;  // some come or go, or change their path or place in the paint order
  bool lines_moved = false;
  bool boundary_moved = false;
  bool restyled = false;
  bool keeps_its_fill = false;      // see `Edit::keeps_fills_of`
  bool is_set_by_the_edit = false;  // the edit gives the object itself a new value

  bool needs_upkeep(const Object& shape) const {
    const bool is_reshaped = lines_moved && !is_set_by_the_edit && shape.has_placed_paint();
    const bool may_be_more_opaque = shape.opacity < 1 && (restyled || is_set_by_the_edit);
    if (shape.content) return boundary_moved && !is_set_by_the_edit;
    return may_be_more_opaque || restructured || keeps_its_fill || is_reshaped ||
           (restyled && (!shape.has_stroke || shape.stroke_gradient)) ||
           (lines_moved && !boundary_moved && (shape.has_boundary || !shape.fill));
  }

  friend bool operator==(const ShapeChange&, const ShapeChange&) = default;
};

// Returns what the edit does to each shape, by id.
std::vector<ShapeChange> find_shape_changes(const Drawing& drawing, const Edit& edit) {
  std::vector<ShapeChange> changes(object_id_limit(drawing));
  edit.for_each_change(
      [&](SegmentId id, const Segment& segment, const Chord* chord, const StrokeDetail* stroke) {
        const Membership membership = membership_of(drawing, id);
        if (membership.object == no_object || !drawing.contains(id)) return;
        ShapeChange& change = changes[membership.object];
        const Segment& old = drawing[id];
        change.restructured |=
            old.layer != segment.layer || old.order != segment.order || old.path != segment.path;
        change.restyled |= old.style != segment.style || stroke != nullptr;
        (membership.is_boundary ? change.boundary_moved : change.lines_moved) |=
            old.a != segment.a || old.b != segment.b ||
            (chord != nullptr && chord->curve.get() != curve_at(drawing, id));
      });
  for (const auto& [id, membership] : edit.members) {
    if (membership.object < changes.size()) changes[membership.object].restructured = true;
    changes[membership_of(drawing, id).object].restructured = true;
  }
  for (const auto& [id, object] : edit.objects) {
    if (id < changes.size()) changes[id].is_set_by_the_edit = true;
  }
  for (const SegmentId id : edit.keeps_fills_of)
    changes[membership_of(drawing, id).object].keeps_its_fill = true;
  return changes;
}

// Whether the shape's clip hides none of its fill. A clip that cut the outline would have given the
// fill a boundary, and only a clip with several rings can make a hole in it.
bool only_trims_its_strokes(const Object& shape) {
  return shape.clip && shape.clips_strokes && !shape.has_boundary &&
         (!shape.fill || std::ranges::none_of(shape.clip->areas, &ClipArea::has_several_rings));
}

std::size_t count_paths(const Drawing& drawing, SegmentIds ids) {
  return static_cast<std::size_t>(
      std::ranges::count_if(ids, [&](SegmentId id) { return starts_path(drawing[id], id); }));
}

// Compares the drawing before an edit with a copy to which it has been applied, and collects the
// corrections that the copy needs.
class ShapeUpkeep {
 public:
  ShapeUpkeep(const Drawing& before, const Drawing& after, bool moves_a_boundary)
      : before_(before), after_(after), moves_a_boundary_(moves_a_boundary) {}

  void check(ObjectId id, const ShapeChange& change) {
    Object shape = object_with_id(after_, id);
    const SegmentIds old = old_members_.of(id);
    const SegmentIds now = new_members_.of(id);
    if (old.empty()) return;
    if (shape.content) return follow_frame(id, old);
    const std::vector<SegmentId> lines = lines_among(after_, now);

    if (shape.has_boundary && lines.size() == now.size()) {
      shape.fill.reset();
      shape.has_boundary = false;
      shape.has_stroke = true;
    } else if (shape.has_boundary && change.lines_moved && !change.boundary_moved &&
               !change.restructured && !change.keeps_its_fill) {
      release_moved_paths(shape, lines);
    } else if (shape.fill && !shape.has_boundary) {
      if (!has_its_own_paths(id, change) || !try_to_part_islands(shape, now)) {
        shape.has_boundary = true;
        new_boundaries_[position_for_boundary(old, now)].push_back(id);
      }
    }

    if (change.keeps_its_fill) {
      if (change.lines_moved || change.restructured) fix_in_place(shape.stroke_gradient);
    } else if (change.lines_moved && !change.boundary_moved && !change.is_set_by_the_edit) {
      if (only_trims_its_strokes(shape)) shape.clip.reset();
      shape.clips_strokes = false;
      refit_gradient(shape.stroke_gradient, after_, lines);
      if (shape.fill && !shape.has_boundary) refit_gradient(shape.fill->gradient, after_, lines);
    }
    if (!shape.fill && change.lines_moved && !change.restructured && !moves_a_boundary_)
      shape.has_stroke = true;
    if (!change.is_set_by_the_edit) follow_style(shape, lines);
    if (exceeds_its_opacity(shape, lines)) shape.opacity = 1;
    if (shape != object_with_id(after_, id)) corrections_.objects.push_back({id, std::move(shape)});
  }

  Edit finish() && {
    if (!try_to_add_boundaries(/*renumbers=*/false)) try_to_add_boundaries(/*renumbers=*/true);
    return std::move(corrections_);
  }

 private:
  // Three corners of a frame say how it has been moved, and the fourth is made to agree.
  void follow_frame(ObjectId id, SegmentIds frame) {
    if (frame.size() != 4 || !std::ranges::equal(frame, new_members_.of(id))) return;
    const auto axes_in = [&](const Drawing& drawing) {
      const Segment& side = drawing[frame.front()];
      return Transform{side.b - side.a, drawing[frame.back()].a - side.a, side.a};
    };
    const auto from_old_frame = axes_in(before_).inverse();
    const bool is_flat = !from_old_frame || !axes_in(after_).inverse();
    const Object moved = transformed(object_with_id(after_, id),
                                     is_flat ? Transform{} : axes_in(after_) * *from_old_frame);
    set_content(corrections_, after_, frame.front(), *moved.content);
    corrections_.objects.back().object = moved;
  }

  // Whether none of the shape's paths has been broken up, or joined to a path of something else.
  bool has_its_own_paths(ObjectId shape, const ShapeChange& change) const {
    if (change.keeps_its_fill) return false;
    const SegmentIds old = old_members_.of(shape);
    const SegmentIds now = new_members_.of(shape);
    const auto is_in_another_object = [shape](const Drawing& drawing) {
      return [&drawing, shape](SegmentId id) {
        return drawing.contains(id) && membership_of(drawing, id).object != shape;
      };
    };
    if (std::ranges::any_of(old, is_in_another_object(after_)) ||
        std::ranges::any_of(now, is_in_another_object(before_)))
      return false;
    return count_paths(after_, now) <= count_paths(before_, old);
  }

  // If the shape's paths are no longer consecutive, this makes each later run of them a new shape.
  // Returns false, and does nothing, if paths of different runs may overlap, as a hole does.
  bool try_to_part_islands(const Object& shape, SegmentIds ids) {
    if (ids.empty() || run_of(after_, ids.front()).size() == ids.size()) return true;
    std::vector<SegmentIds> runs;
    std::vector<std::pair<Box, std::size_t>> paths;  // each with the index of its run
    for (; !ids.empty(); ids = ids.subspan(runs.back().size())) {
      runs.push_back(run_of(after_, ids.front()));
      for_each_path(after_, runs.back(), [&](SegmentIds path) {
        paths.emplace_back(bounds_of_centre_lines(after_, path), runs.size());
      });
    }

    // The budget keeps a pile of paths from taking quadratic time.
    std::size_t budget = 64 * paths.size();
    const BoxTree tree(paths, &std::pair<Box, std::size_t>::first);
    for (const auto& path : paths) {
      const auto is_in_same_run = [&](std::size_t other) {
        return paths[other].second == path.second && --budget > 0;
      };
      if (!tree.search(path.first, is_in_same_run)) return false;
    }
    for (const SegmentIds run : std::span(runs).subspan(1)) {
      for (const SegmentId id : run) corrections_.members.push_back({id, {next_object_}});
      corrections_.objects.push_back({next_object_++, shape});
    }
    return true;
  }

  // A path that has been moved away from its shape's boundary no longer belongs to the shape.
  void release_moved_paths(const Object& shape, SegmentIds lines) {
    const auto has_moved = [&](SegmentId id) {
      return before_[id].a != after_[id].a || before_[id].b != after_[id].b;
    };
    for_each_path(after_, lines, [&](SegmentIds path) {
      if (shape.has_stroke || std::ranges::none_of(path, has_moved)) return;
      for (const SegmentId id : path) corrections_.members.push_back({id, {shape.parent}});
    });
  }

  // A new colour replaces a gradient. The lines of a shape with no stroke must also still be
  // hairlines of one colour, which is that of its fill.
  void follow_style(Object& shape, SegmentIds lines) const {
    if (lines.empty()) return;
    const Color color = after_[lines.front()].style.color;
    const Color old = before_.contains(lines.front()) ? before_[lines.front()].style.color : color;
    const auto is_of_a_new_hue = [&](SegmentId id) {
      return with_alpha(after_[id].style.color, 255) != with_alpha(old, 255);
    };
    if (std::ranges::any_of(lines, is_of_a_new_hue)) shape.stroke_gradient.reset();
    shape.has_stroke = shape.has_stroke || std::ranges::any_of(lines, [&](SegmentId id) {
                         return after_[id].style.width > 0 || after_[id].style.color != color ||
                                detail_of(after_, id).dashes;
                       });
    if (shape.has_stroke || !shape.fill || color == old) return;
    if (is_of_a_new_hue(lines.front())) shape.fill->gradient.reset();
    shape.fill->color = color;
  }

  // The shape's colours include its opacity, so it can no longer apply if one has been made more
  // opaque.
  bool exceeds_its_opacity(const Object& shape, SegmentIds lines) const {
    const auto exceeds = [&](Color color) { return color.alpha > 255.0 * shape.opacity + 1; };
    return (shape.fill && exceeds(shape.fill->color)) ||
           std::ranges::any_of(lines,
                               [&](SegmentId id) { return exceeds(after_[id].style.color); });
  }

  // A place in the new paint order: the layer, and the position of what will be painted next.
  using Place = std::pair<std::size_t, LayerId>;

  // The boundary goes under the first of the shape's lines that is still on its layer. If there is
  // none, it goes over whatever was painted before the shape.
  Place position_for_boundary(SegmentIds old, SegmentIds now) {
    const LayerId layer = before_[old.front()].layer;
    const auto is_on_the_layer = [&](SegmentId id) { return after_[id].layer == layer; };
    if (const auto first = std::ranges::find_if(now, is_on_the_layer); first != now.end())
      return {after_.position_of(*first), layer};

    if (previous_survivors_.empty()) list_previous_survivors();
    const SegmentId previous = previous_survivors_[before_.position_of(old.front())];
    if (previous == no_segment) return {after_.layer_range(layer).first, layer};
    const SegmentIds shape = object_of(after_, previous).is_a_shape()
                                 ? run_of(after_, previous)
                                 : after_.ids_in(path_of(after_, previous));
    return {after_.position_of(shape.back()) + 1, layer};
  }

  void list_previous_survivors() {
    SegmentId previous = no_segment;
    for (const SegmentId id : before_.paint_order()) {
      if (previous != no_segment && before_[previous].layer != before_[id].layer)
        previous = no_segment;
      previous_survivors_.push_back(previous);
      if (after_[id].layer == before_[id].layer) previous = id;
    }
  }

  // Numbers each new boundary between its neighbours in the paint order. Returns false if some gap
  // is too small. With `renumbers`, the whole drawing is first spaced out again.
  bool try_to_add_boundaries(bool renumbers) {
    const auto order_at = [&](std::size_t position) {
      return renumbers ? Drawing::first_order + position * Drawing::order_spacing
                       : after_[after_.paint_order()[position]].order;
    };
    std::vector<std::pair<std::uint64_t, std::uint64_t>> numbering;  // the first, and the step
    for (auto& [place, shapes] : new_boundaries_) {
      const auto [position, layer] = place;
      const IndexRange all = after_.layer_range(layer);
      const bool has_above = position < all.last;
      const std::uint64_t below =
          position > all.first
              ? order_at(position - 1)
              : (has_above ? order_at(position) : Drawing::first_order) - Drawing::order_spacing;
      const std::uint64_t above = has_above ? order_at(position) : below + Drawing::order_spacing;
      std::size_t count = 0;
      for (const ObjectId shape : shapes) count += old_members_.of(shape).size();
      if (above - below <= count) return false;
      const std::uint64_t step = (above - below) / (count + 1);
      numbering.emplace_back(below + step, step);
    }

    for (std::size_t position = 0; renumbers && position < after_.size(); ++position) {
      const SegmentId id = after_.paint_order()[position];
      corrections_.set(id, after_[id]).order = order_at(position);
    }
    for (auto next = numbering.begin(); auto& [place, shapes] : new_boundaries_) {
      auto [order, step] = *next++;
      std::ranges::sort(shapes, {}, [&](ObjectId shape) {
        return before_.position_of(old_members_.of(shape).front());
      });
      for (const ObjectId shape : shapes) add_boundary(shape, order, step);
    }
    return true;
  }

  // Copies the shape's old outline, with order numbers from `order` on.
  void add_boundary(ObjectId shape, std::uint64_t& order, std::uint64_t step) {
    for_each_path(before_, old_members_.of(shape), [&](SegmentIds path) {
      const SegmentId first = next_id_;
      for (const SegmentId original : path) {
        Segment segment = before_[original];
        segment.style = {.width = 0, .color = object_with_id(before_, shape).fill->color};
        segment.order = std::exchange(order, order + step);
        if (segment.path != 0) segment.path = path_starting_with(first);
        const Chord* const chord = chord_of(before_, original);
        chord != nullptr ? corrections_.set(next_id_, segment, *chord)
                         : void(corrections_.set(next_id_, segment));
        corrections_.members.push_back({next_id_, {shape, /*bounds_the_fill=*/true}});
        corrections_.new_provenance.emplace_back(next_id_++, provenance_of(before_, original));
      }
    });
  }

  const Drawing& before_;
  const Drawing& after_;
  bool moves_a_boundary_;
  ObjectMembers old_members_{before_};
  ObjectMembers new_members_{after_};
  Edit corrections_;
  SegmentId next_id_ = after_.id_limit();
  ObjectId next_object_ = object_id_limit(after_);
  std::map<Place, std::vector<ObjectId>> new_boundaries_;
  // For each position in the old paint order, the nearest earlier segment of its layer that is
  // still on that layer. It is filled on first use.
  std::vector<SegmentId> previous_survivors_;
};

}  // namespace

void refit_gradient(std::shared_ptr<const Gradient>& gradient, const Drawing& drawing,
                    SegmentIds ids) {
  if (!gradient || !gradient->fits_bounds) return;
  const auto to_frame = gradient->frame_to_drawing.inverse();
  if (!to_frame) return;
  Box box;
  for (const SegmentId id : ids) {
    if (const TessellatedCurve* const curve = curve_at(drawing, id); curve == nullptr) {
      box.include(Box::around((*to_frame)(drawing[id].a), (*to_frame)(drawing[id].b)));
    } else if (starts_line(drawing, id)) {
      box.include(bounds_of(transformed(*curve, *to_frame)));
    }
  }
  const bool is_the_unit_square = length(box.min) + distance(box.max, {1, 1}) < 1e-9;
  // A box with no area could not be fitted again later, so the gradient then stays where it is.
  if (is_the_unit_square || std::min(box.size().x, box.size().y) < 1e-9) return;
  const auto refitted = std::make_shared<Gradient>(*gradient);
  refitted->frame_to_drawing = gradient->frame_to_drawing * Transform::onto(box);
  gradient = refitted;
}

void keep_shapes_valid(const Drawing& drawing, Edit& edit) {
  if (!has_shapes(drawing) || edit.leaves_shapes_alone) return;
  follow_traced_outlines(drawing, edit);
  update_dimensions(drawing, edit);
  keep_text_readable(drawing, edit);
  const std::vector<ShapeChange> changes = find_shape_changes(drawing, edit);
  std::vector<ObjectId> affected;
  for (ObjectId id = 1; id < changes.size(); ++id) {
    if (changes[id] == ShapeChange{}) continue;  // this runs in every frame of a drag
    const Object& object = object_with_id(drawing, id);
    if (object.is_a_shape() && changes[id].needs_upkeep(object)) affected.push_back(id);
  }
  if (affected.empty()) return;

  Drawing after = drawing;
  Edit applied = edit;
  after.exchange(applied);
  applied = {};
  ShapeUpkeep upkeep(drawing, after, std::ranges::any_of(changes, &ShapeChange::boundary_moved));
  for (const ObjectId id : affected) upkeep.check(id, changes[id]);
  Edit corrections = std::move(upkeep).finish();
  if (corrections.empty()) return;

  after.exchange(corrections);
  extend_edit(edit, drawing, after);
}

void transform_paints(Edit& edit, const Drawing& drawing, std::span<const SegmentId> ids,
                      const Transform& transform, double width_scale) {
  if (!has_shapes(drawing)) return;
  // A shape's paint goes with its boundary if it has one, and otherwise with its lines.
  std::map<ObjectId, std::pair<SegmentId, std::size_t>> given;  // one segment, and the count
  for (const SegmentId id : ids) {
    const Object& shape = object_of(drawing, id);
    if (!shape.has_placed_paint() || shape.has_boundary != is_boundary(drawing, id)) continue;
    ++given.try_emplace(membership_of(drawing, id).object, id, 0).first->second.second;
  }
  for (const auto& [shape, segments] : given) {
    if (segments.second >= run_of(drawing, segments.first).size())
      edit.objects.push_back({shape, transformed(object_with_id(drawing, shape), transform,
                                                 Transform::scaling(width_scale, width_scale))});
  }
}

}  // namespace linepick
