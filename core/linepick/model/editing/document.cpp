#include <linepick/model/editing/document.hpp>

#include <stdexcept>

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {
namespace {

bool have_same_visibility(const Properties& one, const Properties& other) {
  const std::size_t shared = std::min(one.layers.size(), other.layers.size());
  return std::ranges::equal(std::span(one.layers).first(shared),
                            std::span(other.layers).first(shared), {}, &Layer::visible,
                            &Layer::visible);
}

// Whether a change gives a segment the values that it already has. `given` and `stroke` are null
// where the edit has no chord or stroke detail for it.
bool is_unchanged(const Drawing& drawing, SegmentId id, const Segment& segment, const Chord* given,
                  const StrokeDetail* stroke) {
  if (id >= drawing.id_limit() || drawing[id] != segment) return false;
  if (stroke != nullptr && *stroke != detail_of(drawing, id)) return false;
  if (given == nullptr) return true;
  const Chord* const now = chord_of(drawing, id);
  return now != nullptr ? *now == *given : !given->curve;
}

bool change_the_same_segments(const Edit& one, const Edit& other) {
  return std::ranges::equal(one.segments, other.segments, {}, &SegmentChange::id,
                            &SegmentChange::id) &&
         std::ranges::equal(one.objects, other.objects, {}, &ObjectChange::id, &ObjectChange::id) &&
         other.members.empty();
}

bool is_indexed(const Drawing& drawing, SegmentId id) {
  return drawing.contains(id) && drawing.layer_of(id).visible && !is_boundary(drawing, id);
}

// Whether the segment is the first of some plain lines that lie between two paths of one shape.
bool parts_a_shape(const Drawing& drawing, SegmentId id) {
  if (!drawing.contains(id) || drawing.position_of(id) == 0) return false;
  const std::span<const SegmentId> order = drawing.paint_order();
  const SegmentId previous = order[drawing.position_of(id) - 1];
  if (!object_of(drawing, previous).is_a_shape()) return false;
  const auto next =
      std::ranges::find_if(order.subspan(drawing.position_of(id)),
                           [&](SegmentId later) { return object_of(drawing, later).is_a_shape(); });
  return next != order.end() && are_in_one_run(drawing, previous, *next);
}

bool has_shaped_joints(const Segment& segment) {
  return segment.path != 0 && !is_all_round(segment.style);
}

// Returns a box that holds the segment's ink (the area that its stroke covers) whatever its
// neighbours and its stroke detail are, so it also serves for a segment as it was before an edit.
// The style's mitre limit is rounded and saturates at 255, so this allows for the largest limit
// that it could stand for.
inline Box conservative_bounds(const Segment& segment) {
  const Style& style = segment.style;
  if (segment.path == 0 || style.join != Join::miter) return ink_bounds(segment);
  const double limit = style.miter_limit < UINT8_MAX ? style.miter_limit + 0.5 : largest_coordinate;
  return Box::around(segment.a, segment.b)
      .grown(std::min(style.width / 2 * limit, largest_coordinate));
}

// A change in one line's length shifts the dashes of all later lines, so the whole of a dashed path
// has to be repainted.
Box bounds_of_dashed_paths(const Drawing& drawing, std::span<const SegmentId> ids) {
  if (drawing.strokes() == nullptr) return {};
  std::vector<SegmentId> dashed;
  std::ranges::copy_if(ids, std::back_inserter(dashed), [&](SegmentId id) {
    return detail_of(drawing, id).dashes && drawing.contains(id);
  });
  Box bounds;
  for (const SegmentId id : whole_paths(drawing, dashed))
    bounds.include(conservative_bounds(drawing[id]));
  return bounds;
}

// Runs work that cannot be rolled back, such as updating the index after the drawing has changed.
// It turns std::bad_alloc into another exception, because callers take that one to mean that
// nothing has changed.
template <class Work>
auto run_past_commit_point(Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("there was not enough memory to finish an edit");
  }
}

}  // namespace

