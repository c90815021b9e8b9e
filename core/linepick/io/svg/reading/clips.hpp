// Clip paths, masks and viewports: the areas outside which an element shows nothing.
//
// A mask is followed if it is made of filled shapes. Each in turn lets the element show, unless it
// is so dark or so clear that hardly anything would.
#pragma once

#include <deque>
#include <map>

#include <linepick/io/svg/css/computed_style.hpp>
#include <linepick/io/svg/shapes/placed_outline.hpp>

namespace linepick::svg {

// Those that hold for an element: its own, and those of the groups that it is in.
class Clips {
 public:
  struct Area {
    std::deque<PlacedOutline> outlines;
    std::optional<Region> region;
  };

  // `outer` may be null.
  Clips(const Clips* outer, std::span<const std::shared_ptr<const Area>> own);

  Regions regions() const { return regions_; }

  // Whether they cut nothing off these whole lines.
  bool hold(const Drawing& drawing, std::span<const SegmentId> ids) const;
  // Whether they leave the page's corners showing, but for the rounding of its size.
  bool show_whole_page(const Page& page) const;

 private:
  std::vector<std::shared_ptr<const Area>> areas_;
  std::vector<const Region*> regions_;
};

// An element that refers to a clip or a mask.
struct Clipped {
  const Element& element;
  const ComputedStyle& style;
  Transform user_space;
  Rulers rulers;
  Unit unit;
};

// Whether that clip or mask's content is in `objectBoundingBox` units.
bool is_measured_by_box(const Element& definition);

// From those units into the user space of an element that has this bounding box.
Transform from_box_units(const Box& box);
// The box outside which a filter or a mask leaves nothing of an element that has those bounds.
Box region_of(const Element& definition, const Box& bounds, const Rulers& rulers);

class ClipReader {
 public:
  ClipReader(const Tree& tree, Styler& styler) : tree_(tree), styler_(styler) {}

  // Those of an element that is inside `outer`, and has that `clipPath` or `mask`. Null if it
  // cannot be followed, as when it holds text.
  std::shared_ptr<const Clips> within(const Clips* outer, const Element& definition,
                                      const Clipped& clipped);

  // The same for a viewport.
  static std::shared_ptr<const Clips> within(const Clips* outer, const Box& window,
                                             const Transform& user_space, Unit unit);

 private:
  using Areas = std::vector<std::shared_ptr<const Clips::Area>>;

  // A region that is being put together.
  struct Shapes {
    std::shared_ptr<Clips::Area> area = std::make_shared<Clips::Area>();
    std::vector<Region::Shape> all{};
    bool by_alpha = false;
  };

  ComputedStyle style_of(const Element& element, const Rulers& rulers);
  Transform content_space(const Element& definition, const Clipped& clipped);
  void add_shape(const Element& shape, const Transform& transform, FillRule rule,
                 const Clipped& clipped, Shapes& shapes);
  // These three return false if it cannot be followed.
  bool add_clip(const Element* clip, const Clipped& clipped, Areas& areas);
  bool add_mask(const Element& mask, const Clipped& clipped, Areas& areas);
  bool paint_into_mask(const Element& element, const ComputedStyle& parent, Transform transform,
                       double opacity, const Clipped& clipped, Shapes& shapes, std::size_t depth);

  const Tree& tree_;
  Styler& styler_;
  // Many shapes in a row may have one clip. It is empty for one that cannot be followed.
  std::map<const Element*, std::pair<Transform, Areas>> last_;
  double edges_ = 0;
};

}  // namespace linepick::svg
