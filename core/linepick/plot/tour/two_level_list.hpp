// A row of tips that can say where each one is, and be cut up and put together in another order,
// in about the square root of its length.
//
// The tips lie still in an array, and it is blocks of that which move. When there are too many
// blocks, the array is written afresh.
#pragma once

#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

class Sequence {
 public:
  // Each number below their count must be among them.
  explicit Sequence(std::vector<Endpoint> tips);

  std::uint32_t position_of(Endpoint tip) const {
    const std::uint32_t slot = slots_[tip];
    const Block& block = blocks_[block_at_[slot]];
    return block.position + (block.is_reversed ? block.end - 1 - slot : slot - block.begin);
  }
  std::vector<Endpoint> tips() const;

  // From one tip to another, both included. It runs backwards if `last` now comes before `first`.
  struct Section {
    Endpoint first;
    Endpoint last;
  };
  // Together they must fill one stretch of the row, which they then fill in the order given.
  void rearrange(std::span<const Section> sections);

 private:
  struct Block {
    std::uint32_t begin;  // among the slots
    std::uint32_t end;
    std::uint32_t position;
    bool is_reversed = false;
  };

  void lay_out(std::vector<Endpoint> tips);
  // Of the block that holds a position.
  std::size_t rank_at(std::uint32_t position) const;
  void cut_before(std::uint32_t position);

  std::vector<Endpoint> tips_;           // by slot
  std::vector<std::uint32_t> slots_;     // by tip
  std::vector<std::uint16_t> block_at_;  // by slot
  std::vector<Block> blocks_;
  std::vector<std::uint16_t> order_;  // of the blocks
  std::vector<std::uint16_t> moved_;
  std::size_t most_blocks_;
};

}  // namespace linepick::plot
