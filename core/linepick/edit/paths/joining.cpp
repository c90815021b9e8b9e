#include <linepick/edit/paths/joining.hpp>

#include <algorithm>
#include <functional>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {
namespace {

// Breaks joints in the paths that hold these lines. For each joint, `keeps` is told whether the
// line before it and the line after it are among `ids`, and returns whether it stays.
template <class Keeps>
Edit break_joints(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
                  Keeps keeps) {
  PathEdit edit(drawing, std::move(name));
  for (const IndexRange path : paths_of(drawing, lines_among(drawing, ids))) {
    Chain chain = chain_of(drawing, path);
    if (chain.size() == 1) continue;
    for (std::size_t i = 0; i < chain.size(); ++i) {
      const SegmentId next = chain[(i + 1) % chain.size()].id;
      if (!keeps(std::ranges::binary_search(ids, chain[i].id),
                 std::ranges::binary_search(ids, next)))
        chain[i].segment.joined_b = false;
    }
    edit.replace(path, std::move(chain));
  }
  return std::move(edit).finish();
}

// Follows the paired ends from path to path, and visits each resulting chain. Path n has the
// endpoints 2n, at its start, and 2n + 1, so `endpoint ^ 1` is the other end of the same path.
// `partners` gives the endpoint that each is to be joined to.
void follow_partners(const Drawing& drawing, std::span<const IndexRange> paths,
                     std::span<const Endpoint> partners, UnjoinedPaths unjoined,
                     const JoinedPathsVisitor& visit) {
  std::vector<bool> taken(paths.size());
  std::vector<IndexRange> parts;
  for (Endpoint lowest = 0; lowest < partners.size(); lowest += 2) {
    if (taken[lowest / 2]) continue;
    parts.assign(1, paths[lowest / 2]);
    if (partners[lowest] == no_endpoint && partners[lowest + 1] == no_endpoint) {
      if (unjoined == UnjoinedPaths::visit) visit(chain_of(drawing, parts.front()), parts);
      continue;
    }

    // This walks back to the start of the chain. A closed chain starts with its lowest path.
    Endpoint entry = lowest;
    while (partners[entry] != no_endpoint) {
      entry = partners[entry] ^ 1;
      if (entry == lowest) break;
    }

    Chain chain;
    for (; entry != no_endpoint && !taken[entry / 2]; entry = partners[entry ^ 1]) {
      taken[entry / 2] = true;
      Chain part = chain_of(drawing, paths[entry / 2]);
      if (entry % 2 == 1) reverse(part, drawing.properties().unit);
      part.front().segment.joined_a = partners[entry] != no_endpoint;
      part.back().segment.joined_b = partners[entry ^ 1] != no_endpoint;
      chain.insert(chain.end(), part.begin(), part.end());
      if (entry != lowest) parts.push_back(paths[entry / 2]);
    }
    visit(std::move(chain), parts);
  }
}

}  // namespace

void for_each_joined(const Drawing& drawing, std::span<const SegmentId> ids,
                     const JoinKeyOf& key_of, UnjoinedPaths unjoined,
                     const JoinedPathsVisitor& visit) {
  const std::vector<IndexRange> paths = paths_of(drawing, lines_among(drawing, ids));
  follow_partners(drawing, paths, pair_endpoints(drawing, paths, key_of), unjoined, visit);
}

std::vector<ConnectedPaths> connected_paths_of(const Drawing& drawing,
                                               std::span<const SegmentId> ids) {
  std::vector<ConnectedPaths> connected;
  if (ids.empty()) return connected;
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  std::vector<Endpoint> partners = pair_endpoints(drawing, paths, {});
  pair_near_endpoints(drawing, paths, rounding_tolerance(drawing), partners);
  follow_partners(drawing, paths, partners, UnjoinedPaths::visit,
                  [&](Chain chain, std::span<const IndexRange> parts) {
                    connected.push_back({std::move(chain), {parts.begin(), parts.end()}});
                  });
  return connected;
}

double rounding_tolerance(const Drawing& drawing) {
  return default_gap(drawing) / 100;
}

Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids, const JoinKeyOf& key_of) {
  PathEdit edit(drawing, "Join");
  for_each_joined(drawing, ids, key_of, UnjoinedPaths::skip,
                  [&](Chain chain, std::span<const IndexRange> parts) {
                    edit.replace(parts, std::move(chain));
                  });
  return std::move(edit).finish();
}

Edit break_loose(const Drawing& drawing, std::span<const SegmentId> ids) {
  return break_joints(drawing, ids, "Break Loose", std::equal_to{});
}

Edit break_into_lines(const Drawing& drawing, std::span<const SegmentId> ids) {
  return break_joints(drawing, ids, "Break into Lines",
                      [](bool one, bool next) { return !one && !next; });
}

Edit reverse_paths(const Drawing& drawing, std::span<const SegmentId> ids) {
  PathEdit edit(drawing, "Reverse");
  for (const IndexRange path : paths_of(drawing, lines_among(drawing, ids))) {
    Chain chain = chain_of(drawing, path);
    reverse(chain, drawing.properties().unit);
    edit.replace(path, std::move(chain));
  }
  return std::move(edit).finish();
}

}  // namespace linepick
