// The part of `Styler` that measures elements, for the styles that go by an element's own box.
#include <linepick/io/svg/computed_style.hpp>
#include <linepick/io/svg/placed_outline.hpp>
#include <linepick/io/svg/shapes.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {

Box Styler::bounding_box(const Element& element, const ComputedStyle& style, const Rulers& rulers) {
  has_measured_ = true;
  if (is_shape(element.tag)) {
    PlacedOutline outline({}, Unit::none);
    draw_shape(element, rulers, outline);
    return outline.bounds();
  }

  const Element* const target =
      element.tag == Tag::use ? tree_.target_of(element[Attribute::href]) : nullptr;
  if ((target == nullptr && element.first_child == nullptr) || box_depth_ > deepest_nesting)
    return {};
  // The entry is made first, which stops an element that refers to itself.
  if (const auto [known, is_new] = boxes_.try_emplace(element.bytes.begin); !is_new)
    return known->second;

  Box box;
  const auto include = [&](const Element& inner, const Transform& placing) {
    if (!may_draw(inner.tag)) return;
    const ComputedStyle own = compute(inner, style, rulers);
    const Box its = own.displayed ? bounding_box(inner, own, rulers) : Box{};
    if (its.empty()) return;
    for (const Point corner : its.corners()) box.include(placing(own.transform(corner)));
  };
  ++box_depth_;
  if (target != nullptr) include(*target, translation_of_use(element, rulers));
  for (const Element& child : element.children()) include(child, {});
  --box_depth_;
  return boxes_[element.bytes.begin] = box;
}

}  // namespace linepick::svg
