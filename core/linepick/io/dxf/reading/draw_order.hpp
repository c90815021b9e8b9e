// SORTENTSTABLE, in which CAD programs keep what Bring to Front has done. It gives some entities
// other handles to be sorted by, and all are then drawn in rising order of handle.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>

#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf {

struct Block;

struct SortTable {
  explicit SortTable(const Record& record);

  // Entities are drawn in the rising order of this.
  std::pair<std::uint64_t, std::uint64_t> rank_of(std::uint64_t handle) const;

  std::size_t begin;        // of its record in the file
  std::uint64_t block = 0;  // the handle of the record of the block that it sorts
  std::unordered_map<std::uint64_t, std::uint64_t> sort_handles;
};

// Fills in the block's draw order.
void sort_block(Block& block, SortTable table);

}  // namespace linepick::dxf
