#include <linepick/model/editing/provenance.hpp>

#include <algorithm>

namespace linepick {

ProvenanceTable::ProvenanceTable(const ProvenanceTable* earlier,
                                 const NewProvenance& new_provenance) {
  std::size_t limit = 0;
  if (earlier != nullptr) {
    first_ = earlier->first_;
    limit = first_ + earlier->entries_.size();
  }
  for (const auto& [id, provenance] : new_provenance) {
    first_ = std::min(first_, id);
    limit = std::max(limit, std::size_t{id} + 1);
  }
  entries_.reserve(limit - first_);
  for (SegmentId id = first_; id < limit; ++id)
    entries_.push_back(earlier != nullptr ? earlier->of(id) : Provenance{id});
  for (const auto& [id, provenance] : new_provenance) entries_[id - first_] = provenance;
}

}  // namespace linepick
