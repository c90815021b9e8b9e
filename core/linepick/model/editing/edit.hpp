// One undoable change. Applying an edit swaps its values with the drawing's, so the same edit,
// applied again, is its own undo, and restores the very same bits.
#pragma once

#include <linepick/model/curves/tessellated_curve.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/provenance.hpp>
#include <linepick/model/objects/object.hpp>
#include <linepick/model/strokes/stroke_detail.hpp>

namespace linepick {

// What an id holds while its segment is deleted, or not yet made.
inline constexpr Segment absent_segment{.layer = detail::no_layer};

// What an id holds after the user has explicitly deleted its segment. A save removes the text of a
// block (an SVG `use` or a DXF INSERT) along with its lines only then, and not when a command has
// merely replaced the lines, as joining them does. `path` is 1 only to tell this value from
// `absent_segment`.
inline constexpr Segment deleted_segment{.path = 1, .layer = absent_segment.layer};

constexpr bool is_present(const Segment& segment) {
  return segment.layer != absent_segment.layer;
}

struct SegmentChange {
  SegmentId id;
  Segment segment;
};

struct ChordChange {
  SegmentId id;
  Chord chord;  // with no curve, it makes the segment a straight line
};

struct StrokeChange {
  SegmentId id;
  StrokeDetail stroke;
};

struct ObjectChange {
  ObjectId id;
  Object object;
};

struct MemberChange {
  SegmentId id;
  Membership membership;
};

struct Edit {
  std::string name;                       // for the menu: "Undo Move"
  std::vector<SegmentChange> segments{};  // names each id at most once
  // Few segments have a chord or a stroke detail, so these two lists name only some of the ids in
  // `segments`, in the same order. If `chords` does not name a chord of a curve, it remains that
  // chord unless its ends move, in which case it becomes a straight line. A segment that `strokes`
  // does not name keeps its stroke detail, such as its taper and dashes.
  std::vector<ChordChange> chords{};
  std::vector<StrokeChange> strokes{};
  // Each of these two replaces the drawing's member of the same name, and is empty if the edit
  // leaves that member as it is.
  std::optional<Properties> properties{};
  std::shared_ptr<const detail::DrawingSetup> setup{};
  // The shapes and groups that change or are new, and the segments that enter or leave one. These
  // need not be among `segments`. If an id is named twice, the later value holds.
  std::vector<ObjectChange> objects{};
  std::vector<MemberChange> members{};
  // These two are for `keep_shapes_valid` (shape_upkeep.hpp). The first lists lines that are cut or
  // removed only because others lie over them, so that their fills must stay as they are. The
  // second is for a step of a longer operation, whose shapes are seen to once, at its end.
  std::vector<SegmentId> keeps_fills_of{};
  bool leaves_shapes_alone = false;
  // The edit scales the drawing, and not the thing that it shows, as a change of unit does. So
  // dimensions go on stating the same lengths.
  bool keeps_real_sizes = false;
  // For each new segment that was cut or copied from another, the segment that it came from. Undo
  // does not remove these.
  NewProvenance new_provenance{};
  // What was selected before an edit that removes lines, for Undo to select again.
  std::optional<std::vector<SegmentId>> selection{};

  void reserve(std::size_t count) { segments.reserve(count); }
  // Returns the stored value, which may still be changed until the next call.
  Segment& set(SegmentId id, const Segment& segment) {
    segments.push_back({id, segment});
    return segments.back().segment;
  }
  void set(SegmentId id, const Segment& segment, Chord chord) {
    set(id, segment);
    chords.push_back({id, std::move(chord)});
  }
  // Sets the stroke detail of the id that was set last. `drawing` is the one that the edit is for.
  void set_stroke(const Drawing& drawing, const StrokeDetail& stroke);

  // Calls `visit(id, segment, chord, stroke)` for each segment. The last two are pointers, which
  // are null where the edit gives no value.
  template <class Visit>
  void for_each_change(Visit visit) const {
    auto chord = chords.begin();
    auto stroke = strokes.begin();
    for (const auto& [id, segment] : segments) {
      const bool has_chord = chord != chords.end() && chord->id == id;
      const bool has_stroke = stroke != strokes.end() && stroke->id == id;
      visit(id, segment, has_chord ? &(chord++)->chord : nullptr,
            has_stroke ? &(stroke++)->stroke : nullptr);
    }
  }

  std::vector<SegmentId> ids() const;
  bool empty() const {
    return segments.empty() && !properties && !setup && objects.empty() && members.empty();
  }
  bool removes_segments() const;
  // Estimates the memory that the edit holds, for the history's budget.
  std::size_t bytes() const;
};

// Returns the edit that turns one state of a drawing's segments and objects into a later one.
Edit edit_between(const Drawing& before, const Drawing& after, std::string name);
// Makes the edit lead to `after`, which is its own result with further changes to segments or
// objects.
void extend_edit(Edit& edit, const Drawing& before, const Drawing& after);

}  // namespace linepick
