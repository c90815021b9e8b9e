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
class ClipStack {
 public:
  struct ClipArea {
    std::deque<PlacedOutline> outlines;
    std::optional<Region> region;
  };

  // `outer` may be null.
  ClipStack(const ClipStack* outer, std::span<const std::shared_ptr<const ClipArea>> own);

  Regions regions() const { return regions_; }

  // Whether they cut nothing off these whole lines.
  bool contain_lines(const Drawing& drawing, std::span<const SegmentId> ids) const;
  // Whether they leave the page's corners showing, but for the rounding of its size.
  bool show_whole_page(const Page& page) const;

 private:
  std::vector<std::shared_ptr<const ClipArea>> areas_;
  std::vector<const Region*> regions_;
};

// An element that refers to a clip or a mask.
struct ClippedElement {
  const Element& element;
  const ComputedStyle& style;
  Transform user_space;
  LengthBasis basis;
  Unit unit;
};

// Whether that clip or mask's content is in `objectBoundingBox` units.
bool uses_bounding_box_units(const Element& definition);

// From those units into the user space of an element that has this bounding box.
Transform from_box_units(const Box& box);
// The box outside which a filter or a mask leaves nothing of an element that has those bounds.
Box region_of(const Element& definition, const Box& bounds, const LengthBasis& basis);

class ClipReader {
 public:
  ClipReader(const ElementTree& tree, StyleResolver& styles) : tree_(tree), styles_(styles) {}

  // Those of an element that is inside `outer`, and has that `clipPath` or `mask`. Null if it
  // cannot be followed, as when it holds text.
  std::shared_ptr<const ClipStack> within(const ClipStack* outer, const Element& definition,
                                          const ClippedElement& clipped);

  // The same for a viewport.
  static std::shared_ptr<const ClipStack> within(const ClipStack* outer, const Box& viewport,
                                                 const Transform& user_space, Unit unit);

 private:
  using Areas = std::vector<std::shared_ptr<const ClipStack::ClipArea>>;

  // A region that is being put together.
  struct AreaBuilder {
    std::shared_ptr<ClipStack::ClipArea> area = std::make_shared<ClipStack::ClipArea>();
    std::vector<Region::Shape> shapes{};
    bool by_alpha = false;
  };

  ComputedStyle style_of(const Element& element, const LengthBasis& basis);
  Transform content_space(const Element& definition, const ClippedElement& clipped);
  void add_shape(const Element& shape, const Transform& transform, FillRule rule,
                 const ClippedElement& clipped, AreaBuilder& builder);
  // These three return false if it cannot be followed.
  bool add_clip(const Element* clip, const ClippedElement& clipped, Areas& areas);
  bool add_mask(const Element& mask, const ClippedElement& clipped, Areas& areas);
  bool paint_into_mask(const Element& element, const ComputedStyle& parent, Transform transform,
                       double opacity, const ClippedElement& clipped, AreaBuilder& builder,
                       std::size_t depth);

  const ElementTree& tree_;
  StyleResolver& styles_;
  // Many shapes in a row may have one clip. It is empty for one that cannot be followed.
  std::map<const Element*, std::pair<Transform, Areas>> cache_;
  double edges_ = 0;
};

}  // namespace linepick::svg
