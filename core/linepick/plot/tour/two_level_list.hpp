// A row of tips that can say where each one is, and be cut up and put together in another order,
// in about the square root of its length.
//
// The tips lie still in an array, and it is blocks of that which move. When there are too many
// blocks, the array is written afresh.
#pragma once

#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

class TwoLevelList {
 public:
  // Each number below their count must be among them.
  explicit TwoLevelList(std::vector<Endpoint> endpoints);

  std::uint32_t position_of(Endpoint endpoint) const {
    const std::uint32_t slot = slots_[endpoint];
    const SlotBlock& block = blocks_[block_at_[slot]];
    return block.position + (block.is_reversed ? block.end - 1 - slot : slot - block.begin);
  }
  std::vector<Endpoint> endpoints() const;

  // From one tip to another, both included. It runs backwards if `last` now comes before `first`.
  struct Section {
    Endpoint first;
    Endpoint last;
  };
  // Together they must fill one stretch of the row, which they then fill in the order given.
  void rearrange(std::span<const Section> sections);

 private:
  struct SlotBlock {
    std::uint32_t begin;  // among the slots
    std::uint32_t end;
    std::uint32_t position;
    bool is_reversed = false;
  };

  void rebuild(std::vector<Endpoint> endpoints);
  // Of the block that holds a position.
  std::size_t rank_at(std::uint32_t position) const;
  void split_before(std::uint32_t position);

  std::vector<Endpoint> endpoints_;      // by slot
  std::vector<std::uint32_t> slots_;     // by tip
  std::vector<std::uint16_t> block_at_;  // by slot
  std::vector<SlotBlock> blocks_;
  std::vector<std::uint16_t> order_;  // of the blocks
  std::vector<std::uint16_t> moved_;
  std::size_t max_blocks_;
};

}  // namespace linepick::plot
