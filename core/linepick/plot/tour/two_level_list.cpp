#include <linepick/plot/tour/two_level_list.hpp>

#include <algorithm>

namespace linepick::plot {

TwoLevelList::TwoLevelList(std::vector<Endpoint> endpoints)
    : slots_(endpoints.size()),
      block_at_(endpoints.size()),
      max_blocks_(static_cast<std::size_t>(4 * std::sqrt(endpoints.size()))) {
  rebuild(std::move(endpoints));
}

void TwoLevelList::rebuild(std::vector<Endpoint> endpoints) {
  endpoints_ = std::move(endpoints);
  const auto count = static_cast<std::uint32_t>(endpoints_.size());
  for (std::uint32_t slot = 0; slot < count; ++slot) slots_[endpoints_[slot]] = slot;
  std::ranges::fill(block_at_, 0);
  blocks_.assign(1, {0, count, 0});
  order_.assign(1, 0);
}

std::vector<Endpoint> TwoLevelList::endpoints() const {
  std::vector<Endpoint> all(endpoints_.size());
  for (const SlotBlock& block : blocks_) {
    const auto own = std::span(endpoints_).subspan(block.begin, block.end - block.begin);
    if (block.is_reversed) {
      std::ranges::reverse_copy(own, all.begin() + block.position);
    } else {
      std::ranges::copy(own, all.begin() + block.position);
    }
  }
  return all;
}

std::size_t TwoLevelList::rank_at(std::uint32_t position) const {
  const auto after = std::ranges::upper_bound(
      order_, position, {}, [this](std::uint16_t block) { return blocks_[block].position; });
  return static_cast<std::size_t>(after - order_.begin()) - 1;
}

// The smaller part becomes the new block, so that fewer slots need relabelling.
void TwoLevelList::split_before(std::uint32_t position) {
  const std::size_t rank = rank_at(position);
  SlotBlock earlier = blocks_[order_[rank]];
  const std::uint32_t length = position - earlier.position;
  if (length == 0 || position == endpoints_.size()) return;
  SlotBlock later = earlier;
  later.position = position;
  if (earlier.is_reversed) {
    later.end = earlier.begin = earlier.end - length;
  } else {
    later.begin = earlier.end = earlier.begin + length;
  }

  const bool later_is_new = later.end - later.begin < length;
  const auto added = static_cast<std::uint16_t>(blocks_.size());
  blocks_[order_[rank]] = later_is_new ? earlier : later;
  const SlotBlock& block = blocks_.emplace_back(later_is_new ? later : earlier);
  std::fill(block_at_.begin() + block.begin, block_at_.begin() + block.end, added);
  order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(rank) + (later_is_new ? 1 : 0), added);
}

void TwoLevelList::rearrange(std::span<const Section> sections) {
  if (blocks_.size() > max_blocks_) rebuild(endpoints());
  std::uint32_t position = UINT32_MAX;
  for (const auto [first, last] : sections) {
    const auto [from, to] = std::minmax({position_of(first), position_of(last)});
    split_before(from);
    split_before(to + 1);
    position = std::min(position, from);
  }

  moved_.clear();
  const std::size_t first_rank = rank_at(position);
  for (const auto [first, last] : sections) {
    const auto [from, to] = std::pair{position_of(first), position_of(last)};
    const auto own = std::span(order_)
                         .first(rank_at(std::max(from, to)) + 1)
                         .subspan(rank_at(std::min(from, to)));
    if (from < to) {
      moved_.insert(moved_.end(), own.begin(), own.end());
      continue;
    }
    moved_.insert(moved_.end(), own.rbegin(), own.rend());
    for (const std::uint16_t block : own) blocks_[block].is_reversed ^= true;
  }
  std::ranges::copy(moved_, order_.begin() + static_cast<std::ptrdiff_t>(first_rank));
  for (const std::uint16_t block : moved_) {
    blocks_[block].position = position;
    position += blocks_[block].end - blocks_[block].begin;
  }
}

}  // namespace linepick::plot
