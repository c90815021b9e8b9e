// Stringing lines into paths, and taking paths apart. No point moves.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/query/connections/endpoint_pairs.hpp>

namespace linepick {

// Joins the paths of these segments wherever they touch, and with `likeness`, are alike. A joined
// path takes the place and the direction of the lowest of its parts.
Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids,
                const JoinKeyOf& likeness = {});

// Gives each chain that Join would make, with the paths that it is made of, the lowest first.
enum class Unjoined { skip, visit };
using JoinedPaths = std::function<void(Chain chain, std::span<const IndexRange> parts)>;
void for_each_joined(const Drawing& drawing, std::span<const SegmentId> ids,
                     const JoinKeyOf& likeness, Unjoined unjoined, const JoinedPaths& visit);

// What a person sees as one shape: paths on one layer whose ends meet, joined or not. Ends may miss
// by the `printing_error`.
struct ConnectedPaths {
  Chain chain;
  std::vector<IndexRange> paths;  // the lowest first

  bool is_closed() const { return chain.front().segment.joined_a; }
};
std::vector<ConnectedPaths> connected_paths_of(const Drawing& drawing,
                                               std::span<const SegmentId> ids);
// What printing a file's numbers to a few places may have done to them: 0.001 mm at most.
double printing_error(const Drawing& drawing);

// Parts the segments from the rest of their paths. `ids` must be in rising order, here and below.
Edit break_loose(const Drawing& drawing, std::span<const SegmentId> ids);
// Makes each a lone line.
Edit break_into_lines(const Drawing& drawing, std::span<const SegmentId> ids);

Edit reverse_paths(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
