// Pairs up the free ends of paths that touch on one layer, so that the paths can be joined. Ends at
// exactly the same point are brought together by radix sorting a hash of the point, in about O(n).
// Ends that only nearly touch are found by a sweep over columns, in about O(n log n).
#pragma once

#include <functional>
#include <tuple>

#include <linepick/model/drawing.hpp>

namespace linepick {

// Two lines can be joined only if their keys are equal: a colour, a cap, a width and a dash
// pattern. A line with no key is never joined.
using JoinKey = std::optional<std::tuple<std::uint32_t, Cap, float, std::uint32_t>>;
using JoinKeyOf = std::function<JoinKey(const Drawing&, SegmentId)>;

// Path n of a list has the endpoints 2n, at its start, and 2n + 1, at its end.
using Endpoint = std::uint32_t;
inline constexpr Endpoint no_endpoint = UINT32_MAX;

// Returns each endpoint's partner, or `no_endpoint` if it has none. If `key_of` is empty, any two
// lines can be joined.
std::vector<Endpoint> pair_endpoints(const Drawing& drawing, std::span<const IndexRange> paths,
                                     const JoinKeyOf& key_of);
// Also pairs the remaining endpoints that are on one layer and within `reach` of each other.
void pair_near_endpoints(const Drawing& drawing, std::span<const IndexRange> paths, double reach,
                         std::vector<Endpoint>& partners);

struct Touch {
  SegmentId one;
  SegmentId other;
  Point point;
};

// Returns the pairs that `pair_endpoints` finds among the paths of these segments.
std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const JoinKeyOf& key_of);

}  // namespace linepick
