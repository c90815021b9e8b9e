// Clip paths: the areas outside which an element shows nothing.
#pragma once

#include <deque>
#include <map>

#include <linepick/io/svg/computed_style.hpp>
#include <linepick/io/svg/placed_outline.hpp>

namespace linepick::svg {

// Those that hold for an element: its own, and those of the groups that it is in.
class Clips {
 public:
  struct Area {
    Transform user_space;  // of the element that refers to it
    std::deque<PlacedOutline> outlines;
    std::optional<detail::Region> region;
  };

  // `outer` may be null.
  Clips(const Clips* outer, std::span<const std::shared_ptr<const Area>> own);

  Regions regions() const { return regions_; }
  const Transform& innermost_user_space() const { return areas_.back()->user_space; }
  // Whether they cut nothing off these whole lines.
  bool hold(const Drawing& drawing, std::span<const SegmentId> ids) const;

 private:
  std::vector<std::shared_ptr<const Area>> areas_;
  std::vector<const detail::Region*> regions_;
};

class ClipReader {
 public:
  ClipReader(const Tree& tree, Styler& styler) : tree_(tree), styler_(styler) {}

  // Those of an element that is inside `outer`. Null if its own cannot be followed: it is no
  // `clipPath`, holds text, or is measured by the element's box.
  std::shared_ptr<const Clips> within(const Clips* outer, const Element* clip,
                                      const Transform& user_space, const Rulers& rulers, Unit unit);

 private:
  using Areas = std::vector<std::shared_ptr<const Clips::Area>>;

  ComputedStyle style_of(const Element& element, const Rulers& rulers);
  bool add_areas(const Element* clip, const Transform& user_space, const Rulers& rulers, Unit unit,
                 Areas& areas);

  const Tree& tree_;
  Styler& styler_;
  // Many shapes in a row may have one clip. It is empty for one that cannot be followed.
  std::map<const Element*, std::pair<Transform, Areas>> last_;
  double edges_ = 0;
};

}  // namespace linepick::svg
