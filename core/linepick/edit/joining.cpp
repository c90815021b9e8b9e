#include <linepick/edit/joining.hpp>

#include <algorithm>
#include <functional>

#include <linepick/edit/path_edit.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::detail {
namespace {

// Path n has the tips 2n, at its start, and 2n + 1.
using Tip = std::uint32_t;
constexpr Tip no_tip = UINT32_MAX;

SegmentId segment_at(const Drawing& drawing, std::span<const Stretch> paths, Tip tip) {
  const auto ids = drawing.ids_in(paths[tip / 2]);
  return tip % 2 == 0 ? ids.front() : ids.back();
}

constexpr End end_at(Tip tip) {
  return tip % 2 == 0 ? End::a : End::b;
}

// For each tip, the one that it is to be joined to.
std::vector<Tip> pair_tips(const Drawing& drawing, std::span<const Stretch> paths,
                           const LikenessOf& likeness) {
  std::vector<std::pair<std::tuple<double, double, LayerId, Likeness::value_type>, Tip>> places;
  for (Tip tip = 0; tip < 2 * paths.size(); ++tip) {
    const End end = end_at(tip);
    const Segment& segment = drawing[segment_at(drawing, paths, tip)];
    if (segment.joined(end) || (segment.path == 0 && segment.a == segment.b)) continue;
    if (const Likeness like = likeness ? likeness(segment) : Likeness::value_type{})
      places.push_back({{segment.at(end).x, segment.at(end).y, segment.layer, *like}, tip});
  }
  std::ranges::sort(places);

  std::vector<Tip> partners(2 * paths.size(), no_tip);
  for (std::size_t i = 0; i + 1 < places.size(); ++i) {
    if (places[i].first != places[i + 1].first) continue;
    partners[places[i].second] = places[i + 1].second;
    partners[places[i + 1].second] = places[i].second;
    ++i;
  }
  return partners;
}

// `keeps` says whether the joint between two segments in a row stays.
template <class Keeps>
Edit part_paths(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
                Keeps keeps) {
  PathEdit edit(drawing, std::move(name));
  for (const Stretch path : paths_of(drawing, ids)) {
    Chain chain = chain_of(drawing, drawing.ids_in(path));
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

}  // namespace

std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const LikenessOf& likeness) {
  const std::vector<Stretch> paths = paths_of(drawing, ids);
  const std::vector<Tip> partners = pair_tips(drawing, paths, likeness);
  std::vector<Touch> touches;
  for (Tip tip = 0; tip < partners.size(); ++tip) {
    if (partners[tip] == no_tip || partners[tip] < tip) continue;
    const SegmentId id = segment_at(drawing, paths, tip);
    touches.push_back({id, segment_at(drawing, paths, partners[tip]), drawing[id].at(end_at(tip))});
  }
  return touches;
}

Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids,
                const LikenessOf& likeness) {
  const std::vector<Stretch> paths = paths_of(drawing, ids);
  const std::vector<Tip> partners = pair_tips(drawing, paths, likeness);

  PathEdit edit(drawing, "Join");
  std::vector<bool> taken(paths.size());
  for (Tip lowest = 0; lowest < partners.size(); lowest += 2) {
    if (taken[lowest / 2] || (partners[lowest] == no_tip && partners[lowest + 1] == no_tip))
      continue;

    // Back to where the run begins. A ring begins with its lowest part.
    Tip entry = lowest;
    while (partners[entry] != no_tip && (entry = partners[entry] ^ 1) != lowest) {
    }

    Chain chain;
    for (; entry != no_tip && !taken[entry / 2]; entry = partners[entry ^ 1]) {
      taken[entry / 2] = true;
      Chain part = chain_of(drawing, drawing.ids_in(paths[entry / 2]));
      if (entry % 2 == 1) reverse(part);
      part.front().segment.joined_a = partners[entry] != no_tip;
      part.back().segment.joined_b = partners[entry ^ 1] != no_tip;
      chain.insert(chain.end(), part.begin(), part.end());
      if (entry != lowest) edit.remove(paths[entry / 2]);
    }
    edit.replace(paths[lowest / 2], std::move(chain));
  }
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
  for (const Stretch path : paths_of(drawing, ids)) {
    Chain chain = chain_of(drawing, drawing.ids_in(path));
    reverse(chain);
    edit.replace(path, std::move(chain));
  }
  return std::move(edit).finish();
}

}  // namespace linepick::detail
