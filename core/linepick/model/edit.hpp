// One undoable change. Applying an edit swaps its values with the drawing's, so the same edit,
// applied again, is its own undo, and restores the very same bits.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/lineage.hpp>
#include <linepick/model/stroke_detail.hpp>
#include <linepick/model/traced_curve.hpp>

namespace linepick {

// What an id holds while its segment is deleted, or not yet made.
inline constexpr Segment absent_segment{.layer = detail::no_layer};

// The same, once the user has asked for it to be deleted. A block's text goes with its lines only
// then, and not when an operation such as Join or Fix has used them up.
inline constexpr Segment deleted_segment{.path = 1, .layer = absent_segment.layer};

constexpr bool is_present(const Segment& segment) {
  return segment.layer != absent_segment.layer;
}

struct Edit {
  std::string name;                 // for the menu: "Undo Move"
  std::vector<SegmentId> ids{};     // each at most once
  std::vector<Segment> segments{};  // a value for each id
  std::optional<Properties> properties{};
  std::shared_ptr<const detail::Details> details{};  // null to leave them as they are

  // For the first so many ids. Where none is given, a chord whose ends stay is still that chord,
  // and any other segment is a straight line.
  std::vector<std::optional<Chord>> chords{};
  // Also for the first so many. Where none is given, the id keeps what it has.
  std::vector<std::optional<StrokeDetail>> strokes{};
  // Of the new ids that come from other lines. The drawing takes these for good.
  Births births{};
  // What was selected before an edit that removes lines, for Undo to select again.
  std::optional<std::vector<SegmentId>> selection{};

  void reserve(std::size_t count) {
    ids.reserve(count);
    segments.reserve(count);
  }

  void set(SegmentId id, const Segment& segment) {
    ids.push_back(id);
    segments.push_back(segment);
  }

  void set(SegmentId id, const Segment& segment, Chord chord) {
    chords.resize(ids.size());
    chords.emplace_back(std::move(chord));
    set(id, segment);
  }
  // For the id that was set last. `drawing` is the one that the edit is for.
  void set_stroke(const Drawing& drawing, const StrokeDetail& detail);
  // Null if none is given for the id in that place.
  const Chord* chord_at(std::size_t place) const {
    return place < chords.size() && chords[place] ? &*chords[place] : nullptr;
  }

  std::size_t bytes() const;
};

// What turns one state of a drawing into a later one, but for its properties and details.
Edit edit_between(const Drawing& before, const Drawing& after, std::string name);

}  // namespace linepick
