// Finds the free ends of paths that are at the very same point, on one layer, and so can be joined.
#pragma once

#include <functional>
#include <tuple>

#include <linepick/model/drawing.hpp>

namespace linepick {

// What two lines must have in common to be joined. A line that has nothing is joined to none.
using JoinKey = std::optional<std::tuple<std::uint32_t, Cap, float, std::uint32_t>>;
using JoinKeyOf = std::function<JoinKey(const Drawing&, SegmentId)>;

// Path n of a list has the tips 2n, at its start, and 2n + 1.
using Endpoint = std::uint32_t;
inline constexpr Endpoint no_endpoint = UINT32_MAX;

// For each tip, the one that it is to be joined to. With no `key_of`, all lines are alike.
std::vector<Endpoint> pair_endpoints(const Drawing& drawing, std::span<const IndexRange> paths,
                                     const JoinKeyOf& key_of);
// Also pairs those that are left, on one layer and no farther apart than this.
void pair_near_endpoints(const Drawing& drawing, std::span<const IndexRange> paths, double reach,
                         std::vector<Endpoint>& partners);

struct Touch {
  SegmentId one;
  SegmentId other;
  Point point;
};

// The same pairs, among the paths of these segments.
std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const JoinKeyOf& key_of);

}  // namespace linepick
