#include <linepick/edit/paths/joining.hpp>

#include <algorithm>
#include <functional>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {
namespace {

// `keeps` says whether the joint between two segments in a row stays.
template <class Keeps>
Edit part_paths(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
                Keeps keeps) {
  PathEdit edit(drawing, std::move(name));
  for (const IndexRange path : paths_of(drawing, ids)) {
    Chain chain = chain_of(drawing, drawing.ids_in(path));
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

void follow_partners(const Drawing& drawing, std::span<const IndexRange> paths,
                     std::span<const Endpoint> partners, Unjoined unjoined,
                     const JoinedPaths& visit) {
  std::vector<bool> taken(paths.size());
  std::vector<IndexRange> parts;
  for (Endpoint lowest = 0; lowest < partners.size(); lowest += 2) {
    if (taken[lowest / 2]) continue;
    parts.assign(1, paths[lowest / 2]);
    if (partners[lowest] == no_endpoint && partners[lowest + 1] == no_endpoint) {
      if (unjoined == Unjoined::visit)
        visit(chain_of(drawing, drawing.ids_in(parts.front())), parts);
      continue;
    }

    // Back to where the run begins. A ring begins with its lowest part.
    Endpoint entry = lowest;
    while (partners[entry] != no_endpoint && (entry = partners[entry] ^ 1) != lowest) {
    }

    Chain chain;
    for (; entry != no_endpoint && !taken[entry / 2]; entry = partners[entry ^ 1]) {
      taken[entry / 2] = true;
      Chain part = chain_of(drawing, drawing.ids_in(paths[entry / 2]));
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
                     const JoinKeyOf& likeness, Unjoined unjoined, const JoinedPaths& visit) {
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  follow_partners(drawing, paths, pair_endpoints(drawing, paths, likeness), unjoined, visit);
}

std::vector<ConnectedPaths> connected_paths_of(const Drawing& drawing,
                                               std::span<const SegmentId> ids) {
  std::vector<ConnectedPaths> figures;
  if (ids.empty()) return figures;
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  std::vector<Endpoint> partners = pair_endpoints(drawing, paths, {});
  pair_near_endpoints(drawing, paths, printing_error(drawing), partners);
  follow_partners(drawing, paths, partners, Unjoined::visit,
                  [&](Chain chain, std::span<const IndexRange> parts) {
                    figures.push_back({std::move(chain), {parts.begin(), parts.end()}});
                  });
  return figures;
}

double printing_error(const Drawing& drawing) {
  return default_gap(drawing) / 100;
}

Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids, const JoinKeyOf& likeness) {
  PathEdit edit(drawing, "Join");
  for_each_joined(drawing, ids, likeness, Unjoined::skip,
                  [&](Chain chain, std::span<const IndexRange> parts) {
                    edit.replace(parts, std::move(chain));
                  });
  return std::move(edit).finish();
}

Edit break_loose(const Drawing& drawing, std::span<const SegmentId> ids) {
  return part_paths(drawing, ids, "Break Loose", std::equal_to{});
}

Edit break_into_lines(const Drawing& drawing, std::span<const SegmentId> ids) {
  return part_paths(drawing, ids, "Break into Lines",
                    [](bool one, bool next) { return !one && !next; });
}

Edit reverse_paths(const Drawing& drawing, std::span<const SegmentId> ids) {
  PathEdit edit(drawing, "Reverse");
  for (const IndexRange path : paths_of(drawing, ids)) {
    Chain chain = chain_of(drawing, drawing.ids_in(path));
    reverse(chain, drawing.properties().unit);
    edit.replace(path, std::move(chain));
  }
  return std::move(edit).finish();
}

}  // namespace linepick
