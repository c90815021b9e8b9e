#include <linepick/plot/tour/neighbours.hpp>

#include <array>
#include <bit>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/model/work/parallel_for.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

struct PlacedTip {
  Point place;
  Endpoint tip;
};

constexpr std::size_t leaf_size = 24;

// Gathers all that lie within a bound, and sorts them only at the end. That has fewer branches
// than keeping the nearest in order as they come.
class Gathering {
 public:
  explicit Gathering(std::size_t wanted) : wanted_(wanted) {}

  void start(const PlacedTip& own, double radius) {
    own_ = own;
    // So that what is at that very distance is within it.
    bound_ = radius * radius * (1 + 1e-15) + std::numeric_limits<double>::min();
    leaves_seen_ = count_ = 0;
  }

  bool has_enough() const { return count_ >= wanted_; }
  // From the middle of a ring of tips nothing could be ruled out, so it gives up in the end.
  bool may_find_more(double squared_distance) const {
    return squared_distance < bound_ && leaves_seen_ < 32;
  }
  double squared_distance_to(const Box& box) const {
    const Point away{std::max(std::max(box.min.x - own_.place.x, own_.place.x - box.max.x), 0.0),
                     std::max(std::max(box.min.y - own_.place.y, own_.place.y - box.max.y), 0.0)};
    return dot(away, away);
  }

  void add(std::span<const PlacedTip> leaf) {
    ++leaves_seen_;
    std::size_t count = count_;
    for (const auto [place, tip] : leaf) {
      const double squared = dot(place - own_.place, place - own_.place);
      squares_[count] = squared;
      tips_[count] = tip;
      count += static_cast<std::size_t>(squared < bound_) &
               static_cast<std::size_t>(tip / 2 != own_.tip / 2);
    }
    count_ = count;
    if (count_ <= room - leaf_size) return;
    keep_the_nearest();
    bound_ = squares_[count_ - 1];
  }

  void finish(std::span<Neighbour> nearest) {
    keep_the_nearest();
    for (std::size_t i = 0; i < count_; ++i)
      nearest[i] = {tips_[i], static_cast<float>(std::sqrt(squares_[i]))};
  }

 private:
  static constexpr std::size_t room = 64;

  // Each one's place is how many are nearer. The last bits give way to its number, to settle ties.
  void keep_the_nearest() {
    for (std::size_t i = 0; i < count_; ++i)
      keys_[i] = static_cast<std::int32_t>(
          std::bit_cast<std::uint32_t>(static_cast<float>(squares_[i])) / room * room + i);
    const std::size_t padded = (count_ + 7) / 8 * 8;
    for (std::size_t i = count_; i < padded; ++i) keys_[i] = INT32_MAX;
    std::array<std::pair<double, Endpoint>, Neighbours::most + 1> nearest{};
    for (std::size_t i = 0; i < count_; ++i) {
      std::uint32_t nearer = 0;
      for (std::size_t other = 0; other < padded; ++other)
        nearer += keys_[other] < keys_[i] ? 1U : 0U;
      nearest[std::min<std::size_t>(nearer, wanted_)] = {squares_[i], tips_[i]};
    }
    count_ = std::min(count_, wanted_);
    for (std::size_t i = 0; i < count_; ++i) std::tie(squares_[i], tips_[i]) = nearest[i];
  }

  PlacedTip own_{};
  std::size_t wanted_;
  double bound_ = 0;
  std::size_t leaves_seen_ = 0;
  std::size_t count_ = 0;
  std::array<double, room> squares_{};
  std::array<Endpoint, room> tips_{};
  std::array<std::int32_t, room> keys_{};
};

// A k-d tree. Node n has the children 2n and 2n + 1, each with half of its tips.
class TipTree {
 public:
  explicit TipTree(std::vector<PlacedTip> tips) : tips_(std::move(tips)) {
    std::vector<Box> leaf_boxes(std::bit_ceil((tips_.size() + leaf_size - 1) / leaf_size));
    divide(tips_, leaf_boxes);
    boxes_ = BoxTree(leaf_boxes);
  }

