// Computes an element's style from the declarations that apply to it (style_sheet.hpp) and from its
// parent's style, as CSS defines. Only the properties that affect lines, fills, text and clipping
// are kept. A value that cannot be read is ignored, and counted in the `LossReport`, which tells
// the user what the drawing does not hold.
#pragma once

#include <map>

#include <linepick/geometry/regions/rings.hpp>
#include <linepick/io/svg/css/font_properties.hpp>
#include <linepick/io/svg/css/style_sheet.hpp>
#include <linepick/io/svg/css/variables.hpp>
#include <linepick/io/svg/dom/values.hpp>
#include <linepick/model/objects/paint.hpp>

namespace linepick::svg {

inline bool has_stops(const Element& element) {
  return is_a_gradient(element.tag) &&
         std::ranges::count(element.children(), TagName::stop, &Element::tag) > 0;
}

struct SvgPaint {
  // In a marker, the last two are the paints of the shape that the marker is on.
  enum class Kind { none, plain, current_color, server, context_stroke, context_fill };

  Kind kind = Kind::none;
  Color color{};                    // the plain colour, or the fallback for a paint server
  const Element* server = nullptr;  // a gradient or a pattern
  bool has_fallback = false;
};

struct InheritedStyle {
  SvgPaint stroke{};
  SvgPaint fill{SvgPaint::Kind::plain};
  Color color{};
  Length stroke_width{1};
  double stroke_opacity = 1;
  double fill_opacity = 1;
  double miter_limit = 4;
  double font_size = 16;
  Cap cap = Cap::butt;
  Join join = Join::miter;
  FillRule clip_rule = FillRule::nonzero;
  FillRule fill_rule = FillRule::nonzero;
  bool visible = true;
  bool hairline = false;  // `-inkscape-stroke: hairline`, the thinnest line that can be drawn
  bool strokes_under_fill = false;                      // by `paint-order`
  bool smooths_pictures = true;                         // by `image-rendering`
  std::array<const Element*, 3> markers{};              // start, mid, end
  std::shared_ptr<const std::vector<Length>> dashes{};  // null for none
  Length dash_offset{};
  std::shared_ptr<const CssVariables> variables{};
  FontProperties font{};

  bool has_markers() const {
    return markers[0] != nullptr || markers[1] != nullptr || markers[2] != nullptr;
  }
};

// Adds the properties that a child does not inherit.
struct ComputedStyle : InheritedStyle {
  Transform transform{};
  const Element* clip = nullptr;  // null unless `clipped` refers to an element of this file
  const Element* mask = nullptr;
  const Element* filter = nullptr;
  std::optional<Color> stop_color = Color{};  // absent for `currentColor`
  double stop_opacity = 1;
  // This is the box in which `transform-origin` is measured.
  enum class TransformBox : std::uint8_t { view, fill, stroke } transform_box = TransformBox::view;
  bool masks_by_alpha = false;  // `mask-type`, which only a mask has
  bool is_clipped_by_a_css_shape = false;
  double opacity = 1;
  bool displayed = true;
  bool overflows = false;  // a viewport shows what lies outside it
  bool non_scaling_stroke = false;
  bool clipped = false;
  bool masked = false;
  bool filtered = false;
  bool is_blended = false;  // by `mix-blend-mode`
};

class StyleResolver {
 public:
  StyleResolver(const ElementTree& tree, LossReport& losses)
      : tree_(tree), losses_(losses), sheet_(tree, losses) {}

  // The font size in `basis` is ignored, since the element's own is computed here.
  ComputedStyle compute(const Element& element, const ComputedStyle& parent, LengthBasis basis);
  // Returns the style that a definition has from its own ancestors, whatever refers to it.
  ComputedStyle compute_in_place(const Element& element, const LengthBasis& basis);
  // Returns the element's declarations, weakest first. They are valid until the next call of this
  // or of `compute`.
  const std::vector<Declaration>& declared_for(const Element& element) {
    return sheet_.cascade(element);
  }
  StyleSheet& sheet() { return sheet_; }

  // Returns the box around the element's geometry, in its own user space. `style` must be the
  // element's. Text is not measured.
  Box bounding_box(const Element& element, const ComputedStyle& style, const LengthBasis& basis);
  // Returns whether any style has depended on a bounding box, or may depend on an element's
  // siblings or attributes. If so, editing one element can change how another is read.
  bool has_relative_styles() const { return has_measured_ || sheet_.has_relative_rules(); }

  std::size_t unused_rules() const { return sheet_.unused_rules(); }

  // Returns the stops of a gradient, or those of the one that its `href` names if it has none.
  const std::vector<GradientStop>& stops_of(const Element& gradient);
  // Returns one colour to stand for a paint, which must not be `none`. For a gradient, that is the
  // colour of its first stop.
  Color color_of(const SvgPaint& paint, const InheritedStyle& style);

 private:
  bool apply(Attribute property, std::string_view value, const ComputedStyle& parent,
             const LengthBasis& basis, ComputedStyle& style) const;
  Point origin_of_transform(const Element& element, const ComputedStyle& style,
                            std::string_view stated, LengthBasis basis);
  std::optional<SvgPaint> parse_paint(std::string_view text) const;
  const Element* parse_marker(std::string_view text) const;

  const ElementTree& tree_;
  LossReport& losses_;
  StyleSheet sheet_;
  std::map<std::size_t, Box> boxes_;  // a cache for groups and `use`, by their offsets
  std::map<const Element*, std::vector<GradientStop>> stops_;  // a cache, by gradient
  // This is the depth of the recursion in `bounding_box`.
  std::size_t box_depth_ = 0;
  bool has_measured_ = false;  // whether `bounding_box` has been called
};

}  // namespace linepick::svg
