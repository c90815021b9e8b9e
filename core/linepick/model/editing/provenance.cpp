#include <linepick/model/editing/provenance.hpp>

#include <algorithm>

namespace linepick {

Lineage::Lineage(const Lineage* earlier, const Births& births) {
  std::size_t limit = 0;
  if (earlier != nullptr) {
    first_ = earlier->first_;
    limit = first_ + earlier->descents_.size();
  }
  for (const auto& [id, descent] : births) {
    first_ = std::min(first_, id);
    limit = std::max(limit, std::size_t{id} + 1);
  }
  descents_.reserve(limit - first_);
  for (SegmentId id = first_; id < limit; ++id)
    descents_.push_back(earlier != nullptr ? earlier->of(id) : Descent{id});
  for (const auto& [id, descent] : births) descents_[id - first_] = descent;
}

}  // namespace linepick
