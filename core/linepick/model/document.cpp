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
      history_(history_budget) {}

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
  Footprint footprint{detail::shaped_by(drawing_, edit.ids)};
  std::vector<SegmentId> dashed;
  const auto include = [&](SegmentId id) {
    detail::include_ink(footprint.ink, drawing_.view(), id);
  };
  for (const SegmentId id : edit.ids) {
    if (!drawing_.contains(id)) continue;
    include(id);
    if (detail::detail_of(drawing_, id).dashes) dashed.push_back(id);
  }
  std::ranges::for_each(footprint.neighbours, include);
  // One line's length shifts the dashes of all that come after it.
  if (!dashed.empty()) std::ranges::for_each(whole_paths(drawing_, dashed), include);
  // Curves bulge past their chords.
  footprint.ink = footprint.ink.grown(detail::largest_sag(drawing_));
  return footprint;
}

std::vector<SegmentId> Document::follow(const Edit& edit, const Footprint& before) {
  ++revision_;
  const Footprint after = footprint_of(edit);
  damage_.include(before.ink);
  damage_.include(after.ink);

  std::vector<SegmentId> revived;
  std::vector<SegmentId> changed;
  std::vector<SegmentId> removed;
  const auto note = [&](SegmentId id) {
    (drawing_.contains(id) && drawing_.layer_of(id).visible ? changed : removed).push_back(id);
  };
  for (std::size_t i = 0; i < edit.ids.size(); ++i) {
    if (drawing_.contains(edit.ids[i]) && !is_present(edit.segments[i]))
      revived.push_back(edit.ids[i]);
    note(edit.ids[i]);
  }
  std::vector<SegmentId> neighbours;
  std::ranges::set_union(before.neighbours, after.neighbours, std::back_inserter(neighbours));
  for (const SegmentId id : neighbours) {
    damage_.include(detail::true_ink_bounds(drawing_, id));
    note(id);
  }

  if (edit.properties && !same_layers_show(*edit.properties, drawing_.properties())) {
    index_ = SpatialIndex(drawing_.view(), drawing_.visible_ids());
    damage_ = Box::around({}, {}).grown(4 * largest_coordinate);
  } else {
    index_.update(drawing_.view(), changed, removed);
  }
  return revived;
}

}  // namespace linepick
