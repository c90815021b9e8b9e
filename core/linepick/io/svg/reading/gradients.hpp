// Reads SVG's linear and radial gradients.
#pragma once

#include <linepick/io/svg/css/computed_style.hpp>
#include <linepick/model/objects/paint.hpp>

namespace linepick::svg {

// What a gradient comes to on one shape. If it has too few stops or no extent, it is a plain
// colour, which may be wholly transparent.
using GradientPaint = std::variant<Color, std::shared_ptr<const Gradient>>;

class GradientReader {
 public:
  GradientReader(const ElementTree& tree, StyleResolver& styles) : tree_(tree), styles_(styles) {}

  // `user_space` and `basis` are those of the shape that the gradient paints. The shape is
  // measured unless its bounds are given.
  GradientPaint read(const Element& gradient, const Element& shape, const Transform& user_space,
                     const LengthBasis& basis, const std::optional<Box>& known_bounds = {});

 private:
  std::optional<std::string_view> find(const Element& gradient, Attribute attribute) const;
  // Returns false if the gradient has no extent.
  bool read_geometry(const Element& element, const LengthBasis& basis, Gradient& gradient) const;

  const ElementTree& tree_;
  StyleResolver& styles_;
  double stop_count_ = 0;  // in all gradients so far, which counts towards the limit on segments
};

}  // namespace linepick::svg
