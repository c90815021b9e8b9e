#include <linepick/plot/tour/neighbours.hpp>

#include <algorithm>
#include <array>
#include <bit>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/model/work/parallel_for.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

struct LocatedEndpoint {
  Point point;
  Endpoint endpoint;
};

constexpr std::size_t leaf_size = 24;

// Collects the endpoints within a radius of a query point, and selects the nearest only at the end
// or when its buffer fills. That has fewer branches than keeping them in order as they come.
class NearestCandidates {
 public:
  explicit NearestCandidates(std::size_t wanted) : wanted_(wanted) {}

  void start(const LocatedEndpoint& query, double radius) {
    query_ = query;
    // The bound is padded so that an endpoint at exactly that radius is within it.
    squared_bound_ = radius * radius * (1 + 1e-15) + std::numeric_limits<double>::min();
    leaves_seen_ = count_ = 0;
  }

  bool has_enough() const { return count_ >= wanted_; }
  // From the centre of a ring of endpoints no leaf can be ruled out, so a search is limited to 32
  // leaves.
  bool may_find_more(double squared_distance) const {
    return squared_distance < squared_bound_ && leaves_seen_ < 32;
  }
  double squared_distance_to(const Box& box) const {
    const Point away{
        std::max(std::max(box.min.x - query_.point.x, query_.point.x - box.max.x), 0.0),
        std::max(std::max(box.min.y - query_.point.y, query_.point.y - box.max.y), 0.0)};
    return dot(away, away);
  }

  void add(std::span<const LocatedEndpoint> leaf) {
    ++leaves_seen_;
    std::size_t count = count_;
    for (const auto [point, endpoint] : leaf) {
      const double squared = dot(point - query_.point, point - query_.point);
      squared_distances_[count] = squared;
      endpoints_[count] = endpoint;
      count += static_cast<std::size_t>(squared < squared_bound_) &
               static_cast<std::size_t>(endpoint / 2 != query_.endpoint / 2);
    }
    count_ = count;
    if (count_ <= capacity - leaf_size) return;
    keep_the_nearest();
    squared_bound_ = squared_distances_[count_ - 1];
  }

  void finish(std::span<Neighbour> nearest) {
    keep_the_nearest();
    for (std::size_t i = 0; i < count_; ++i)
      nearest[i] = {endpoints_[i], static_cast<float>(std::sqrt(squared_distances_[i]))};
  }

 private:
  static constexpr std::size_t capacity = 64;

  // Keeps the `wanted_` nearest candidates, in order. A candidate's position in sorted order is the
  // number that are nearer. The low bits of each key are replaced by its index, to break ties.
  // Unwanted candidates all land in one spare entry of `nearest`, which saves a branch.
  void keep_the_nearest() {
    for (std::size_t i = 0; i < count_; ++i)
      keys_[i] = static_cast<std::int32_t>(
          std::bit_cast<std::uint32_t>(static_cast<float>(squared_distances_[i])) / capacity *
              capacity +
          i);
    // The count is padded to a multiple of eight, so that the inner loop can be vectorised.
    const std::size_t padded = (count_ + 7) / 8 * 8;
    for (std::size_t i = count_; i < padded; ++i) keys_[i] = INT32_MAX;
    std::array<std::pair<double, Endpoint>, NeighbourLists::max_count + 1> nearest{};
    for (std::size_t i = 0; i < count_; ++i) {
      std::uint32_t nearer = 0;
      for (std::size_t other = 0; other < padded; ++other)
        nearer += keys_[other] < keys_[i] ? 1U : 0U;
      nearest[std::min<std::size_t>(nearer, wanted_)] = {squared_distances_[i], endpoints_[i]};
    }
    count_ = std::min(count_, wanted_);
    for (std::size_t i = 0; i < count_; ++i)
      std::tie(squared_distances_[i], endpoints_[i]) = nearest[i];
  }

  LocatedEndpoint query_{};
  std::size_t wanted_;
  double squared_bound_ = 0;
  std::size_t leaves_seen_ = 0;
  std::size_t count_ = 0;
  std::array<double, capacity> squared_distances_{};
  std::array<Endpoint, capacity> endpoints_{};
  std::array<std::int32_t, capacity> keys_{};
};

// A k-d tree. Each node's endpoints are a range of the array, and its children have half each.
class EndpointTree {
 public:
  explicit EndpointTree(std::vector<LocatedEndpoint> endpoints) : endpoints_(std::move(endpoints)) {
    std::vector<Box> leaf_boxes(std::bit_ceil((endpoints_.size() + leaf_size - 1) / leaf_size));
    split_at_medians(endpoints_, leaf_boxes);
    boxes_ = BoxTree(leaf_boxes);
  }

