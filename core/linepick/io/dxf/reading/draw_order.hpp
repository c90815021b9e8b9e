// Reads SORTENTSTABLE, in which CAD programs record the result of Bring to Front and the like.
// Entities are drawn in rising order of handle (their hexadecimal id), and the table gives some of
// them another handle to be sorted by.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>

#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf {

struct Block;

struct SortTable {
  explicit SortTable(const Record& record);

  // Returns the entity's sort key. Entities are drawn in rising order of it.
  std::pair<std::uint64_t, std::uint64_t> rank_of(std::uint64_t handle) const;

  std::size_t begin;        // the offset of its record in the file
  std::uint64_t block = 0;  // the handle of the sorted block's BLOCK_RECORD
  std::unordered_map<std::uint64_t, std::uint64_t> sort_handles;  // by the entity's own handle
};

// Fills in the block's draw order.
void sort_block(Block& block, SortTable table);

}  // namespace linepick::dxf
