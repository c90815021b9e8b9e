// What a file said about each segment that a `Style` cannot express. The table is filled while the
// file is read and never changes, so it describes segments as they were read.
#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include <linepick/model/editing/provenance.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

using detail::CadLayer;
using detail::CadPen;

// A value for each segment id, run-length encoded because neighbours seldom differ.
template <class Value>
class RunLengthTable {
 public:
  Value operator[](SegmentId id) const {
    const auto after = std::ranges::upper_bound(runs_, id, {}, &Run::first);
    return after == runs_.begin() ? Value{} : std::prev(after)->value;
  }
  bool empty() const { return runs_.empty(); }

  // Calls `visit(first, last, value)` for each range of ids that has been set, `last` excluded.
  template <class Visit>
  void for_each_run(SegmentId id_limit, Visit visit) const {
    for (std::size_t i = 0; i < runs_.size(); ++i)
      visit(runs_[i].first, i + 1 < runs_.size() ? runs_[i + 1].first : id_limit, runs_[i].value);
  }

  // Sets the value of this id and all later ones. Calls must come in rising order of id.
  void set_from(SegmentId first, const Value& value) {
    if (value != (runs_.empty() ? Value{} : runs_.back().value)) runs_.push_back({first, value});
  }

 private:
  struct Run {
    SegmentId first;
    Value value;
  };

  std::vector<Run> runs_;
};

// What is drawn on a line besides a plain stroke. Lines that differ in this are never treated as
// duplicates of each other.
struct Decoration {
  std::uint32_t dashes = 0;  // a hash of the dash pattern, or 0 for a solid line
  bool has_markers = false;
  bool has_unread_clip = false;  // an unsupported clip or mask may hide some of it

  friend bool operator==(const Decoration&, const Decoration&) = default;
};

using detail::ImportedAttributes;

struct detail::ImportedAttributes {
  RunLengthTable<CadPen> pens;  // DXF's colour and lineweight; stale if the line was restyled
  RunLengthTable<Decoration> decorations;      // only those that linepick does not draw itself
  std::shared_ptr<const ObjectTable> objects;  // as they were read; null if there were none
};

// Combines the decoration that was read for the segment, or for the one that it was cut or copied
// from, with the dashes that it has now.
inline Decoration decoration_of(const Drawing& drawing, SegmentId id) {
  Decoration decoration = drawing.imported().decorations[provenance_of(drawing, id).ancestor];
  if (const SharedDashes& dashes = detail_of(drawing, id).dashes) {
    // The lengths are hashed as floats, because a transformed pattern differs in its last bits.
    // Setting the lowest bit keeps the hash from being 0, which means solid.
    for (const double length : dashes->lengths())
      decoration.dashes =
          (decoration.dashes * 31 + std::bit_cast<std::uint32_t>(static_cast<float>(length))) | 1;
  }
  if (detail_of(drawing, id).has_unknown_dashes) decoration.dashes |= 1;
  return decoration;
}

}  // namespace linepick
