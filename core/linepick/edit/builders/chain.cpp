#include <linepick/edit/builders/chain.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace linepick {
namespace {

// Returns one shape that runs along `tail` and then `head`, which are the last and the first part
// of one closed curve. Returns nothing unless they are two arcs, or two splines of the same degree.
std::optional<CurveShape> merge_shapes(const Curve& tail, const Curve& head) {
  if (tail.arc() != nullptr && head.arc() != nullptr) {
    // Both lie on one ellipse, so `tail` is extended past its end (t = 1) by the sweep of `head`.
    const double end_t = 1 + head.arc()->sweep_degrees / tail.arc()->sweep_degrees;
    return part_of(*tail.arc(), 0, end_t);
  }
  const auto* const first = std::get_if<Spline>(&tail.shape);
  const auto* const second = std::get_if<Spline>(&head.shape);
  if (first == nullptr || second == nullptr || first->degree != second->degree) return std::nullopt;
  return joined(*first, *second);
}

}  // namespace

Chain chain_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  Chain chain;
  if (drawing.curves() == nullptr) chain.reserve(ids.size());
  for (const SegmentId id : ids) {
    if (starts_line(drawing, id)) chain.push_back(extract_line(drawing, id));
  }
  return chain;
}

std::vector<Chain> chains_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<Chain> chains;
  for_each_chain(drawing, ids, [&](Chain chain) { chains.push_back(std::move(chain)); });
  return chains;
}

void reverse(Chain& chain, Unit unit) {
  std::ranges::reverse(chain);
  for (Line& line : chain) line = reversed(std::move(line), unit);
}

void append_parts(const Line& line, std::span<const LinePart> parts, Unit unit, Chain& chain) {
  for (SegmentId id = line.id; const auto& [from, to] : parts) {
    Line part = part_between(line, from, to, unit);
    part.id = std::exchange(id, no_segment);
    part.segment.joined_a = line.segment.joined_a && from.t == 0;
    part.segment.joined_b = line.segment.joined_b && to.t == 1;
    chain.push_back(std::move(part));
  }
}

void merge_across_seam(Chain& chain, Unit unit) {
  if (chain.size() < 2) return;
  Line& tail = chain.back();
  const Line& head = chain.front();
  // A dash pattern restarts at the seam, and a taper jumps there from its last width to its first.
  // One merged curve could do neither.
  if (head.stroke.dashes || head.stroke.is_tapered()) return;
  if (!tail.segment.joined_b || !head.segment.joined_a || !tail.curve || !head.curve) return;
  const auto merged = merge_shapes(*tail.curve, *head.curve);
  if (!merged) return;
  tail.segment.joined_b = false;
  tail.id = head.id;
  chain.front() =
      with_shape(tail, with_ends(curve_of(*merged), tail.segment.a, head.segment.b), unit);
  chain.pop_back();
}

}  // namespace linepick
