#include <linepick/query/connections/endpoint_pairs.hpp>

#include <algorithm>

#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

SegmentId segment_at(const Drawing& drawing, std::span<const IndexRange> paths, Endpoint tip) {
  const auto ids = drawing.ids_in(paths[tip / 2]);
  return tip % 2 == 0 ? ids.front() : ids.back();
}

constexpr End end_at(Endpoint tip) {
  return tip % 2 == 0 ? End::a : End::b;
}

std::uint32_t hash_of(Point point) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  const std::uint64_t x = std::bit_cast<std::uint64_t>(point.x + 0) * odd;  // -0 becomes 0
  return static_cast<std::uint32_t>(
      ((std::rotl(x, 32) ^ std::bit_cast<std::uint64_t>(point.y + 0)) * odd) >> 32);
}

}  // namespace

std::vector<Endpoint> pair_tips(const Drawing& drawing, std::span<const IndexRange> paths,
                                const LikenessOf& likeness) {
  // Most ends share their place with none, which a hash of it tells.
  std::vector<detail::CurvePlace> tips;
  for (Endpoint tip = 0; tip < 2 * paths.size(); ++tip) {
    const Segment& line = drawing[segment_at(drawing, paths, tip)];
    if (line.joined(end_at(tip)) || (line.path == 0 && line.a == line.b)) continue;
    tips.push_back({hash_of(line.at(end_at(tip))), tip});
  }
  detail::radix_sort(tips);

  std::vector<Endpoint> partners(2 * paths.size(), no_endpoint);
  std::vector<std::pair<std::tuple<double, double, LayerId, Likeness::value_type>, Endpoint>>
      places;
  detail::for_each_tie(tips, [&](std::span<const detail::CurvePlace> tie) {
    places.clear();
    for (const auto [hash, tip] : tie) {
      const SegmentId id = segment_at(drawing, paths, tip);
      const Point place = drawing[id].at(end_at(tip));
      if (const Likeness like = likeness ? likeness(drawing, id) : Likeness::value_type{})
        places.push_back({{place.x, place.y, pen_layer(drawing, drawing[id].layer), *like}, tip});
    }
    std::ranges::sort(places);
    for (std::size_t i = 0; i + 1 < places.size(); ++i) {
      if (places[i].first != places[i + 1].first) continue;
      partners[places[i].second] = places[i + 1].second;
      partners[places[i + 1].second] = places[i].second;
      ++i;
    }
  });
  return partners;
}

void pair_near_tips(const Drawing& drawing, std::span<const IndexRange> paths, double reach,
                    std::vector<Endpoint>& partners) {
  const auto line_at = [&](Endpoint tip) -> const Segment& {
    return drawing[segment_at(drawing, paths, tip)];
  };
  const auto place_of = [&](Endpoint tip) { return line_at(tip).at(end_at(tip)); };
  const auto layer_at = [&](Endpoint tip) { return pen_layer(drawing, line_at(tip).layer); };
  // By columns as wide as the reach, so a partner comes soon after, or is in the next column.
  std::vector<std::tuple<double, double, Endpoint>> loose;
  for (Endpoint tip = 0; tip < partners.size(); ++tip) {
    const Segment& line = line_at(tip);
    const bool is_a_speck = line.path == 0 && length(line) <= reach;
    if (partners[tip] == no_endpoint && !line.joined(end_at(tip)) && !is_a_speck)
      loose.emplace_back(std::floor(place_of(tip).x / reach), place_of(tip).y, tip);
  }
  std::ranges::sort(loose);

  for (auto own = loose.begin(), beside = own; own != loose.end(); ++own) {
    const auto [column, y, tip] = *own;
    while (beside != loose.end() && *beside < std::tuple{column + 1, y - reach, Endpoint{0}})
      ++beside;
    for (auto [next, its_column] : {std::pair{own + 1, column}, {beside, column + 1}}) {
      for (; partners[tip] == no_endpoint && next != loose.end() &&
             *next < std::tuple{its_column, y + reach, no_endpoint};
           ++next) {
        const Endpoint other = std::get<Endpoint>(*next);
        if (other == tip || partners[other] != no_endpoint || layer_at(other) != layer_at(tip) ||
            distance(place_of(other), place_of(tip)) > reach)
          continue;
        partners[tip] = other;
        partners[other] = tip;
      }
    }
  }
}

std::vector<Touch> find_touches(const Drawing& drawing, std::span<const SegmentId> ids,
                                const LikenessOf& likeness) {
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  const std::vector<Endpoint> partners = pair_tips(drawing, paths, likeness);
  std::vector<Touch> touches;
  for (Endpoint tip = 0; tip < partners.size(); ++tip) {
    if (partners[tip] == no_endpoint || partners[tip] < tip) continue;
    const SegmentId id = segment_at(drawing, paths, tip);
    touches.push_back({id, segment_at(drawing, paths, partners[tip]), drawing[id].at(end_at(tip))});
  }
  return touches;
}

}  // namespace linepick
