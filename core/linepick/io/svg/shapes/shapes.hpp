// Turns SVG's basic shapes into outlines, with the start points and directions that the
// specification gives them.
#pragma once

#include <linepick/io/svg/dom/element_tree.hpp>
#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {

// Reads an element's lengths in user units, and remembers whether any was faulty.
class LengthReader {
 public:
  LengthReader(const Element& element, const LengthBasis& basis)
      : element_(element), basis_(basis) {}

  std::optional<double> horizontal(Attribute attribute) {
    return length(attribute, basis_.viewport.x);
  }
  std::optional<double> vertical(Attribute attribute) {
    return length(attribute, basis_.viewport.y);
  }
  std::optional<double> diagonal(Attribute attribute) {
    return length(attribute, basis_.diagonal());
  }
  Point point(Attribute x, Attribute y) {
    return {length(x, basis_.viewport.x).value_or(0), length(y, basis_.viewport.y).value_or(0)};
  }

  bool is_valid() const { return is_valid_; }

 private:
  // Nearly all lengths are bare numbers. This is inline because returning an optional from a call
  // stalls the processor: see `take_number`.
  [[gnu::always_inline]] std::optional<double> length(Attribute attribute, double whole) {
    const auto text = element_.find(attribute);
    if (!text) return std::nullopt;
    std::string_view rest = *text;
    if (!rest.empty() && is_digit(rest.front())) {
      if (const double number = *take_number(rest); rest.empty()) return number;
    }
    const auto parsed = parse_length(*text);
    if (parsed) return parsed->in_px(whole, basis_);
    if (trim(*text) != "auto") is_valid_ = false;
    return std::nullopt;
  }

  const Element& element_;
  LengthBasis basis_;
  bool is_valid_ = true;
};

// Returns the translation that the `x` and `y` of a `use` add to its transform.
inline Transform translation_of_use(const Element& use, const LengthBasis& basis) {
  return Transform::translation(LengthReader(use, basis).point(Attribute::x, Attribute::y));
}

// Returns false if the shape has a faulty value. Such a shape is still drawn as far as the
// specification asks, which for a path is up to the error.
bool draw_shape(const Element& shape, const LengthBasis& basis, PathSink& sink);

}  // namespace linepick::svg
