// Which line each new segment was cut or copied from. A save goes by it, so that a piece keeps what
// only the file knows of that line: its dashes, its class, its data.
//
// An id is never used twice, so nothing here has to be undone.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

struct Provenance {
  SegmentId ancestor = no_segment;  // the earliest, which may be the segment itself
  SegmentId copy = 0;               // the same for all that were copied together; 0 for no copy

  friend bool operator==(const Provenance&, const Provenance&) = default;
};

using NewProvenance = std::vector<std::pair<SegmentId, Provenance>>;

using detail::ProvenanceTable;

class detail::ProvenanceTable {
 public:
  // `earlier` may be null.
  ProvenanceTable(const ProvenanceTable* earlier, const NewProvenance& new_provenance);

  Provenance of(SegmentId id) const {
    return id >= first_ && id - first_ < entries_.size() ? entries_[id - first_] : Provenance{id};
  }

 private:
  SegmentId first_ = no_segment;
  std::vector<Provenance> entries_;
};

inline Provenance provenance_of(const Drawing& drawing, SegmentId id) {
  return drawing.provenance() != nullptr ? drawing.provenance()->of(id) : Provenance{id};
}

}  // namespace linepick
