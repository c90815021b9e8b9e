#include <linepick/edit/offset/nesting.hpp>

#include <numeric>
#include <ranges>

#include <linepick/index/spatial_index.hpp>

namespace linepick {
namespace {

// An outline may touch the one that it is in, so three of its points have a vote.
constexpr std::size_t votes = 3;

struct Voter {
  Point point;
  SegmentId outline = 0;
  bool is_inside = false;
};

// Each edge turns over the points on its left, which are in a row since they are sorted by y.
void find_inside(const Chain& outline, std::vector<Voter>& voters) {
  const auto height = [](const Voter& voter) { return voter.point.y; };
  std::ranges::sort(voters, {}, height);
  for (const Line& piece : outline) {
    for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
      const Segment edge = piece.span(index).chord;
      const auto [low, high] =
          edge.a.y < edge.b.y ? std::pair{edge.a, edge.b} : std::pair{edge.b, edge.a};
      for (auto voter = std::ranges::lower_bound(voters, low.y, {}, height);
           voter != voters.end() && voter->point.y < high.y; ++voter)
        voter->is_inside ^= cross(high - low, voter->point - low) > 0;
    }
  }
}

double area_within(const Chain* outline) {
  if (!outline->front().segment.joined_a) return 0;
  const Point origin = outline->front().segment.a;
  double twice = 0;
  for (const Line& piece : *outline) {
    for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
      const Segment edge = piece.span(index).chord;
      twice += cross(edge.a - origin, edge.b - origin);
    }
  }
  return std::abs(twice) / 2;
}

Point voting_point(const Chain& outline, std::size_t vote) {
  const double along =
      static_cast<double>(outline.size()) * (static_cast<double>(vote) + 0.37) / votes;
  return outline[static_cast<std::size_t>(along)].at(along - std::floor(along));
}

// Whether the one's voting points are all on the other.
bool lies_along(const Chain& one, const Chain& other, double noise) {
  const auto is_on_it = [&](std::size_t vote) {
    const Point point = voting_point(one, vote);
    return std::ranges::any_of(other, [&](const Line& piece) {
      for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
        if (piece.span(index).nearest(point).distance <= noise) return true;
      }
      return false;
    });
  };
  return std::ranges::all_of(std::views::iota(std::size_t{0}, votes), is_on_it);
}

// The boxes round some chains, which can be asked for those that lie in another box.
class Boxes {
 public:
  explicit Boxes(std::span<const Chain* const> chains) {
    for (const Chain* const chain : chains) {
      Box& box = all.emplace_back();
      for (const Line& piece : *chain) {
        for (std::uint32_t index = 0; index < piece.segment_count(); ++index)
          box.include(piece.span(index).chord.a);
      }
      box.include(chain->back().segment.b);
      corners_.push_back({box.min, box.min, {0}});
    }
    index_ = SpatialIndex(corners_);
  }

  // Stops, and returns false, as soon as `visit` does.
  template <class Visit>
  bool for_each_within(const Box& box, Visit visit) const {
    return index_.search_box(box, [&](SegmentId inner) {
      return box.overlap(all[inner]) != all[inner] || visit(inner);
    });
  }
  bool any_within(const Box& box) const {
    return !box.empty() && !for_each_within(box, [](SegmentId /*inner*/) { return false; });
  }

  // The searches no longer give these.
  void forget(std::span<const SegmentId> some) { index_.update(corners_, {}, some); }

  std::vector<Box> all;

 private:
  std::vector<Segment> corners_;
  SpatialIndex index_;
};

}  // namespace

std::optional<Chain> closed_if_broken(const Chain& chain) {
  if (chain.size() == 1 && !chain.front().curve) return std::nullopt;
  Chain closed = chain;
  closed.push_back({.segment = {chain.back().segment.b, chain.front().segment.a}});
  closed.front().segment.joined_a = true;
  // The ends of a narrow V are near each other too, but it holds next to nothing.
  double path_length = 0;
  for (const Line& line : chain) path_length += length(line);
  if (2 * area_within(&closed) <= path_length * length(closed.back())) return std::nullopt;
  return closed;
}

