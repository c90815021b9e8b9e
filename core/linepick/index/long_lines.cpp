#include <linepick/index/long_lines.hpp>

#include <cstring>

#include <linepick/index/simd.hpp>

namespace linepick::detail {
namespace {

struct Spread {
  std::array<float, 4> least;
  std::array<float, 4> most;
};

// Of every so-manieth line.
Spread spread_of(std::span<const LongLine> lines, std::size_t step) {
  Spread spread{lines.front().ends, lines.front().ends};
  for (std::size_t i = 0; i < lines.size(); i += step) {
#pragma GCC unroll 1  // unrolled first, it would not be vectorised
    for (std::size_t j = 0; j < 4; ++j) {
      const float value = lines[i].ends[j];
      spread.least[j] = value < spread.least[j] ? value : spread.least[j];
      spread.most[j] = value > spread.most[j] ? value : spread.most[j];
    }
  }
  return spread;
}

// Which way each line goes cannot be guessed, so there is no branch on it.
template <class Test>
std::size_t bring_to_front(std::span<LongLine> lines, Test is_wanted) {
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

// As nth_element does, which is left the orders that defeat this choice of pivots.
void part_at(std::span<LongLine> lines, std::size_t place, std::size_t coordinate) {
  const auto key = [coordinate](const LongLine& line) { return line.ends[coordinate]; };
  for (int tries = 0; place > 0 && place < lines.size(); ++tries) {
    if (tries == 64) {
      std::ranges::nth_element(lines, lines.begin() + static_cast<std::ptrdiff_t>(place), {}, key);
      return;
    }
    const float one = key(lines[lines.size() / 4]);
    const float other = key(lines[lines.size() * 3 / 4]);
    const float pivot =
        std::clamp(key(lines[lines.size() / 2]), std::min(one, other), std::max(one, other));
    std::size_t below =
        bring_to_front(lines, [&](const LongLine& line) { return key(line) < pivot; });
    if (below == 0) {
      below = bring_to_front(lines, [&](const LongLine& line) { return key(line) <= pivot; });
      if (below >= place) return;
    }
    lines = place < below ? lines.first(below) : lines.subspan(below);
    place -= place < below ? 0 : below;
  }
}

Capsule capsule_of(const LongLine& line) {
  return {line.ends[0], line.ends[1], line.ends[2], line.ends[3], line.radius};
}

// A capsule is convex, so it holds a line if it holds both of its ends.
LINEPICK_VECTOR_CODE Capsule capsule_around(const Spread& spread, std::span<const Leaf> leaves) {
  const auto middle = [&](std::size_t i) { return (spread.least[i] + spread.most[i]) / 2; };
  const Capsule axis{middle(0), middle(1), middle(2), middle(3), 0};
  Lanes<float> reaches{};
  for (const Leaf& leaf : leaves) {
#pragma GCC unroll 1  // unrolled first, it would not be vectorised
    for (std::size_t i = 0; i < lanes; ++i) {
      const float reach = std::sqrt(std::max(squared_distance(axis, leaf.ax[i], leaf.ay[i]),
                                             squared_distance(axis, leaf.bx[i], leaf.by[i]))) +
                          leaf.radius[i];
      reaches[i] = reach > reaches[i] ? reach : reaches[i];
    }
  }
  return Capsule::around({{axis.ax, axis.ay}, {axis.bx, axis.by}}, std::ranges::max(reaches), {});
}

// `run` is how many lines each child can hold.
std::uint32_t add_node(CapsuleTree& tree, std::span<LongLine> lines, std::size_t run) {
  if (run == 1) {
    Leaf& leaf = tree.leaves.emplace_back();
    for (std::size_t i = 0; i < lines.size(); ++i) leaf.set(i, capsule_of(lines[i]), lines[i].id);
    return static_cast<std::uint32_t>(tree.leaves.size() - 1);
  }
  group_alike(lines, run);
  CapsuleNode node;
  for (std::size_t i = 0; i * run < lines.size(); ++i) {
    const auto part = lines.subspan(i * run, std::min(run, lines.size() - i * run));
    const std::size_t first_leaf = tree.leaves.size();
    const std::uint32_t child = add_node(tree, part, run / lanes);
    node.set(i, capsule_around(spread_of(part, 1), std::span(tree.leaves).subspan(first_leaf)),
             child);
  }
  tree.nodes.push_back(node);
  return static_cast<std::uint32_t>(tree.nodes.size() - 1);
}

}  // namespace

LongLine::LongLine(const Capsule& capsule, SegmentId its_id)
    : ends{capsule.ax, capsule.ay, capsule.bx, capsule.by}, radius(capsule.radius), id(its_id) {
  const float across = capsule.bx - capsule.ax;
  const float down = capsule.by - capsule.ay;
  if ((std::abs(across) > std::abs(down) ? across : down) < 0)
    ends = {capsule.bx, capsule.by, capsule.ax, capsule.ay};
}

void group_alike(std::span<LongLine> lines, std::size_t run) {
  if (lines.size() <= run) return;
  const auto [least, most] = spread_of(lines, lines.size() / 256 + 1);
  std::size_t widest = 0;
  for (std::size_t i = 1; i < 4; ++i)
    widest = most[i] - least[i] > most[widest] - least[widest] ? i : widest;
  const std::size_t half = (lines.size() + run - 1) / run / 2 * run;
  part_at(lines, half, widest);
  group_alike(lines.first(half), run);
  group_alike(lines.subspan(half), run);
}

CapsuleTree pack_long_lines(std::span<LongLine> lines) {
  CapsuleTree tree;
  if (lines.empty()) return tree;
  std::size_t run = 1;
  for (; run * lanes < lines.size(); run *= lanes) ++tree.height;
  tree.leaves.reserve(nodes_for(lines.size()));
  tree.nodes.reserve(nodes_for(lines.size()) / (lanes - 1) + 8);
  tree.root = add_node(tree, lines, run);
  return tree;
}

}  // namespace linepick::detail
