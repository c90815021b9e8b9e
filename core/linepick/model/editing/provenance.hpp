// Records which segment each new one was cut or copied from. A save that patches the original file
// uses this to give a piece the attributes that only the file holds for its original, such as a
// class or extended data.
//
// An id is never reused, so an entry stays true after undo and is never removed.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

struct Provenance {
  // The original segment, followed back through any number of cuts and copies. A segment that was
  // read from a file or drawn by the user is its own ancestor.
  SegmentId ancestor = no_segment;
  // A number shared by all segments that were copied together, or 0 if the segment is not a copy.
  SegmentId copy = 0;

  bool is_a_copy() const { return copy != 0; }
  friend bool operator==(const Provenance&, const Provenance&) = default;
};

using NewProvenance = std::vector<std::pair<SegmentId, Provenance>>;

using detail::ProvenanceTable;

class detail::ProvenanceTable {
 public:
  // Makes a copy of `earlier`, which may be null, with the new entries added.
  ProvenanceTable(const ProvenanceTable* earlier, const NewProvenance& new_provenance);

  Provenance of(SegmentId id) const {
    return id >= first_ && id - first_ < entries_.size() ? entries_[id - first_] : Provenance{id};
  }

 private:
  SegmentId first_ = no_segment;  // the id that the first entry is for
  std::vector<Provenance> entries_;
};

inline Provenance provenance_of(const Drawing& drawing, SegmentId id) {
  return drawing.provenance() != nullptr ? drawing.provenance()->of(id) : Provenance{id};
}

}  // namespace linepick