Document::Document(Drawing drawing, std::size_t history_budget)
    : drawing_(std::move(drawing)),
      index_(drawing_.view(), drawing_.visible_ids()),
      shape_index_(drawing_),
      history_(history_budget),
      previous_sag_(largest_sag(drawing_)),
      has_shaped_joints_(std::ranges::any_of(drawing_.view(), has_shaped_joints)) {}

const ObjectMembers& Document::members() const {
  if (!members_) members_.emplace(drawing_);
  return *members_;
}

bool Document::submit(Edit edit, UndoStep step) {
  drop_unchanged_values(edit);
  if (edit.empty()) return false;
  check_limits(edit);
  keep_shapes_valid(drawing_, edit);
  edit.keeps_fills_of = {};

  const std::vector<SegmentId> neighbours = affected_neighbours(edit);
  drawing_.exchange(edit);
  run_past_commit_point([&] {
    update_index_and_damage(edit, neighbours);
    const Edit* last = history_.next_undo();
    const bool extends_last_step = step == UndoStep::same_as_last && last != nullptr &&
                                   history_.next_redo() == nullptr && last->name == edit.name &&
                                   change_the_same_segments(*last, edit) && !edit.properties;
    if (extends_last_step) {
      history_.extend();
    } else {
      history_.push(std::move(edit));
    }
  });
  return true;
}

std::vector<SegmentId> Document::undo() {
  return history_.next_undo() != nullptr ? replay(history_.step_back()) : std::vector<SegmentId>{};
}

std::vector<SegmentId> Document::redo() {
  return history_.next_redo() != nullptr ? replay(history_.step_forward())
                                         : std::vector<SegmentId>{};
}

std::vector<SegmentId> Document::replay(Edit& edit) {
  return run_past_commit_point([&] {
    const std::vector<SegmentId> neighbours = affected_neighbours(edit);
    drawing_.exchange(edit);
    return update_index_and_damage(edit, neighbours);
  });
}

void Document::drop_unchanged_values(Edit& edit) const {
  if (edit.properties && is_identical(*edit.properties, drawing_.properties()))
    edit.properties.reset();

  std::vector<bool> is_dropped;  // by id, and empty until the first is found
  edit.for_each_change([&](SegmentId id, const auto&... values) {
    if (!is_unchanged(drawing_, id, values...)) return;
    is_dropped.resize(drawing_.id_limit());
    is_dropped[id] = true;
  });
  const auto drop_from = [&](auto& changes) {
    std::erase_if(changes, [&](const auto& change) {
      return change.id < is_dropped.size() && is_dropped[change.id];
    });
    changes.shrink_to_fit();
  };
  drop_from(edit.segments);
  drop_from(edit.chords);
  drop_from(edit.strokes);
  std::erase_if(edit.objects, [this](const ObjectChange& change) {
    return change.id < object_id_limit(drawing_) &&
           change.object == object_with_id(drawing_, change.id);
  });
  std::erase_if(edit.members, [this](const MemberChange& change) {
    return change.membership == membership_of(drawing_, change.id);
  });
}

void Document::check_limits(const Edit& edit) const {
  if (edit.properties) check_properties(*edit.properties);
  std::size_t count = drawing_.size();
  for (const auto& [id, segment] : edit.segments) {
    check_point(segment.a);
    check_point(segment.b);
    check_number(segment.style.width);
    if (is_present(segment)) ++count;
    if (drawing_.contains(id)) --count;
  }
  check_segment_count(static_cast<double>(count));
}

bool Document::ink_depends_on_neighbours() const {
  return has_shaped_joints_ || drawing_.strokes() != nullptr;
}

std::vector<SegmentId> Document::affected_neighbours(const Edit& edit) const {
  if (!ink_depends_on_neighbours()) return {};
  return neighbours_affected_by(drawing_, edit.ids());
}

