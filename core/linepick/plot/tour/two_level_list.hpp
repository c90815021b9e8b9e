// The order of a tour's endpoints, as a two-level list. It gives an endpoint's position in O(1),
// and reorders and reverses sections in about O(sqrt n), where a plain array would take O(n).
//
// Each endpoint stays in its *slot* of an array. The array is cut into blocks, each with a position
// and a flag for reversal, and only those change. When there are more than 4 sqrt(n) blocks, the
// array is rewritten in order, as one block.
#pragma once

#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

class TwoLevelList {
 public:
  // The endpoints must be a permutation of 0 to n - 1.
  explicit TwoLevelList(std::vector<Endpoint> endpoints);

  std::uint32_t position_of(Endpoint endpoint) const {
    const std::uint32_t slot = slots_[endpoint];
    const SlotBlock& block = blocks_[block_at_[slot]];
    return block.position + (block.is_reversed ? block.end - 1 - slot : slot - block.begin);
  }
  std::vector<Endpoint> endpoints() const;

  // A section includes both of its ends. It is reversed if `last` comes before `first` in the list.
  struct Section {
    Endpoint first;
    Endpoint last;
  };
  // The sections must together make up one range of the list. They are put back into that range in
  // the order given.
  void rearrange(std::span<const Section> sections);

 private:
  struct SlotBlock {
    std::uint32_t begin;  // the range of its slots
    std::uint32_t end;
    std::uint32_t position;  // in the list, of whichever of its endpoints comes first
    bool is_reversed = false;
  };

  void rebuild(std::vector<Endpoint> endpoints);
  // Returns the index in `order_` of the block that holds a position.
  std::size_t rank_at(std::uint32_t position) const;
  void split_before(std::uint32_t position);

  std::vector<Endpoint> endpoints_;      // by slot
  std::vector<std::uint32_t> slots_;     // by endpoint
  std::vector<std::uint16_t> block_at_;  // by slot
  std::vector<SlotBlock> blocks_;
  std::vector<std::uint16_t> order_;  // the blocks, by position
  std::vector<std::uint16_t> moved_;  // scratch space for `rearrange`
  std::size_t max_blocks_;
};

}  // namespace linepick::plot