  // Those that lie together come together.
  std::span<const PlacedTip> tips() const { return tips_; }

  // `home` is where among the tips to begin, so that those which are all at one point do not all
  // choose the same few. `guess` is how far it may have to look.
  void find(const PlacedTip& own, std::size_t home, double guess, double reach,
            Gathering& gathering, std::span<Neighbour> nearest) const {
    for (const double tried : {guess, 2 * guess, infinity}) {
      const double radius = std::min(tried, reach);
      gathering.start(own, radius);
      descend(gathering, home, BoxTree::root, 0, tips_.size());
      if (gathering.has_enough() || radius == reach) return gathering.finish(nearest);
    }
  }

 private:
  static void divide(std::span<PlacedTip> tips, std::span<Box> leaf_boxes) {
    Box box;
    for (const PlacedTip& tip : tips) box.include(tip.place);
    if (tips.size() <= leaf_size) {
      leaf_boxes.front() = box;
      return;
    }
    const auto middle = tips.begin() + std::ssize(tips) / 2;
    if (box.size().x > box.size().y) {
      std::ranges::nth_element(tips, middle, {}, [](const PlacedTip& tip) { return tip.place.x; });
    } else {
      std::ranges::nth_element(tips, middle, {}, [](const PlacedTip& tip) { return tip.place.y; });
    }
    divide({tips.begin(), middle}, leaf_boxes.first(leaf_boxes.size() / 2));
    divide({middle, tips.end()}, leaf_boxes.last(leaf_boxes.size() / 2));
  }

  void descend(Gathering& gathering, std::size_t home, std::size_t node, std::size_t first,
               std::size_t last) const {
    if (last - first <= leaf_size) return gathering.add(tips().subspan(first, last - first));
    const std::size_t middle = first + (last - first) / 2;
    const double to_lower = gathering.squared_distance_to(boxes_.box(2 * node));
    const double to_upper = gathering.squared_distance_to(boxes_.box(2 * node + 1));
    const bool upper_first = to_upper == to_lower ? home >= middle : to_upper < to_lower;
    for (const bool upper : {upper_first, !upper_first}) {
      if (!gathering.may_find_more(upper ? to_upper : to_lower)) return;
      descend(gathering, home, 2 * node + (upper ? 1 : 0), upper ? middle : first,
              upper ? last : middle);
    }
  }

  std::vector<PlacedTip> tips_;
  BoxTree boxes_;
};

TipTree tree_of(std::span<const Stop> stops, Endpoint first, Endpoint step) {
  std::vector<PlacedTip> tips;
  tips.reserve(2 * stops.size() / step);
  for (Endpoint tip = first; tip < 2 * stops.size(); tip += step)
    tips.push_back({place_of(stops, tip), tip});
  return TipTree(std::move(tips));
}

}  // namespace

Neighbours::Neighbours(std::span<const Stop> stops, Ways ways, std::size_t count, double reach,
                       const Progress& progress)
    : count_(count), all_(2 * stops.size() * count) {
  const auto find = [&](const TipTree& seekers, const TipTree& sought, const Progress& stage) {
    constexpr std::size_t slice = 1024;
    parallel_for(seekers.tips().size(), slice, stage, [&] {
      return [&, gathering = Gathering(count)](std::size_t first, std::size_t end) mutable {
        double guess = infinity;
        for (std::size_t place = first; place < end; ++place) {
          const PlacedTip& own = seekers.tips()[place];
          const auto nearest = std::span(all_).subspan(own.tip * count, count);
          sought.find(own, place, guess, reach, gathering, nearest);
          guess = 1.3 * nearest.back().distance;
        }
      };
    });
  };
  if (ways == Ways::either) {
    const TipTree all = tree_of(stops, 0, 1);
    find(all, all, progress);
  } else {
    const TipTree starts = tree_of(stops, 0, 2);
    const TipTree ends = tree_of(stops, 1, 2);
    find(starts, ends, linepick::stage(progress, 0, 0.5));
    find(ends, starts, linepick::stage(progress, 0.5, 1));
  }
}

}  // namespace linepick::plot