const Chain* find_broken_outline(std::span<const Chain* const> open,
                                 std::span<const Chain* const> closed) {
  if (open.empty()) return nullptr;
  Boxes open_boxes(open);
  const Boxes closed_boxes(closed);
  std::vector<bool> is_enclosed(open.size());
  for (const Box& box : closed_boxes.all) {
    std::vector<SegmentId> enclosed;
    open_boxes.for_each_within(box, [&](SegmentId inner) {
      is_enclosed[inner] = true;
      enclosed.push_back(inner);
      return true;
    });
    if (!enclosed.empty()) open_boxes.forget(enclosed);
  }
  Box outside;
  for (std::size_t index = 0; index < open.size(); ++index) {
    const Box& box = open_boxes.all[index];
    const double gap = distance(open[index]->front().segment.a, open[index]->back().segment.b);
    if (gap < length(box.size()) / 4 && closed_boxes.any_within(box)) return open[index];
    if (!is_enclosed[index]) outside.include(box);
  }
  if (!closed_boxes.any_within(outside)) return nullptr;
  return open[static_cast<std::size_t>(std::find(is_enclosed.begin(), is_enclosed.end(), false) -
                                       is_enclosed.begin())];
}

// The smaller ones claim theirs first, so each is claimed by the one that is just round it, and is
// not looked at again.
std::vector<Nesting> find_nesting(std::span<const Chain* const> outlines, double noise) {
  Boxes boxes(outlines);
  std::vector<double> areas(outlines.size());
  std::ranges::transform(outlines, areas.begin(), area_within);
  std::vector<SegmentId> by_size(outlines.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::ranges::sort(by_size, {}, [&](SegmentId one) { return areas[one]; });

  std::vector<Nesting> nesting(outlines.size());
  std::vector<std::size_t> ayes(outlines.size());
  std::vector<bool> has_had_its_turn(outlines.size());
  std::vector<Voter> voters;
  std::vector<SegmentId> claimed;
  for (const SegmentId outer : by_size) {
    if (areas[outer] == 0 || nesting[outer].copy_of) continue;
    has_had_its_turn[outer] = true;
    voters.clear();
    claimed.clear();
    const Box& box = boxes.all[outer];
    const double area_noise = 2 * (box.size().x + box.size().y) * noise;
    boxes.for_each_within(box.grown(noise), [&](SegmentId inner) {
      if (areas[inner] < areas[outer] - area_noise) {
        ayes[inner] = 0;
        for (std::size_t vote = 0; vote < votes; ++vote)
          voters.push_back({voting_point(*outlines[inner], vote), inner});
      } else if (!has_had_its_turn[inner] && areas[inner] > 0 &&
                 areas[inner] <= areas[outer] + area_noise &&
                 lies_along(*outlines[inner], *outlines[outer], noise)) {
        nesting[inner].copy_of = outer;
        claimed.push_back(inner);
      }
      return true;
    });

    if (!voters.empty()) find_inside(*outlines[outer], voters);
    for (const Voter& voter : voters) {
      if (!voter.is_inside || ++ayes[voter.outline] != votes / 2 + 1) continue;
      nesting[voter.outline].parent = outer;
      claimed.push_back(voter.outline);
    }
    if (!claimed.empty()) boxes.forget(claimed);
  }
  for (std::size_t i = 0; i < nesting.size(); ++i) {
    nesting[i].area = areas[i];
    if (nesting[i].copy_of) nesting[i].parent = nesting[*nesting[i].copy_of].parent;
  }

  for (const SegmentId one : std::views::reverse(by_size))
    nesting[one].is_a_hole = nesting[one].parent && !nesting[*nesting[one].parent].is_a_hole;
  return nesting;
}

}  // namespace linepick
