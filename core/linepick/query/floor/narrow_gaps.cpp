#include <linepick/query/floor/narrow_gaps.hpp>

#include <linepick/model/error.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace {

class NarrowGapSearch {
 public:
  NarrowGapSearch(const WallTree& walls, double radius, std::span<const Point> points,
                  const Progress& progress)
      : walls_(walls),
        radius_(radius),
        points_(points),
        progress_(progress),
        max_gaps_(4'000'000 + 8 * walls.size()),
        found_{{}, std::vector<Wall>(walls.size())} {}

  NarrowGaps run() && {
    search_within(BoxTree::root, 0, walls_.first_leaf());
    return std::move(found_);
  }

 private:
  double size_of(std::size_t node) const {
    return walls_.is_leaf(node) ? 0 : length(walls_.box(node).size());
  }

  // The node covers `count` leaves, starting at wall `first`.
  void search_within(std::size_t node, std::size_t first, std::size_t count) {
    if (first >= walls_.size()) return;
    const bool is_one_cluster = size_of(node) < radius_;
    if (is_one_cluster) {
      done_ = std::min(first + count, walls_.size());
      std::ranges::fill(std::span(found_.cluster_of).subspan(first, done_ - first),
                        static_cast<Wall>(first));
      return;
    }
    search_within(2 * node, first, count / 2);
    search_within(2 * node + 1, first + count / 2, count / 2);
    search_between(2 * node, 2 * node + 1);
  }

  // Returns whether it found a narrow gap.
  bool search_between(std::size_t one, std::size_t other) {
    if (++steps_ % 4096 == 0) report(progress_, done_, walls_.size());
    if (walls_.box(one).empty() || walls_.box(other).empty()) return false;
    // Make `one` the larger node, which is the one to split.
    if (walls_.is_leaf(one) || size_of(one) < size_of(other)) std::swap(one, other);
    // This is the token's diameter, with a margin for rounding.
    const double too_far = 2.001 * radius_;
    if (walls_.min_distance(other, one, too_far) >= too_far) return false;
    if (walls_.is_leaf(one)) return try_gap(walls_.wall_at(one), walls_.wall_at(other));

    const bool in_first_half = search_between(2 * one, other);
    // Between two clusters one gap is enough, unless a point may lie in the nook between two gaps.
    const auto may_hold = [&](Point point) { return walls_.hull_may_contain(point, one, other); };
    if (in_first_half && size_of(one) < radius_ && std::ranges::none_of(points_, may_hold))
      return true;
    return search_between(2 * one + 1, other) || in_first_half;
  }

  bool try_gap(Wall one, Wall other) {
    const Gap gap = walls_.gap(one, other);
    // `radius_through` removes rounding errors but is slow, so it is used only where they could
    // matter.
    const bool is_close_to_fitting = std::abs(gap.width / 2 - radius_) < 1e-3 * radius_;
    if ((is_close_to_fitting ? radius_through(gap) : gap.width / 2) >= radius_) return false;
    if (found_.all.size() == max_gaps_)
      throw Error("the lines cross or crowd each other millions of times");
    found_.all.push_back({found_.cluster_of[one], found_.cluster_of[other], gap.from, gap.to});
    return true;
  }

  const WallTree& walls_;
  double radius_;
  std::span<const Point> points_;
  const Progress& progress_;
  std::size_t max_gaps_;
  NarrowGaps found_;
  std::size_t done_ = 0;  // how many walls have been given a cluster
  std::size_t steps_ = 0;
};

}  // namespace

NarrowGaps find_narrow_gaps(const WallTree& walls, double radius, std::span<const Point> points,
                            const Progress& progress) {
  return NarrowGapSearch(walls, radius, points, progress).run();
}

}  // namespace linepick
