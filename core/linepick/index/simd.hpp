// Helpers for loops that the compiler turns into vector instructions.
//
// LINEPICK_VECTOR_CODE marks a function that is compiled once for each width of vector instruction.
// The version to use is chosen when the program starts, and every version gives the same answers.
#pragma once

#include <bit>
#include <cstddef>  // for __GLIBC__

#include <linepick/index/tree.hpp>

// The version would be chosen before the thread sanitizer has started, so that build has only one.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define LINEPICK_VECTOR_CODE __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define LINEPICK_VECTOR_CODE
#endif

namespace linepick::detail {

// Each of a node's 16 children is in one SIMD *lane*. Ranks let a search find a node's nearest lane
// without a branch. A *rank* is the bits of the lane's distance, with the lowest four replaced by
// the lane's number. Non-negative floats sort as their bits do, with NaN last, so the least rank
// names the nearest lane.
inline constexpr std::uint32_t lane_mask = lanes - 1;
inline constexpr std::uint32_t last_lane = lanes - 1;

inline std::uint32_t rank_of(float distance, std::size_t lane) {
  return (std::bit_cast<std::uint32_t>(distance) & ~lane_mask) | static_cast<std::uint32_t>(lane);
}

// Returns the least rank that is at least `min_rank`. The subtraction wraps lower ranks round to
// the top, beyond every rank that is within reach.
inline std::uint32_t min_rank_from(const Lanes<std::uint32_t>& ranks, std::uint32_t min_rank) {
  std::uint32_t least = UINT32_MAX - min_rank;
#pragma GCC unroll 1  // GCC would otherwise unroll the loop instead of vectorising it
  for (const std::uint32_t rank : ranks) least = std::min(least, rank - min_rank);
  return least + min_rank;
}

// Returns 0 for a negative value. The NaN that marks an empty lane is returned unchanged.
inline float not_negative(float value) {
  return value < 0 ? 0 : value;
}

// Measures to the capsule's axis, and ignores its radius. The 1e-30 avoids a division by zero when
// the axis has no length.
inline float squared_distance(const Capsule& capsule, float x, float y) {
  const float along_x = capsule.bx - capsule.ax;
  const float along_y = capsule.by - capsule.ay;
  const float away_x = x - capsule.ax;
  const float away_y = y - capsule.ay;
  const float length_squared = along_x * along_x + along_y * along_y + 1e-30F;
  const float t =
      std::min(not_negative(away_x * along_x + away_y * along_y), length_squared) / length_squared;
  const float dx = away_x - t * along_x;
  const float dy = away_y - t * along_y;
  return dx * dx + dy * dy;
}

}  // namespace linepick::detail
