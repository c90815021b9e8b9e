// Implements BoostPeer for each node size and coordinate type of Boost's R-tree.
#include "boost_peer.hpp"

#include <boost/geometry.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <linepick/query/picking/pick_rule.hpp>

#include "comparison.hpp"

namespace linepick::bench {
namespace {

namespace geometry = boost::geometry;

template <class Number, std::size_t NodeSize>
class RTree : public BoostPeer {
 public:
  std::string name() const override {
    return (std::is_same_v<Number, float> ? "float/" : "double/") + std::to_string(NodeSize);
  }

  double load(std::span<const Segment> segments) override {
    segments_ = segments;
    tree_.clear();
    entries_.clear();
    for (SegmentId id = 0; id < segments.size(); ++id) entries_.push_back(entry_of(id));
    return seconds_for([this] { tree_ = Tree(entries_); });
  }

  void update(std::span<const SegmentId> moved) override {
    for (const SegmentId id : moved) {
      tree_.remove(entries_[id]);
      entries_[id] = entry_of(id);
      tree_.insert(entries_[id]);
    }
  }

  std::optional<Hit> pick(Point point, const PickOptions& options,
                          double first_window) const override {
    return PickRule(segments_, point, options).winner([&](double reach, const auto& offer) {
      const auto around = [&](double half) { return bounds_of(Box{point, point}.grown(half)); };
      std::optional<Bounds> searched;
      for (double window = first_window;; window *= 3) {
        const Bounds whole = around(std::min(window, reach));
        // The exact test skips the boxes that an earlier window covered, and those that lie beyond
        // the best distance so far.
        Bounds wanted = whole;
        const auto take = [&](const Entry& entry) {
          if (!geometry::intersects(entry.first, wanted) ||
              (searched && geometry::intersects(entry.first, *searched)))
            return;
          const double before = std::exchange(reach, offer(entry.second));
          if (reach < before) wanted = around(std::min(window, reach));
        };
        tree_.query(geometry::index::intersects(whole),
                    boost::make_function_output_iterator(std::cref(take)));
        searched = whole;
        if (window >= reach) return;
      }
    });
  }

 private:
  using Corner = geometry::model::point<Number, 2, geometry::cs::cartesian>;
  using Bounds = geometry::model::box<Corner>;
  using Entry = std::pair<Bounds, SegmentId>;
  // A bulk load gives the same tree under every policy, and this one is the quickest to edit.
  using Tree = geometry::index::rtree<Entry, geometry::index::linear<NodeSize>>;

  // Rounding is monotonic, so boxes that meet as doubles still meet as floats.
  static Bounds bounds_of(const Box& box) {
    return {{static_cast<Number>(box.min.x), static_cast<Number>(box.min.y)},
            {static_cast<Number>(box.max.x), static_cast<Number>(box.max.y)}};
  }
  Entry entry_of(SegmentId id) const { return {bounds_of(ink_bounds(segments_[id])), id}; }

  SegmentView segments_;
  std::vector<Entry> entries_;
  Tree tree_;
};

template <std::size_t NodeSize>
void add_both(std::vector<std::unique_ptr<BoostPeer>>& peers) {
  peers.push_back(std::make_unique<RTree<float, NodeSize>>());
  peers.push_back(std::make_unique<RTree<double, NodeSize>>());
}

}  // namespace

std::vector<std::unique_ptr<BoostPeer>> boost_peers() {
  std::vector<std::unique_ptr<BoostPeer>> peers;
  add_both<8>(peers);
  add_both<16>(peers);
  add_both<32>(peers);
  return peers;
}

std::unique_ptr<BoostPeer> fastest_to_load(std::span<const Segment> segments) {
  auto peers = boost_peers();
  std::vector<double> times;
  times.reserve(peers.size());
  for (const auto& peer : peers)
    times.push_back(std::min(peer->load(segments), peer->load(segments)));
  return std::move(
      peers[static_cast<std::size_t>(std::ranges::min_element(times) - times.begin())]);
}

}  // namespace linepick::bench
