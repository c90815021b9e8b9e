// A union-find over walls that also knows, for any two in a group, whether the links between them
// cross a certain line an odd number of times.
#pragma once

#include <cstdint>
#include <vector>

namespace linepick {

class WallGroups {
 public:
  explicit WallGroups(std::size_t count) : walls_(count) {
    for (std::uint32_t wall = 0; wall < count; ++wall) walls_[wall].parent = wall;
  }

  struct Place {
    std::uint32_t group;
    bool odd;  // the way to the group's first wall
  };

  Place find(std::uint32_t wall) {
    Entry& entry = walls_[wall];
    if (entry.parent == wall) return {wall, false};
    const Place above = find(entry.parent);
    entry.parent = above.group;
    entry.odd = entry.odd != above.odd;
    return {entry.parent, entry.odd};
  }

  // Whether the group holds a loop that crosses the line an odd number of times.
  bool has_odd_loop(std::uint32_t group) const { return walls_[group].odd_loop; }

  // Returns whether the link told anything new: it joined two groups, or closed an odd loop.
  bool link(std::uint32_t one, std::uint32_t other, bool odd) {
    Place keeper = find(one);
    Place joiner = find(other);
    const bool twisted = (keeper.odd != joiner.odd) != odd;
    if (keeper.group == joiner.group) {
      const bool is_new = twisted && !has_odd_loop(keeper.group);
      walls_[keeper.group].odd_loop |= twisted;
      return is_new;
    }
    if (walls_[keeper.group].rank < walls_[joiner.group].rank) std::swap(keeper, joiner);
    Entry& kept = walls_[keeper.group];
    Entry& joined = walls_[joiner.group];
    if (kept.rank == joined.rank) ++kept.rank;
    kept.odd_loop |= joined.odd_loop;
    joined.parent = keeper.group;
    joined.odd = twisted;
    return true;
  }

 private:
  struct Entry {
    std::uint32_t parent = 0;
    std::uint8_t rank = 0;
    bool odd = false;  // the way to the parent
    bool odd_loop = false;
  };

  std::vector<Entry> walls_;
};

}  // namespace linepick
