#include <linepick/edit/offset/outlines.hpp>

#include <linepick/geometry/regions/rings.hpp>

namespace linepick {

void append_edges(const Chain& chain, std::vector<CurveSpan>& edges) {
  if (edges.empty()) edges.reserve(chain.size());
  for (const Line& line : chain) {
    for (std::uint32_t index = 0; index < line.segment_count(); ++index)
      edges.push_back(line.span(index));
  }
}

OutlineList list_outlines(std::span<const Chain* const> chains) {
  return {chains.size(), [chains](std::size_t outline, std::vector<CurveSpan>& edges) {
            append_edges(*chains[outline], edges);
          }};
}

std::optional<Chain> close_if_nearly_closed(const Chain& chain) {
  if (chain.size() == 1 && !chain.front().curve) return std::nullopt;
  // The area is a sum of triangles that share the bridge's end, so the bridge adds nothing to it.
  const Segment bridge{chain.back().segment.b, chain.front().segment.a};
  RingArea area(bridge.b);
  double path_length = 0;
  for (const Line& line : chain) {
    path_length += length(line);
    for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
      const Segment chord = line.span(index).chord;
      area.add_edge(chord.a, chord.b);
    }
  }
  // A small gap is not enough: the ends of a narrow V are close too, but it encloses little.
  if (2 * std::abs(area.signed_area()) <= path_length * length(bridge)) return std::nullopt;
  Chain closed = chain;
  closed.push_back({.segment = bridge});
  closed.front().segment.joined_a = true;
  return closed;
}

}  // namespace linepick
