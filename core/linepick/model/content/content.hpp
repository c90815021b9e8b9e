// A text, a picture or an annotation, in its place in a drawing.
//
// It is the `content` of a shape (objects/object.hpp) whose boundary is a *frame*: four segments
// around it. So it has a place in the paint order, and is selected, moved, copied and deleted as
// any fill is. The shape's fill is not painted in the frame, but is the paint of the letters and
// outlines that have no colour of their own. For a picture, its alpha is the picture's opacity.
#pragma once

#include <array>

#include <linepick/model/content/annotation.hpp>
#include <linepick/model/content/picture.hpp>

namespace linepick {

struct Content {
  // Exactly one of these three is set. Copies share it.
  SharedText text{};
  std::shared_ptr<const Picture> picture{};
  std::shared_ptr<const Annotation> annotation{};
  Transform to_drawing{};
  bool stays_readable = false;  // when a text is mirrored; see editing/mirrored_text.hpp

  // Returns null unless it is a dimension.
  const Dimension* dimension() const {
    return annotation && annotation->dimension ? &*annotation->dimension : nullptr;
  }
  // Returns the box around it in its own coordinates. That always has an area.
  Box bounds() const;
  // Returns the frame's corners in the drawing, in order.
  std::array<Point, 4> frame() const;
  // Whether its frame has an area, and is within the limit on coordinates.
  bool is_within_limits() const;
  // Whether the point of the drawing is on a picture or a line of text, or within `tolerance` of
  // an annotation's outlines.
  bool is_at(Point point, double tolerance) const;
  std::size_t letter_count() const;

  // Calls `visit(outline, to_drawing, color)` for each outline of a text or an annotation, in paint
  // order. The transform follows the outline's own `placing`. The colour is the outline's or its
  // label's, and is absent if the shape's fill is to be used.
  template <class Visit>
  void for_each_outline(Visit visit) const {
    const auto visit_all = [&](std::span<const PaintedOutline> outlines, const Transform& placing,
                               std::optional<Color> color) {
      for (const PaintedOutline& one : outlines) visit(one, placing, one.color ? one.color : color);
    };
    if (text) visit_all(text->glyphs, to_drawing, {});
    if (!annotation) return;
    visit_all(annotation->outlines, to_drawing, {});
    for (const Label& label : annotation->labels)
      visit_all(label.text->glyphs, to_drawing * label.placing, label.color);
  }
};

// Returns the content with all of its own fill colours removed, so that it takes its shape's.
Content in_one_color(Content content);

// Reading a file again makes new paths, so this compares those by value.
bool is_same_text(const Text& one, const Text& other);
// Whether the two hold the same thing, wherever that is placed.
bool are_alike(const Content& one, const Content& other);

}  // namespace linepick
