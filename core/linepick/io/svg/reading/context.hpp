// What an element gets from those around it, and how a shape then looks.
#pragma once

#include <linepick/io/svg/css/computed_style.hpp>
#include <linepick/io/svg/reading/clips.hpp>
#include <linepick/io/svg/reading/root.hpp>
#include <linepick/model/strokes/stroke_detail.hpp>

namespace linepick::svg {

struct ElementContext {
  ComputedStyle style{};
  Transform transform{};
  Point viewport{};
  double opacity = 1;
  bool displayed = true;
  bool has_no_layers = false;           // as in what a `use` shows
  bool is_only_backdrop = false;        // its shapes are not lines of the drawing
  std::optional<Cap> mixed_path_cap{};  // inside a group that is one path of ours, with this cap
  std::shared_ptr<const ClipStack> clips{};  // null for none
  // These two are about its own clip and mask.
  bool has_applied_clip = false;
  bool has_unsupported_clip = false;
  bool may_be_hidden = false;  // by an unread one, which may be that of a group around it
};

struct ShapeStyle : FullStyle {
  bool stroked = false;
  bool filled = false;
};

class ContextResolver {
 public:
  ContextResolver(const ElementTree& tree, const RootSettings& root, LossReport& losses)
      : root_(root), styles_(tree, losses), clip_reader_(tree, styles_) {}

  StyleResolver& styles() { return styles_; }
  LengthBasis length_basis_of(const ElementContext& context) const {
    return {context.viewport, context.style.font_size, root_.dpi};
  }

  ElementContext around_root() const {
    return {.transform = root_.to_drawing, .viewport = root_.viewport};
  }
  // Turns the context that the element is in into its own.
  void enter(const Element& element, ElementContext& context);
  // Goes on into an `svg` or a `symbol`, which `use` may refer to. Returns its viewport in the user
  // space around it, which is empty if it shows nothing.
  Box enter_viewport(const Element& element, const Element* use, ElementContext& context) const;

  // What the lengths of its dashes are multiplied by.
  double scale_of_dashes(const ElementContext& context) const;
  ShapeStyle resolve_shape_style(const Element& shape, const ElementContext& context);

 private:
  void enter_clip(const Element& element, ElementContext& context);
  std::optional<Color> color_of(const SvgPaint& paint, double opacity,
                                const ElementContext& context);
  double width_of(const Element& shape, const ElementContext& context) const;

  SharedDashes dashes_of(const Element& shape, const ElementContext& context);

  const RootSettings& root_;
  StyleResolver styles_;
  ClipReader clip_reader_;
  // A long list may be inherited by a million shapes.
  struct {
    std::shared_ptr<const std::vector<Length>> stated;
    std::array<double, 4> measures{};
    SharedDashes dashes;
  } last_dashes_;
};

}  // namespace linepick::svg
