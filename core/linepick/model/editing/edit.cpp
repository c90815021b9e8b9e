#include <linepick/model/editing/edit.hpp>

#include <algorithm>

#include <linepick/model/lines.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

void Edit::set_stroke(const Drawing& drawing, const StrokeDetail& stroke) {
  const SegmentId id = segments.back().id;
  if (stroke != detail_of(drawing, id)) strokes.push_back({id, stroke});
}

std::vector<SegmentId> Edit::ids() const {
  std::vector<SegmentId> all(segments.size());
  std::ranges::transform(segments, all.begin(), &SegmentChange::id);
  return all;
}

bool Edit::removes_segments() const {
  return !std::ranges::all_of(segments, is_present, &SegmentChange::segment);
}

std::size_t Edit::bytes() const {
  const std::size_t layers = properties ? properties->layers.size() : 0;
  std::size_t total = sizeof(Edit) + segments.capacity() * sizeof(SegmentChange) +
                      chords.capacity() * sizeof(ChordChange) +
                      strokes.capacity() * sizeof(StrokeChange) + layers * sizeof(Layer) +
                      objects.capacity() * sizeof(ObjectChange) +
                      members.capacity() * sizeof(MemberChange);
  if (selection) total += selection->capacity() * sizeof(SegmentId);
  for (const auto& [id, chord] : chords) {
    if (chord.curve && chord.index == 0) total += chord.curve->bytes();
  }
  return total;
}

Edit edit_between(const Drawing& before, const Drawing& after, std::string name) {
  Edit edit{std::move(name)};
  for (SegmentId id = 0; id < after.id_limit(); ++id) {
    const StrokeDetail& stroke = detail_of(after, id);
    const bool differs = after[id] != (id < before.id_limit() ? before[id] : absent_segment) ||
                         stroke != detail_of(before, id);
    const Chord* const old_chord = chord_of(before, id);
    const Chord* const new_chord = chord_of(after, id);
    if (old_chord == nullptr && new_chord == nullptr) {
      if (differs) edit.set(id, after[id]);
    } else if (differs || old_chord == nullptr || new_chord == nullptr ||
               *old_chord != *new_chord) {
      edit.set(id, after[id], new_chord != nullptr ? *new_chord : Chord{});
    }
    if (differs) edit.set_stroke(before, stroke);
    if (id >= before.id_limit() && provenance_of(after, id) != Provenance{id})
      edit.new_provenance.emplace_back(id, provenance_of(after, id));
    if (membership_of(after, id) != membership_of(before, id))
      edit.members.push_back({id, membership_of(after, id)});
  }
  for (ObjectId id = 1; id < object_id_limit(after); ++id) {
    if (object_with_id(after, id) != object_with_id(before, id))
      edit.objects.push_back({id, object_with_id(after, id)});
  }
  return edit;
}

void extend_edit(Edit& edit, const Drawing& before, const Drawing& after) {
  Edit whole = edit_between(before, after, std::move(edit.name));
  whole.properties = std::move(edit.properties);
  whole.setup = std::move(edit.setup);
  whole.selection = std::move(edit.selection);
  whole.keeps_fills_of = std::move(edit.keeps_fills_of);
  whole.keeps_real_sizes = edit.keeps_real_sizes;
  edit = std::move(whole);
}

}  // namespace linepick
