#include <linepick/index/long_lines.hpp>

#include <cstring>

#include <linepick/index/simd.hpp>

namespace linepick::detail {
namespace {

struct EndRanges {
  std::array<float, 4> least;
  std::array<float, 4> most;
};

// Returns the range of each end coordinate, sampling one line in every `step`.
EndRanges end_ranges_of(std::span<const LongLine> lines, std::size_t step) {
  EndRanges end_ranges{lines.front().ends, lines.front().ends};
  for (std::size_t i = 0; i < lines.size(); i += step) {
#pragma GCC unroll 1  // GCC would otherwise unroll the loop instead of vectorising it
    for (std::size_t j = 0; j < 4; ++j) {
      const float value = lines[i].ends[j];
      end_ranges.least[j] = value < end_ranges.least[j] ? value : end_ranges.least[j];
      end_ranges.most[j] = value > end_ranges.most[j] ? value : end_ranges.most[j];
    }
  }
  return end_ranges;
}

// Moves the wanted lines to the front, and returns their number. A branch on the test would be
// mispredicted half of the time, so there is none.
template <class Test>
std::size_t partition_branchless(std::span<LongLine> lines, Test is_wanted) {
  std::size_t count = 0;
  for (LongLine& line : lines) {
    const bool wanted = is_wanted(line);
    // std::swap would write a number at a time, and stall the wider read that comes next.
    std::array<std::byte, sizeof line> held;
    std::memcpy(held.data(), &line, sizeof line);
    line = lines[count];
    std::memcpy(&lines[count], held.data(), sizeof line);
    count += wanted ? 1 : 0;
  }
  return count;
}

// Does what std::nth_element does, but faster. It falls back on std::nth_element if poor pivots
// make it take 64 rounds.
void quickselect(std::span<LongLine> lines, std::size_t nth, std::size_t coordinate) {
  const auto key = [coordinate](const LongLine& line) { return line.ends[coordinate]; };
  for (int tries = 0; nth > 0 && nth < lines.size(); ++tries) {
    if (tries == 64) {
      std::ranges::nth_element(lines, lines.begin() + static_cast<std::ptrdiff_t>(nth), {}, key);
      return;
    }
    // The pivot is the median of three samples.
    const float one = key(lines[lines.size() / 4]);
    const float other = key(lines[lines.size() * 3 / 4]);
    const float pivot =
        std::clamp(key(lines[lines.size() / 2]), std::min(one, other), std::max(one, other));
    std::size_t below =
        partition_branchless(lines, [&](const LongLine& line) { return key(line) < pivot; });
    // If the pivot is the least key, the lines that equal it are split off instead.
    if (below == 0) {
      below = partition_branchless(lines, [&](const LongLine& line) { return key(line) <= pivot; });
      if (below >= nth) return;
    }
    lines = nth < below ? lines.first(below) : lines.subspan(below);
    nth -= nth < below ? 0 : below;
  }
}

Capsule capsule_of(const LongLine& line) {
  return {line.ends[0], line.ends[1], line.ends[2], line.ends[3], line.radius};
}

// Returns a capsule round all the lines in these leaves. Its axis joins the middles of the ranges
// of their two ends. A capsule is convex, so it holds a line if it holds both of its ends.
LINEPICK_VECTOR_CODE Capsule capsule_around(const EndRanges& end_ranges,
                                            std::span<const Leaf> leaves) {
  const auto middle = [&](std::size_t i) { return (end_ranges.least[i] + end_ranges.most[i]) / 2; };
  const Capsule axis{middle(0), middle(1), middle(2), middle(3), 0};
  Lanes<float> reaches{};
  for (const Leaf& leaf : leaves) {
#pragma GCC unroll 1  // GCC would otherwise unroll the loop instead of vectorising it
    for (std::size_t i = 0; i < lanes; ++i) {
      const float reach = std::sqrt(std::max(squared_distance(axis, leaf.ax[i], leaf.ay[i]),
                                             squared_distance(axis, leaf.bx[i], leaf.by[i]))) +
                          leaf.radius[i];
      reaches[i] = reach > reaches[i] ? reach : reaches[i];
    }
  }
  return Capsule::around({{axis.ax, axis.ay}, {axis.bx, axis.by}}, std::ranges::max(reaches),
                         /*origin=*/{});
}

// Builds a subtree, and returns the index of its root. `group_size` is how many lines each child
// can hold.
std::uint32_t add_node(CapsuleTree& tree, std::span<LongLine> lines, std::size_t group_size) {
  if (group_size == 1) {
    Leaf& leaf = tree.leaves.emplace_back();
    for (std::size_t i = 0; i < lines.size(); ++i) leaf.set(i, capsule_of(lines[i]), lines[i].id);
    return static_cast<std::uint32_t>(tree.leaves.size() - 1);
  }
  group_by_ends(lines, group_size);
  CapsuleNode node;
  for (std::size_t i = 0; i * group_size < lines.size(); ++i) {
    const auto part =
        lines.subspan(i * group_size, std::min(group_size, lines.size() - i * group_size));
    const std::size_t first_leaf = tree.leaves.size();
    const std::uint32_t child = add_node(tree, part, group_size / lanes);
    node.set(i, capsule_around(end_ranges_of(part, 1), std::span(tree.leaves).subspan(first_leaf)),
             child);
  }
  tree.nodes.push_back(node);
  return static_cast<std::uint32_t>(tree.nodes.size() - 1);
}

}  // namespace

LongLine::LongLine(const Capsule& capsule, SegmentId segment_id)
    : ends{capsule.ax, capsule.ay, capsule.bx, capsule.by}, radius(capsule.radius), id(segment_id) {
  // The line is made to run forwards along the axis on which it is longer.
  const float across = capsule.bx - capsule.ax;
  const float down = capsule.by - capsule.ay;
  if ((std::abs(across) > std::abs(down) ? across : down) < 0)
    ends = {capsule.bx, capsule.by, capsule.ax, capsule.ay};
}

void group_by_ends(std::span<LongLine> lines, std::size_t group_size) {
  if (lines.size() <= group_size) return;
  constexpr std::size_t most_samples = 256;
  const auto [least, most] = end_ranges_of(lines, lines.size() / most_samples + 1);
  std::size_t widest = 0;
  for (std::size_t i = 1; i < 4; ++i)
    widest = most[i] - least[i] > most[widest] - least[widest] ? i : widest;
  const std::size_t groups = (lines.size() + group_size - 1) / group_size;
  const std::size_t half = groups / 2 * group_size;
  quickselect(lines, half, widest);
  group_by_ends(lines.first(half), group_size);
  group_by_ends(lines.subspan(half), group_size);
}

CapsuleTree pack_long_lines(std::span<LongLine> lines) {
  CapsuleTree tree;
  if (lines.empty()) return tree;
  std::size_t group_size = 1;
  for (; group_size * lanes < lines.size(); group_size *= lanes) ++tree.height;
  tree.leaves.reserve(nodes_for(lines.size()));
  tree.nodes.reserve(nodes_for(lines.size()) / (lanes - 1) + 8);
  tree.root = add_node(tree, lines, group_size);
  return tree;
}

}  // namespace linepick::detail
