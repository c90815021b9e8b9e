#include <linepick/query/connections/endpoint_pairs.hpp>

#include <algorithm>

#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

SegmentId segment_at(const Drawing& drawing, std::span<const IndexRange> paths, Endpoint endpoint) {
  const auto ids = drawing.ids_in(paths[endpoint / 2]);
  return endpoint % 2 == 0 ? ids.front() : ids.back();
}

constexpr End end_at(Endpoint endpoint) {
  return endpoint % 2 == 0 ? End::a : End::b;
}

std::uint32_t hash_of(Point point) {
  // This is multiplicative hashing. The constant is 2^64 divided by the golden ratio.
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  const std::uint64_t x = std::bit_cast<std::uint64_t>(point.x + 0) * odd;  // -0 becomes 0
  return static_cast<std::uint32_t>(
      ((std::rotl(x, 32) ^ std::bit_cast<std::uint64_t>(point.y + 0)) * odd) >> 32);
}

}  // namespace

std::vector<Endpoint> pair_endpoints(const Drawing& drawing, std::span<const IndexRange> paths,
                                     const JoinKeyOf& key_of) {
  // Most ends share their point with no other, and an end whose hash occurs only once needs no more
  // work.
  std::vector<detail::KeyedId> hashed;
  for (Endpoint endpoint = 0; endpoint < 2 * paths.size(); ++endpoint) {
    const Segment& line = drawing[segment_at(drawing, paths, endpoint)];
    const bool is_lone_dot = line.path == 0 && line.a == line.b;
    if (line.joined(end_at(endpoint)) || is_lone_dot) continue;
    hashed.push_back({hash_of(line.at(end_at(endpoint))), endpoint});
  }
  detail::radix_sort(hashed);

  std::vector<Endpoint> partners(2 * paths.size(), no_endpoint);
  // Ends with equal hashes are sorted by all that must match, and then paired off in that order.
  using MatchKey = std::tuple<double, double, LayerId, JoinKey::value_type>;
  std::vector<std::pair<MatchKey, Endpoint>> keyed;
  detail::for_each_tie(hashed, [&](std::span<const detail::KeyedId> tie) {
    keyed.clear();
    for (const auto [hash, endpoint] : tie) {
      const SegmentId id = segment_at(drawing, paths, endpoint);
      const Point point = drawing[id].at(end_at(endpoint));
      if (const JoinKey key = key_of ? key_of(drawing, id) : JoinKey::value_type{})
        keyed.push_back(
            {{point.x, point.y, pen_layer(drawing, drawing[id].layer), *key}, endpoint});
    }
    std::ranges::sort(keyed);
    for (std::size_t i = 0; i + 1 < keyed.size(); ++i) {
      const auto& [key, endpoint] = keyed[i];
      const auto& [next_key, next] = keyed[i + 1];
      if (key != next_key) continue;
      partners[endpoint] = next;
      partners[next] = endpoint;
      ++i;
    }
  });
  return partners;
}

void pair_near_endpoints(const Drawing& drawing, std::span<const IndexRange> paths, double reach,
                         std::vector<Endpoint>& partners) {
  const auto line_at = [&](Endpoint endpoint) -> const Segment& {
    return drawing[segment_at(drawing, paths, endpoint)];
  };
  const auto point_of = [&](Endpoint endpoint) { return line_at(endpoint).at(end_at(endpoint)); };
  const auto layer_at = [&](Endpoint endpoint) {
    return pen_layer(drawing, line_at(endpoint).layer);
  };
  // Sort into columns as wide as the reach, and by y within each. A partner then comes soon after
  // in the same column, or at about the same y in the next.
  std::vector<std::tuple<double, double, Endpoint>> unpaired;
  for (Endpoint endpoint = 0; endpoint < partners.size(); ++endpoint) {
    const Segment& line = line_at(endpoint);
    const bool is_too_short = line.path == 0 && length(line) <= reach;
    if (partners[endpoint] == no_endpoint && !line.joined(end_at(endpoint)) && !is_too_short)
      unpaired.emplace_back(std::floor(point_of(endpoint).x / reach), point_of(endpoint).y,
                            endpoint);
  }
  std::ranges::sort(unpaired);

  for (auto own = unpaired.begin(), next_column = own; own != unpaired.end(); ++own) {
    const auto [column, y, endpoint] = *own;
    while (next_column != unpaired.end() &&
           *next_column < std::tuple{column + 1, y - reach, Endpoint{0}})
      ++next_column;
    for (auto [next, its_column] : {std::pair{own + 1, column}, {next_column, column + 1}}) {
      for (; partners[endpoint] == no_endpoint && next != unpaired.end() &&
             *next < std::tuple{its_column, y + reach, no_endpoint};
           ++next) {
        const Endpoint other = std::get<Endpoint>(*next);
        if (other == endpoint || partners[other] != no_endpoint ||
            layer_at(other) != layer_at(endpoint) ||
            distance(point_of(other), point_of(endpoint)) > reach)
          continue;
        partners[endpoint] = other;
        partners[other] = endpoint;
      }
    }
  }
}

std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const JoinKeyOf& key_of) {
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  const std::vector<Endpoint> partners = pair_endpoints(drawing, paths, key_of);
  std::vector<Touch> touches;
  for (Endpoint endpoint = 0; endpoint < partners.size(); ++endpoint) {
    if (partners[endpoint] == no_endpoint || partners[endpoint] < endpoint) continue;
    const SegmentId id = segment_at(drawing, paths, endpoint);
    touches.push_back(
        {id, segment_at(drawing, paths, partners[endpoint]), drawing[id].at(end_at(endpoint))});
  }
  return touches;
}

}  // namespace linepick
