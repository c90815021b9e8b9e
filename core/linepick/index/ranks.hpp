// Finding the least of a node's lanes without a branch.
#pragma once

#include <bit>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

// Floats that are not negative sort as their bits do, with NaN last. A rank is a lane's distance,
// rounded down, with the lane's number in the low bits: the least rank names the nearest lane.
inline constexpr std::uint32_t lane_bits = lanes - 1;

inline std::uint32_t rank_of(float gap, std::size_t lane) {
  return (std::bit_cast<std::uint32_t>(gap) & ~lane_bits) | static_cast<std::uint32_t>(lane);
}

// The least rank from `floor` up. Lower ones wrap round to the top, past every rank within reach.
inline std::uint32_t least_from(const Lanes<std::uint32_t>& ranks, std::uint32_t floor) {
  std::uint32_t least = UINT32_MAX - floor;
#pragma GCC unroll 1  // unrolled first, it would not be vectorised
  for (const std::uint32_t rank : ranks) least = std::min(least, rank - floor);
  return least + floor;
}

}  // namespace linepick::detail
