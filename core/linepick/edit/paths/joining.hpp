// Joining paths that touch end to end, breaking paths apart and reversing them. No point moves.
// It can also say which paths would be joined, without joining them. The edits pass over the
// boundaries of fills.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/query/connections/endpoint_pairs.hpp>

namespace linepick {

// Joins the paths that hold these lines wherever their free ends coincide. If `key_of` is given,
// two ends are joined only if it gives their lines the same key, such as their colour. A joined
// path takes the direction of its *lowest* part, which is the one painted first, and that part's
// place in the paint order.
Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids,
                const JoinKeyOf& key_of = {});

// Whether `for_each_joined` also visits the paths that join no other.
enum class UnjoinedPaths { skip, visit };
using JoinedPathsVisitor = std::function<void(Chain chain, std::span<const IndexRange> parts)>;
// Calls `visit` with each chain that `join_paths` would make, and with the paths that it is made
// of, the lowest first.
void for_each_joined(const Drawing& drawing, std::span<const SegmentId> ids,
                     const JoinKeyOf& key_of, UnjoinedPaths unjoined,
                     const JoinedPathsVisitor& visit);

// What a person sees as one shape: paths on one layer whose ends meet, whether joined or not. The
// ends may miss each other by `rounding_tolerance`.
struct ConnectedPaths {
  Chain chain;                    // their lines in order, with any such small gaps left as they are
  std::vector<IndexRange> paths;  // as ranges of the paint order, the lowest first

  // In a closed chain, the start of the first line is joined to the last.
  bool is_closed() const { return chain.front().segment.joined_a; }
};
// Groups the paths that hold these lines. It does not add other paths that touch them.
std::vector<ConnectedPaths> connected_paths_of(const Drawing& drawing,
                                               std::span<const SegmentId> ids);
// Returns how far apart two points may be only because a file's numbers were rounded when it was
// written. That is 0.001 mm, or less in a very small drawing.
double rounding_tolerance(const Drawing& drawing);

// Separates these lines from the rest of their paths, and keeps the joints among them. `ids` must
// be in ascending order.
Edit break_loose(const Drawing& drawing, std::span<const SegmentId> ids);
// Makes each of these lines a path by itself. `ids` must be in ascending order.
Edit break_into_lines(const Drawing& drawing, std::span<const SegmentId> ids);

// Reverses the whole of each path that holds one of these lines.
Edit reverse_paths(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
