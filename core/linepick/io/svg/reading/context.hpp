// What an element gets from its ancestors: its style, its transform into the drawing, its viewport,
// its opacity and its clips. The reader and the patcher both use this, so they cannot disagree
// about how a shape is read.
#pragma once

#include <linepick/io/svg/css/computed_style.hpp>
#include <linepick/io/svg/reading/clips.hpp>
#include <linepick/io/svg/reading/gradients.hpp>
#include <linepick/io/svg/reading/root.hpp>
#include <linepick/model/objects/object.hpp>
#include <linepick/model/strokes/stroke_detail.hpp>

namespace linepick::svg {

struct ElementContext {
  ComputedStyle style{};
  Transform transform{};
  Point viewport{};
  double opacity = 1;
  bool displayed = true;
  bool has_no_layers = false;  // no group here is a layer, as inside a `use`
  bool has_no_lines = false;   // its shapes are annotations
  // linepick writes a path of mixed styles as a group of shapes. Inside such a group, this is the
  // path's own cap.
  std::optional<Cap> mixed_path_cap{};
  std::shared_ptr<const ClipStack> clips{};  // null for none
  // These two describe the element's own clip and mask, and are not inherited.
  bool has_applied_clip = false;
  bool has_unsupported_clip = false;
  bool may_be_hidden = false;  // by an unsupported clip, its own or an ancestor's

  // Inside a marker, these are the colours of the shape that it is on.
  Color marked_stroke{.alpha = 0};
  Color marked_fill{.alpha = 0};
  // Only the reader sets these two: the innermost group, and the shape whose lines come from
  // several elements, if this is one of them.
  ObjectId group = no_object;
  ObjectId open_shape = no_object;
  bool is_all_of_a_use =
      false;  // the element is all that a `use` shows, or that a copy of one holds
};

// The style that a shape's lines get: that of its stroke or, if it has none, a hairline (a line of
// width 0) in the colour of its fill.
struct ShapeStyle : FullStyle {
  bool stroked = false;
  bool filled = false;
};

class ContextResolver {
 public:
  ContextResolver(const ElementTree& tree, const RootSettings& root, LossReport& losses)
      : root_(root),
        styles_(tree, losses),
        clip_reader_(tree, styles_),
        gradients_(tree, styles_) {}

  const RootSettings& root() const { return root_; }
  StyleResolver& styles() { return styles_; }
  LengthBasis length_basis_of(const ElementContext& context) const {
    return {context.viewport, context.style.font_size, root_.dpi};
  }

  ElementContext around_root() const {
    return {.transform = root_.to_drawing, .viewport = root_.viewport};
  }
  // Turns the context of the element's parent into the element's own.
  void enter(const Element& element, ElementContext& context);
  // Enters the viewport of an `svg` or a `symbol`. `use` is the element that refers to it, or null.
  // Returns the viewport in the user space around it, which is empty if it shows nothing.
  Box enter_viewport(const Element& element, const Element* use, ElementContext& context) const;

  // Returns the factor from dash lengths in the file to those in the drawing.
  double scale_of_dashes(const ElementContext& context) const;
  ShapeStyle resolve_shape_style(const Element& shape, const ElementContext& context);
  // Returns nothing if the shape has no fill that could show. For a text, `bounds` is its box in
  // user space.
  std::optional<Fill> resolve_fill(const Element& shape, const ElementContext& context,
                                   const std::optional<Box>& bounds = {});
  std::shared_ptr<const Gradient> resolve_stroke_gradient(const Element& shape,
                                                          const ElementContext& context);
  // Returns one colour to stand for a paint, which is wholly transparent for `none`.
  Color plain_color_of(const SvgPaint& paint, const ElementContext& context);
  // Does the same, with this opacity and the context's applied.
  Color color_of(const SvgPaint& paint, double opacity, const ElementContext& context);

 private:
  void enter_clip(const Element& element, ElementContext& context);
  double width_of(const Element& shape, const ElementContext& context) const;

  SharedDashes dashes_of(const Element& shape, const ElementContext& context);

  const RootSettings& root_;
  StyleResolver styles_;
  ClipReader clip_reader_;
  GradientReader gradients_;
  // The latest dashes are cached, because a million shapes may inherit one long list.
  struct {
    std::shared_ptr<const std::vector<Length>> stated;
    std::array<double, 4> measures{};  // the scale, viewport diagonal, font size and offset
    SharedDashes dashes;
  } last_dashes_;
};

}  // namespace linepick::svg
