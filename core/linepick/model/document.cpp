#include <linepick/model/document.hpp>

#include <stdexcept>

#include <linepick/model/inking.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

bool same_layers_show(const Properties& one, const Properties& other) {
  const std::size_t shared = std::min(one.layers.size(), other.layers.size());
  return std::ranges::equal(std::span(one.layers).first(shared),
                            std::span(other.layers).first(shared), {}, &Layer::visible,
                            &Layer::visible);
}

bool is_unchanged(const Edit& edit, std::size_t place, const Drawing& drawing) {
  const SegmentId id = edit.ids[place];
  if (id >= drawing.id_limit() || drawing[id] != edit.segments[place]) return false;
  if (place < edit.strokes.size() && edit.strokes[place] &&
      *edit.strokes[place] != detail::detail_of(drawing, id))
    return false;
  const detail::Chord* const given = edit.chord_at(place);
  if (given == nullptr) return true;
  const detail::Chord* const now = detail::chord_of(drawing, id);
  return now != nullptr ? *now == *given : !given->curve;
}

bool has_shaped_joints(const Segment& segment) {
  return segment.path != 0 && !detail::is_all_round(segment.style);
}

// For a list that has values for the first so many ids.
template <class Value>
void move_down(std::vector<std::optional<Value>>& values, std::size_t from, std::size_t to) {
  if (to < std::min(from, values.size()))
    values[to] = from < values.size() ? std::move(values[from]) : std::nullopt;
}

// Past the point where the drawing changes, its index and its history must follow or it is
// unusable.
template <class Work>
auto without_a_way_back(Work work) {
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
      history_(history_budget),
      sag_(detail::largest_sag(drawing_)),
      has_shaped_joints_(std::ranges::any_of(drawing_.view(), has_shaped_joints)) {}

bool Document::submit(Edit edit, UndoStep step) {
  drop_what_is_unchanged(edit);
  if (edit.ids.empty() && !edit.properties && !edit.details) return false;
  check_limits(edit);
  const Footprint before = footprint_of(edit);
  drawing_.exchange(edit);
  without_a_way_back([&] {
    follow(edit, before);
    const Edit* last = history_.next_undo();
    if (step == UndoStep::same_as_last && last != nullptr && history_.next_redo() == nullptr &&
        last->name == edit.name && last->ids == edit.ids && !edit.properties) {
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
  return without_a_way_back([&] {
    const Footprint before = footprint_of(edit);
    drawing_.exchange(edit);
    return follow(edit, before);
  });
}

void Document::drop_what_is_unchanged(Edit& edit) const {
  if (edit.properties == drawing_.properties()) edit.properties.reset();

  std::size_t kept = 0;
  for (std::size_t i = 0; i < edit.ids.size(); ++i) {
    if (is_unchanged(edit, i, drawing_)) continue;
    move_down(edit.chords, i, kept);
    move_down(edit.strokes, i, kept);
    edit.ids[kept] = edit.ids[i];
    edit.segments[kept++] = edit.segments[i];
  }
  edit.ids.resize(kept);
  edit.segments.resize(kept);
  edit.chords.resize(std::min(kept, edit.chords.size()));
  edit.strokes.resize(std::min(kept, edit.strokes.size()));
  edit.ids.shrink_to_fit();
  edit.segments.shrink_to_fit();
}

void Document::check_limits(const Edit& edit) const {
  if (edit.properties) check_properties(*edit.properties);
  std::size_t count = drawing_.size();
  for (std::size_t i = 0; i < edit.ids.size(); ++i) {
    const Segment& segment = edit.segments[i];
    check_point(segment.a);
    check_point(segment.b);
    check_number(segment.style.width);
    if (is_present(segment)) ++count;
    if (drawing_.contains(edit.ids[i])) --count;
  }
  check_segment_count(static_cast<double>(count));
}

Document::Footprint Document::footprint_of(const Edit& edit) const {
  if (!has_shaped_joints_ && drawing_.strokes() == nullptr) return {};
  Footprint footprint{detail::shaped_by(drawing_, edit.ids)};
  std::vector<SegmentId> dashed;
  const SegmentView view = drawing_.view();
  const auto include = [&](SegmentId id) { detail::include_ink(footprint.ink, view, id); };
  for (const SegmentId id : edit.ids) {
    if (!drawing_.contains(id)) continue;
    include(id);
    if (detail::detail_of(drawing_, id).dashes) dashed.push_back(id);
  }
  std::ranges::for_each(footprint.neighbours, include);
  // One line's length shifts the dashes of all that come after it.
  if (!dashed.empty()) std::ranges::for_each(whole_paths(drawing_, dashed), include);
  return footprint;
}

std::vector<SegmentId> Document::follow(const Edit& edit, const Footprint& before) {
  ++revision_;

  std::vector<SegmentId> revived;
  std::vector<SegmentId> changed;
  std::vector<SegmentId> removed;
  Box touched = before.ink;
  for (std::size_t i = 0; i < edit.ids.size(); ++i) {
    const SegmentId id = edit.ids[i];
    const Segment& old = edit.segments[i];
    const bool present = drawing_.contains(id);
    if (is_present(old)) touched.include(ink_bounds(old));
    if (present) touched.include(ink_bounds(drawing_[id]));
    if (present && !is_present(old)) revived.push_back(id);
    has_shaped_joints_ |= has_shaped_joints(drawing_[id]);
    (present && drawing_.layer_of(id).visible ? changed : removed).push_back(id);
  }
  const Footprint after = footprint_of(edit);
  touched.include(after.ink);
  std::vector<SegmentId> neighbours;
  std::ranges::set_union(before.neighbours, after.neighbours, std::back_inserter(neighbours));
  for (const SegmentId id : neighbours) {
    detail::include_ink(touched, drawing_.view(), id);
    if (drawing_.layer_of(id).visible) changed.push_back(id);
  }

  // Curves bulge past their chords: those that are there now, and those that were.
  const double sag = detail::largest_sag(drawing_);
  damage_.include(touched.grown(std::max(sag, std::exchange(sag_, sag))));
  if (edit.properties && !same_layers_show(*edit.properties, drawing_.properties())) {
    index_ = SpatialIndex(drawing_.view(), drawing_.visible_ids());
    damage_ = Box::around({}, {}).grown(4 * largest_coordinate);
  } else {
    index_.update(drawing_.view(), changed, removed);
  }
  return revived;
}

}  // namespace linepick
