// Stringing lines into paths, and taking paths apart. No point moves.
#pragma once

#include <functional>
#include <tuple>

#include <linepick/model/drawing.hpp>

namespace linepick::detail {

// Two free ends on one layer that are at the very same point.
struct Touch {
  SegmentId one;
  SegmentId other;
  Point place;
};

// What two lines must have in common to be joined. A line that has nothing is joined to none.
using Likeness = std::optional<std::tuple<std::uint32_t, Cap, float>>;
using LikenessOf = std::function<Likeness(const Segment&)>;

// Joins the paths of these segments wherever they touch, and with `likeness`, are alike. A joined
// path takes the place and the direction of the lowest of its parts.
Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids,
                const LikenessOf& likeness = {});
// Where it would join them.
std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const LikenessOf& likeness);

// Parts the segments from the rest of their paths. `ids` must be in rising order, here and below.
Edit break_loose(const Drawing& drawing, std::span<const SegmentId> ids);
// Makes each a lone line.
Edit break_into_lines(const Drawing& drawing, std::span<const SegmentId> ids);

Edit reverse_paths(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick::detail
