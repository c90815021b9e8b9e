// What lies inside which outline. A part that has been cut out may shift or drop, so all that is in
// it must be cut first. So must a line that is only partly in it.
#pragma once

#include <linepick/edit/offset/nesting.hpp>
#include <linepick/plot/operations/path_visits.hpp>

namespace linepick::plot {

// An outline may be made of several paths whose ends meet.
class Insides {
 public:
  Insides(const Drawing& drawing, std::span<const SegmentId> ids);

  // An end of an open path that may be meant to be one.
  const std::optional<Point>& open_outline() const { return open_outline_; }
  // How many outlines are round the path.
  std::size_t depth_of(IndexRange path) const { return figures_[figure_of(path)].depth; }
  // How many outlines are begun before all that is inside them, among these.
  std::size_t count_early(std::span<const Pass> passes) const;
  // Like `shorten`, but each outline comes straight after the last of what is inside it.
  void shorten_inside_first(std::vector<Pass>& passes, const Progress& progress) const;

 private:
  struct Figure {
    std::optional<std::size_t> parent;
    std::size_t depth = 0;
    bool crosses_an_outline = false;  // it is open, and may enter others besides its parent
  };
  struct Member {
    std::uint32_t figure = 0;
    std::uint32_t place = 0;  // along it
  };

  void adopt_copies(std::span<const Nesting> nesting);
  void adopt_overlapping(std::span<const Chain* const> chains, std::span<const Nesting> nesting,
                         double noise);

  std::size_t figure_of(IndexRange path) const { return members_[path.first].figure; }

  const Drawing& drawing_;
  std::optional<Point> open_outline_;
  std::vector<Figure> figures_;
  std::vector<Member> members_;  // by where a path begins in the paint order
};

}  // namespace linepick::plot
