#include <linepick/model/limits.hpp>

namespace linepick {

void check_segment_count(double count) {
  if (count <= max_segments) return;
  throw Error("the drawing would pass the limit of " + std::string(max_segments_in_words));
}

void check_layer_count(std::size_t count) {
  if (count <= max_layers) return;
  throw Error("the drawing would pass the limit of " + std::to_string(max_layers) + " layers");
}

void check_letters_in_a_text(std::size_t count) {
  if (count > max_letters_in_a_text) throw Error("one text passes the limit of 100,000 letters");
}

void check_letter_count(double count) {
  if (count > max_letters) throw Error("the drawing would pass the limit of 5 million letters");
}

void check_nesting(std::size_t depth) {
  if (depth <= max_nesting) return;
  throw Error("nesting passes the limit of " + std::to_string(max_nesting) + " levels");
}

void check_number(double value) {
  if (std::abs(value) <= largest_coordinate) return;
  if (!std::isfinite(value)) throw Error("a number is not finite (the limit is +-1e15)");
  throw Error("a coordinate or a width is past the limit of +-1e15");
}

void check_point(Point point) {
  check_number(point.x);
  check_number(point.y);
}

void check_properties(const Properties& properties) {
  check_layer_count(properties.layers.size());
  if (properties.page) {
    check_point(properties.page->corner);
    check_point(properties.page->box().max);
  }
  if (properties.token) {
    check_point(properties.token->start);
    check_point(properties.token->goal.value_or(Point{}));
    check_number(properties.token->radius);
  }
}

}  // namespace linepick
