// Which line each new segment was cut or copied from. A save goes by it, so that a piece keeps what
// only the file knows of that line: its dashes, its class, its data.
//
// An id is never used twice, so nothing here has to be undone.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

struct Descent {
  SegmentId ancestor = no_segment;  // the earliest, which may be the segment itself
  SegmentId copy = 0;               // the same for all that were copied together; 0 for no copy

  friend bool operator==(const Descent&, const Descent&) = default;
};

using Births = std::vector<std::pair<SegmentId, Descent>>;

using detail::Lineage;

class detail::Lineage {
 public:
  // `earlier` may be null.
  Lineage(const Lineage* earlier, const Births& births);

  Descent of(SegmentId id) const {
    return id >= first_ && id - first_ < descents_.size() ? descents_[id - first_] : Descent{id};
  }

 private:
  SegmentId first_ = no_segment;
  std::vector<Descent> descents_;
};

inline Descent descent_of(const Drawing& drawing, SegmentId id) {
  return drawing.lineage() != nullptr ? drawing.lineage()->of(id) : Descent{id};
}

}  // namespace linepick
