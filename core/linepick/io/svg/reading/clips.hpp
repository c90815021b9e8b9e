// Turns clip paths, masks and viewports into regions, outside which an element shows nothing. The
// reader crops each shape's centre line to them, so that a machine draws only what is seen.
//
// A mask is supported if it is made only of filled shapes. In paint order, each adds its area to
// the region, or erases it if the shape is so dark that hardly anything would show through.
#pragma once

#include <deque>
#include <map>

#include <linepick/io/svg/css/computed_style.hpp>
#include <linepick/io/svg/shapes/placed_outline.hpp>
#include <linepick/model/objects/paint.hpp>

namespace linepick::svg {

// The regions that apply to an element: its own, and those of the groups around it.
class ClipStack {
 public:
  // `outer` may be null.
  ClipStack(const ClipStack* outer, std::span<const std::shared_ptr<const ClipArea>> own);

  Regions regions() const { return regions_; }
  const std::shared_ptr<const Clip>& clip() const { return clip_; }
  // Unless this is true, a ring in the box that is not cut has all of its inside shown too.
  bool may_have_a_hole_in(const Box& box) const;
  // Whether all of the outline lies on the edge of one clip. That is how drawing programs write a
  // stroke that is only inside or outside its outline.
  bool has_an_edge_along(std::span<const CurveSpan> outline) const;
  // Returns whether nothing is cut off these lines. A curve must be given with all of its chords.
  bool contain_lines(const Drawing& drawing, std::span<const SegmentId> ids) const;
  // Returns whether the page's corners show, allowing for the rounding of its size.
  bool show_whole_page(const Page& page) const;

 private:
  std::shared_ptr<const Clip> clip_;
  std::vector<const Region*> regions_;
};

// An element that refers to a clip or a mask.
struct ClippedElement {
  const Element& element;
  const ComputedStyle& style;
  Transform user_space;
  LengthBasis basis;
  Unit unit;  // the drawing's, which sets how finely curves are divided
};

// Returns whether the content of that clip or mask is in `objectBoundingBox` units.
bool uses_bounding_box_units(const Element& definition);

// Returns the transform from those units into the user space of an element with this bounding box.
Transform from_box_units(const Box& box);
// Returns the box outside which a filter or a mask shows nothing of an element with those bounds.
Box region_of(const Element& definition, const Box& bounds, const LengthBasis& basis);

class ClipReader {
 public:
  ClipReader(const ElementTree& tree, StyleResolver& styles) : tree_(tree), styles_(styles) {}

  // Returns `outer` with that `clipPath` or `mask` added. It returns null if the definition is not
  // supported, as when it holds text.
  std::shared_ptr<const ClipStack> within(const ClipStack* outer, const Element& definition,
                                          const ClippedElement& clipped);

  // Returns `outer` with a viewport added.
  static std::shared_ptr<const ClipStack> within(const ClipStack* outer, const Box& viewport,
                                                 const Transform& user_space, Unit unit);

 private:
  using Areas = std::vector<std::shared_ptr<const ClipArea>>;

  // Collects the shapes of one region.
  struct AreaBuilder {
    std::vector<FilledShape> shapes{};
    std::vector<SharedCurve> curves{};
    bool by_alpha = false;  // the mask uses only opacity, and not luminance

    std::shared_ptr<const ClipArea> finish() && {
      return std::make_shared<const ClipArea>(std::move(shapes), std::move(curves));
    }
  };

  // Returns the transform from the definition's content into the drawing.
  Transform content_space(const Element& definition, const ClippedElement& clipped);
  void add_shape(const Element& shape, const Transform& transform, FillRule rule,
                 const ClippedElement& clipped, AreaBuilder& builder);
  // These three return false if the definition is not supported.
  bool add_clip(const Element* clip, const ClippedElement& clipped, Areas& areas);
  bool add_mask(const Element& mask, const ClippedElement& clipped, Areas& areas);
  bool paint_into_mask(const Element& element, const ComputedStyle& parent, Transform transform,
                       double opacity, const ClippedElement& clipped, AreaBuilder& builder,
                       std::size_t depth);

  const ElementTree& tree_;
  StyleResolver& styles_;
  // Many shapes in a row may share a clip, so this keeps each definition's latest areas, and the
  // transform that they were built with. The areas are empty if it is not supported.
  std::map<const Element*, std::pair<Transform, Areas>> cache_;
  double edges_ = 0;  // in all areas so far, which count towards the limit on segments
};

}  // namespace linepick::svg