void Document::update_shapes(const Edit& edit) {
  if (drawing_.objects() == nullptr) return;
  std::vector<ObjectId> shapes;
  const auto note = [&](ObjectId id) {
    if (id != no_object && (shapes.empty() || shapes.back() != id)) shapes.push_back(id);
  };
  bool is_restructured = !edit.members.empty();
  for (const auto& [id, before] : edit.segments) {
    const ObjectId object = membership_of(drawing_, id).object;
    note(object);
    if (before.layer == drawing_[id].layer && before.order == drawing_[id].order) continue;
    members_.reset();
    is_restructured = is_restructured || object_with_id(drawing_, object).is_a_shape() ||
                      parts_a_shape(drawing_, id);
  }
  for (const auto& [id, before] : edit.members) {
    note(before.object);
    note(membership_of(drawing_, id).object);
  }
  if (!edit.members.empty() || !edit.objects.empty()) members_.reset();

  for (const auto& [id, before] : edit.objects) {
    const Object& now = object_with_id(drawing_, id);
    is_restructured |= before.fill.has_value() != now.fill.has_value() ||
                       before.has_boundary != now.has_boundary || !before.markers != !now.markers;
    note(id);
    for (const SegmentId member : members().of(id)) {
      note(membership_of(drawing_, member).object);
      damage_.include(true_ink_bounds(drawing_, member));
    }
  }
  if (!has_shapes(drawing_)) return;

  std::ranges::sort(shapes);
  shapes.erase(std::ranges::unique(shapes).begin(), shapes.end());
  damage_.include(shape_index_.bounds_of(shapes));
  if (is_restructured) {
    shape_index_ = ShapeIndex(drawing_);
  } else {
    shape_index_.refit(drawing_, shapes);
  }
  damage_.include(shape_index_.bounds_of(shapes));
}

std::vector<SegmentId> Document::update_index_and_damage(
    const Edit& edit, std::span<const SegmentId> old_neighbours) {
  ++revision_;

  std::vector<SegmentId> added;
  std::vector<SegmentId> changed;
  std::vector<SegmentId> removed;
  std::vector<SegmentId> ids;
  ids.reserve(edit.segments.size());
  changed.reserve(edit.segments.size());
  Box touched;
  for (const auto& [id, before] : edit.segments) {
    ids.push_back(id);
    const Segment& now = drawing_[id];
    if (is_present(before)) touched.include(conservative_bounds(before));
    if (is_present(now)) touched.include(conservative_bounds(now));
    if (is_present(now) && !is_present(before)) added.push_back(id);
    has_shaped_joints_ |= has_shaped_joints(now);
    (is_indexed(drawing_, id) ? changed : removed).push_back(id);
  }
  for (const auto& [id, before] : edit.members) {
    if (!drawing_.contains(id)) continue;
    touched.include(conservative_bounds(drawing_[id]));
    if (before.is_boundary != is_boundary(drawing_, id))
      (is_indexed(drawing_, id) ? changed : removed).push_back(id);
  }
  update_shapes(edit);
  touched.include(bounds_of_dashed_paths(drawing_, ids));
  std::vector<SegmentId> new_neighbours;
  if (ink_depends_on_neighbours()) new_neighbours = neighbours_affected_by(drawing_, ids);
  std::vector<SegmentId> neighbours;
  std::ranges::set_union(old_neighbours, new_neighbours, std::back_inserter(neighbours));
  for (const SegmentId id : neighbours) {
    touched.include(conservative_bounds(drawing_[id]));
    if (is_indexed(drawing_, id)) changed.push_back(id);
  }

  // Curves bulge past their chords, so the damage grows by the larger of the old and the new sag,
  // which is the greatest such bulge.
  const double sag = largest_sag(drawing_);
  damage_.include(touched.grown(std::max(sag, std::exchange(previous_sag_, sag))));
  if (edit.properties && !have_same_visibility(*edit.properties, drawing_.properties())) {
    index_ = SpatialIndex(drawing_.view(), drawing_.visible_ids());
    damage_ = Box::around({}, {}).grown(4 * largest_coordinate);  // everything
  } else {
    index_.update(drawing_.view(), changed, removed);
  }
  return added;
}

}  // namespace linepick