  // In this order, neighbours in the plane are mostly close together.
  std::span<const LocatedEndpoint> endpoints() const { return endpoints_; }

  // Searches within `guess`, and then farther if that finds too few. `home` is the query's index in
  // its own tree. Ties between subtrees go to the one whose range of the array is nearer to that
  // index, so that endpoints which coincide do not all choose the same few neighbours.
  void find(const LocatedEndpoint& query, std::size_t home, double guess, double reach,
            NearestCandidates& candidates, std::span<Neighbour> nearest) const {
    for (const double tried : {guess, 2 * guess, infinity}) {
      const double radius = std::min(tried, reach);
      candidates.start(query, radius);
      descend(candidates, home, BoxTree::root, 0, endpoints_.size());
      if (candidates.has_enough() || radius == reach) return candidates.finish(nearest);
    }
  }

 private:
  // `leaf_boxes` are the leaves below this node. If the endpoints fit in one leaf before the lowest
  // level is reached, they take the first of those leaves.
  static void split_at_medians(std::span<LocatedEndpoint> endpoints, std::span<Box> leaf_boxes) {
    Box box;
    for (const LocatedEndpoint& one : endpoints) box.include(one.point);
    if (endpoints.size() <= leaf_size) {
      leaf_boxes.front() = box;
      return;
    }
    const auto middle = endpoints.begin() + std::ssize(endpoints) / 2;
    if (box.size().x > box.size().y) {
      std::ranges::nth_element(endpoints, middle, {},
                               [](const LocatedEndpoint& one) { return one.point.x; });
    } else {
      std::ranges::nth_element(endpoints, middle, {},
                               [](const LocatedEndpoint& one) { return one.point.y; });
    }
    split_at_medians({endpoints.begin(), middle}, leaf_boxes.first(leaf_boxes.size() / 2));
    split_at_medians({middle, endpoints.end()}, leaf_boxes.last(leaf_boxes.size() / 2));
  }

  void descend(NearestCandidates& candidates, std::size_t home, std::size_t node, std::size_t first,
               std::size_t last) const {
    if (last - first <= leaf_size) return candidates.add(endpoints().subspan(first, last - first));
    const std::size_t middle = first + (last - first) / 2;
    const double to_lower = candidates.squared_distance_to(boxes_.box(2 * node));
    const double to_upper = candidates.squared_distance_to(boxes_.box(2 * node + 1));
    const bool upper_first = to_upper == to_lower ? home >= middle : to_upper < to_lower;
    for (const bool upper : {upper_first, !upper_first}) {
      if (!candidates.may_find_more(upper ? to_upper : to_lower)) return;
      descend(candidates, home, 2 * node + (upper ? 1 : 0), upper ? middle : first,
              upper ? last : middle);
    }
  }

  std::vector<LocatedEndpoint> endpoints_;
  BoxTree boxes_;
};

// Builds a tree of every `step`th endpoint from `first`: all of them, or only the starts or ends.
EndpointTree build_tree(std::span<const TourNode> nodes, Endpoint first, Endpoint step) {
  std::vector<LocatedEndpoint> endpoints;
  endpoints.reserve(2 * nodes.size() / step);
  for (Endpoint endpoint = first; endpoint < 2 * nodes.size(); endpoint += step)
    endpoints.push_back({point_of(nodes, endpoint), endpoint});
  return EndpointTree(std::move(endpoints));
}

}  // namespace

NeighbourLists::NeighbourLists(std::span<const TourNode> nodes, PathDirection direction,
                               std::size_t count, double reach, const Progress& progress)
    : count_(count), all_(2 * nodes.size() * count) {
  const auto find = [&](const EndpointTree& queries, const EndpointTree& targets,
                        const Progress& stage) {
    constexpr std::size_t slice = 1024;
    parallel_for(queries.endpoints().size(), slice, stage, [&] {
      return
          [&, candidates = NearestCandidates(count)](std::size_t first, std::size_t end) mutable {
            double guess = infinity;
            for (std::size_t i = first; i < end; ++i) {
              const LocatedEndpoint& query = queries.endpoints()[i];
              const auto nearest = std::span(all_).subspan(query.endpoint * count, count);
              targets.find(query, i, guess, reach, candidates, nearest);
              // The next query is close to this one, so a slightly larger radius usually serves.
              guess = 1.3 * nearest.back().distance;
            }
          };
    });
  };
  if (direction == PathDirection::either) {
    const EndpointTree all = build_tree(nodes, 0, 1);
    find(all, all, progress);
  } else {
    const EndpointTree starts = build_tree(nodes, 0, 2);
    const EndpointTree ends = build_tree(nodes, 1, 2);
    find(starts, ends, linepick::stage(progress, 0, 0.5));
    find(ends, starts, linepick::stage(progress, 0.5, 1));
  }
}

}  // namespace linepick::plot
