#include <linepick/model/curves/curve_table.hpp>

#include <algorithm>

#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {
namespace {

// Returns the chord that a segment is after an edit, or null if the table need not change. `given`
// is the chord that the edit names, and `before` is the segment's chord before the edit. Either may
// be null.
const Chord* chord_after(const Drawing& drawing, SegmentId id, const Segment& segment,
                         const Chord* given, const Chord* before) {
  static const Chord straight;
  if (before == nullptr) return given != nullptr && given->curve ? given : nullptr;

  const Segment& old = drawing[id];
  // Unless the edit says otherwise, a chord that is moved or deleted becomes straight.
  const bool stays = is_present(segment) && segment.a == old.a && segment.b == old.b;
  const Chord* const after = given != nullptr ? given : (stays ? before : &straight);
  // A change of layer counts, because the table keeps counts by layer.
  return *after == *before && segment.layer == old.layer ? nullptr : after;
}

}  // namespace

void CurveTable::search_centres(const Box& box,
                                const std::function<void(SegmentId, Point)>& visit) const {
  for (const auto& page : pages_.all()) {
    if (!page) continue;
    for (const auto& [id, centre] : page->centres) {
      if (box.contains(centre)) visit(id, centre);
    }
  }
}

void CurveTable::set(SegmentId id, const Chord& chord, LayerId layer, LayerId old_layer) {
  ChordPage& page = pages_.writable(id);
  Chord& stored = page.chords[id % side_table_page_size];
  if (stored.curve && stored.index > 0) --later_chord_counts_[old_layer];
  if (stored.curve && stored.index == 0) {
    --curve_count_;
    std::erase_if(page.centres, [&](const auto& entry) { return entry.first == id; });
  }
  stored = chord;
  if (!chord.curve) return;
  if (chord.index > 0) {
    later_chord_counts_.resize(std::max<std::size_t>(later_chord_counts_.size(), layer + 1U));
    ++later_chord_counts_[layer];
    return;
  }
  ++curve_count_;
  largest_sag_ = std::max(largest_sag_, chord.curve->sag());
  if (const auto arc = find_intended_arc(*chord.curve))
    page.centres.emplace_back(id, arc->centre());
}

void CurveTable::recompute_largest_sag() {
  largest_sag_ = 0;
  for (const auto& page : pages_.all()) {
    if (!page) continue;
    for (const Chord& chord : page->chords) {
      if (chord.curve && chord.index == 0)
        largest_sag_ = std::max(largest_sag_, chord.curve->sag());
    }
  }
}

std::optional<SideTableUpdate<CurveTable, ChordChange>> CurveTable::after_edit(
    const Edit& edit, const Drawing& drawing) {
  const CurveTable* const old = drawing.curves();
  if (old == nullptr && edit.chords.empty()) return std::nullopt;
  std::shared_ptr<CurveTable> table;
  std::vector<ChordChange> replaced;
  edit.for_each_change([&](SegmentId id, const Segment& segment, const Chord* given,
                           const StrokeDetail* /*stroke*/) {
    const Chord* const before = old != nullptr ? old->find(id) : nullptr;
    const Chord* const after = chord_after(drawing, id, segment, given, before);
    if (after == nullptr) return;
    if (!table) {
      table = old != nullptr ? std::make_shared<CurveTable>(*old) : std::make_shared<CurveTable>();
      replaced.reserve(edit.chords.size());
    }
    replaced.push_back({id, before != nullptr ? *before : Chord{}});
    table->set(id, *after, segment.layer, before != nullptr ? drawing[id].layer : 0);
  });
  if (!table) return std::nullopt;
  // `set` only ever raises the largest sag, which would slow searches after a drawing has been
  // scaled down. It is recomputed after an edit that is large enough to hide the cost.
  if (edit.segments.size() > drawing.size() / 4) table->recompute_largest_sag();
  if (table->curve_count_ == 0) table.reset();
  return {{std::move(table), std::move(replaced)}};
}

}  // namespace linepick
