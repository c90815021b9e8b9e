#include <linepick/model/setup/lattice.hpp>

#include <map>

#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// How far a wall's end may be from a post, in cells. It allows for files that store few digits.
constexpr double post_tolerance = 1e-3;

// Returns the lattice whose cells have the commonest length of horizontal or vertical wall, with a
// post at the start of the first such wall.
std::optional<Grid> lattice_of_commonest_wall(const Drawing& drawing,
                                              std::span<const SegmentId> walls) {
  struct Candidate {
    std::size_t count = 0;
    Grid lattice{};
  };
  // The key is a float so that lengths which differ only by rounding are counted together.
  std::map<float, Candidate> by_length;
  for (const SegmentId id : walls) {
    const Segment& wall = drawing[id];
    const auto own = Grid::if_valid(length(wall), wall.a);
    if (!own || !on_lattice(*own, drawing, id)) continue;
    const auto [entry, is_new] =
        by_length.try_emplace(static_cast<float>(own->spacing), Candidate{0, *own});
    ++entry->second.count;
  }
  if (by_length.empty()) return std::nullopt;
  return std::ranges::max(by_length | std::views::values, {}, &Candidate::count).lattice;
}

}  // namespace

std::optional<LatticeWall> on_lattice(const Grid& lattice, const Drawing& drawing, SegmentId id) {
  Box posts;
  for (const Point end : {drawing[id].a, drawing[id].b}) {
    const Point count = (end - lattice.origin) / lattice.spacing;
    const Point post{std::round(count.x), std::round(count.y)};
    if (distance(count, post) > post_tolerance) return std::nullopt;
    posts.include(post);
  }
  const bool runs_along_one_axis = (posts.size().x == 0) != (posts.size().y == 0);
  if (!runs_along_one_axis || curve_at(drawing, id) != nullptr) return std::nullopt;
  return LatticeWall{posts.min, posts.max};
}

std::optional<Grid> lattice_of(const Drawing& drawing, std::span<const SegmentId> walls) {
  const auto& grid = drawing.setup().grid;
  const auto commonest = lattice_of_commonest_wall(drawing, walls);
  if (!grid || !commonest) return grid ? grid : commonest;
  const auto count_fitting = [&](const Grid& lattice) {
    return std::ranges::count_if(
        walls, [&](SegmentId id) { return on_lattice(lattice, drawing, id).has_value(); });
  };
  const auto gain = count_fitting(*commonest) - count_fitting(*grid);
  const bool is_coarser = commonest->spacing > 1.01 * grid->spacing;
  return (is_coarser && gain >= 0) || gain > std::ssize(walls) / 2 ? commonest : grid;
}

}  // namespace linepick
