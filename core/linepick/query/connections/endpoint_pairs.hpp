// Finds the free ends of paths that are at the very same point, on one layer, and so can be joined.
#pragma once

#include <functional>
#include <tuple>

#include <linepick/model/drawing.hpp>

namespace linepick {

// What two lines must have in common to be joined. A line that has nothing is joined to none.
using Likeness = std::optional<std::tuple<std::uint32_t, Cap, float, std::uint32_t>>;
using LikenessOf = std::function<Likeness(const Drawing&, SegmentId)>;

// Path n of a list has the tips 2n, at its start, and 2n + 1.
using Endpoint = std::uint32_t;
inline constexpr Endpoint no_endpoint = UINT32_MAX;

// For each tip, the one that it is to be joined to. With no `likeness`, all lines are alike.
std::vector<Endpoint> pair_tips(const Drawing& drawing, std::span<const IndexRange> paths,
                                const LikenessOf& likeness);
// Also pairs those that are left, on one layer and no farther apart than this.
void pair_near_tips(const Drawing& drawing, std::span<const IndexRange> paths, double reach,
                    std::vector<Endpoint>& partners);

struct Touch {
  SegmentId one;
  SegmentId other;
  Point place;
};

// The same pairs, among the paths of these segments.
std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const LikenessOf& likeness);

}  // namespace linepick
