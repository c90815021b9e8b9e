#include <linepick/plot/tour/greedy_matching.hpp>

#include <algorithm>
#include <bit>

#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

class FragmentMatcher {
 public:
  explicit FragmentMatcher(std::size_t nodes)
      : partners(2 * nodes, no_endpoint), free_ends(2 * nodes), far_ends_(2 * nodes) {
    for (Endpoint endpoint = 0; endpoint < partners.size(); ++endpoint) {
      free_ends[endpoint] = endpoint;
      far_ends_[endpoint] = other_end(endpoint);
    }
  }

  // Runs one round. Endpoint i of `neighbours` stands for `free_ends[i]`. The move from there to
  // its neighbour number k has the id `i * neighbours_to_match + k`.
  void match(const NeighbourLists& neighbours) {
    constexpr auto per_endpoint = static_cast<Endpoint>(neighbours_to_match);
    std::vector<detail::KeyedId> by_length;
    by_length.reserve(free_ends.size() * per_endpoint);
    for (Endpoint endpoint = 0; endpoint < free_ends.size(); ++endpoint) {
      for (Endpoint id = endpoint * per_endpoint;
           const auto [other, length] : neighbours.of(endpoint, per_endpoint)) {
        if (other == no_endpoint) break;
        const bool is_duplicate =
            other < endpoint && std::ranges::count(neighbours.of(other, per_endpoint), endpoint,
                                                   &Neighbour::endpoint) > 0;
        // Non-negative floats sort as their bits do.
        if (!is_duplicate) by_length.push_back({std::bit_cast<std::uint32_t>(length), id});
        ++id;
      }
    }
    detail::radix_sort(by_length);
    for (const auto [length, id] : by_length) {
      const Endpoint own = free_ends[id / per_endpoint];
      if (partners[own] != no_endpoint) continue;
      const Neighbour& neighbour =
          neighbours.of(id / per_endpoint, per_endpoint)[id % per_endpoint];
      join(own, free_ends[neighbour.endpoint]);
    }
    list_free_ends(neighbours);
  }

  std::vector<TourNode> fragments(std::span<const TourNode> nodes) const {
    std::vector<TourNode> all(free_ends.size() / 2);
    for (std::size_t fragment = 0; fragment < all.size(); ++fragment)
      all[fragment] = {point_of(nodes, free_ends[2 * fragment]),
                       point_of(nodes, free_ends[2 * fragment + 1])};
    return all;
  }

  std::vector<Endpoint> partners;
  std::vector<Endpoint> free_ends;  // two for each fragment that may still grow

 private:
  void join(Endpoint one, Endpoint other) {
    if (partners[one] != no_endpoint || partners[other] != no_endpoint || far_ends_[one] == other)
      return;
    partners[one] = other;
    partners[other] = one;
    const auto [first, last] = std::pair{far_ends_[one], far_ends_[other]};
    far_ends_[first] = last;
    far_ends_[last] = first;
  }

  // Lists the fragments for the next round, each beginning at a node's start (an even endpoint) if
  // it can. A fragment with no neighbour in reach of either end is finished, and is left out.
  void list_free_ends(const NeighbourLists& neighbours) {
    std::vector<bool> has_neighbour(partners.size());
    for (Endpoint endpoint = 0; endpoint < free_ends.size(); ++endpoint)
      has_neighbour[free_ends[endpoint]] =
          neighbours.of(endpoint, 1).front().endpoint != no_endpoint;
    std::vector<Endpoint> remaining;
    for (const Endpoint endpoint : free_ends) {
      const Endpoint far = far_ends_[endpoint];
      // The comparison holds for one of a fragment's two ends, so each fragment is listed once.
      if (partners[endpoint] == no_endpoint &&
          std::pair{endpoint % 2, endpoint} < std::pair{far % 2, far} &&
          (has_neighbour[endpoint] || has_neighbour[far]))
        remaining.insert(remaining.end(), {endpoint, far});
    }
    free_ends = std::move(remaining);
  }

  std::vector<Endpoint> far_ends_;  // by free endpoint: the other end of its fragment
};

}  // namespace

std::vector<Endpoint> match_greedily(std::span<const TourNode> nodes, PathDirection direction,
                                     const NeighbourLists& neighbours, double reach,
                                     const Progress& progress) {
  FragmentMatcher matcher(nodes.size());
  std::size_t ends_before = matcher.free_ends.size();
  matcher.match(neighbours);
  // Many rounds that each join little would take O(n^2), so the work is capped at about eight
  // rounds over all the nodes. The cap is reached only if all the fragments are nearest to the same
  // few, and then their order hardly matters. These rounds show no progress, but can be cancelled.
  for (std::size_t work = 0;
       matcher.free_ends.size() < ends_before && work < 8 * nodes.size() + 4096;
       work += ends_before) {
    ends_before = matcher.free_ends.size();
    matcher.match(NeighbourLists(matcher.fragments(nodes), direction, neighbours_to_match, reach,
                                 stage(progress, 1, 1)));
  }
  return std::move(matcher.partners);
}

Tour tour_from_partners(std::span<const Endpoint> partners) {
  Tour tour;
  tour.reserve(partners.size() / 2);
  std::vector<bool> taken(partners.size() / 2);
  // Fragments that can be entered at a node's start come first, so that those run forwards.
  for (const Endpoint side : {0U, 1U}) {
    for (Endpoint first = side; first < partners.size(); first += 2) {
      if (partners[first] != no_endpoint || taken[first / 2]) continue;
      for (Endpoint entry = first; entry != no_endpoint; entry = partners[other_end(entry)]) {
        taken[entry / 2] = true;
        tour.push_back(entry);
      }
    }
  }
  return tour;
}

}  // namespace linepick::plot
