#include <linepick/model/content/content.hpp>

#include <algorithm>

#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

bool is_on_text(const TypesetText& text, const Transform& to_drawing, Point point) {
  return std::ranges::any_of(text.pieces, [&](const TextPiece& piece) {
    const auto to_piece = (to_drawing * piece.placing).inverse();
    return to_piece && piece.box.contains((*to_piece)(point));
  });
}

SharedText without_colors(const SharedText& set) {
  Text text = set->text;
  for (TextSpan& span : text.spans) span.style.color.reset();
  return text == set->text ? set : typeset(std::move(text), set->shaper);
}

bool is_same_annotation(const Annotation& one, const Annotation& other) {
  const auto is_same_outline = [](const PaintedOutline& a, const PaintedOutline& b) {
    return *a.outline == *b.outline && a.placing == b.placing && a.color == b.color;
  };
  const auto is_same_label = [](const Label& a, const Label& b) {
    return is_same_text(a.text->text, b.text->text) && a.placing == b.placing && a.color == b.color;
  };
  return one.dimension == other.dimension &&
         std::ranges::equal(one.outlines, other.outlines, is_same_outline) &&
         std::ranges::equal(one.labels, other.labels, is_same_label);
}

}  // namespace

Box Content::bounds() const {
  Box box = picture ? picture->window : (text ? text->bounds : annotation->bounds());
  if (box.empty()) box.include(Point{});
  const Point size = box.size();
  const double longer = std::max(size.x, size.y);
  if (std::min(size.x, size.y) > 1e-6 * longer) return box;
  return box.grown(longer > 0 ? 1e-3 * longer : 1e-3);
}

std::array<Point, 4> Content::frame() const {
  std::array corners = bounds().corners();
  std::ranges::transform(corners, corners.begin(), to_drawing);
  return corners;
}

bool Content::is_within_limits() const {
  const auto is_in_range = [](Point corner) {
    return std::abs(corner.x) <= largest_coordinate && std::abs(corner.y) <= largest_coordinate;
  };
  const std::array corners = frame();
  return std::ranges::all_of(corners, is_in_range) &&
         std::isnormal(cross(corners[1] - corners[0], corners[3] - corners[0]));
}

bool Content::is_at(Point point, double tolerance) const {
  if (text) return is_on_text(*text, to_drawing, point);
  const auto from_drawing = to_drawing.inverse();
  if (!from_drawing) return false;
  const Point own = (*from_drawing)(point);
  if (picture) return picture->window.contains(own);
  const double reach = tolerance / to_drawing.mean_scale();
  const auto is_near = [&](const PaintedOutline& outline) {
    return outline.bounds().grown(reach).contains(own) && outline.distance_to(own) <= reach;
  };
  return std::ranges::any_of(annotation->outlines, is_near) ||
         std::ranges::any_of(annotation->labels, [&](const Label& label) {
           return is_on_text(*label.text, label.placing, own);
         });
}

std::size_t Content::letter_count() const {
  std::size_t count = 0;
  const auto add = [&](const SharedText& one) {
    for (const TextSpan& span : one->text.spans) count += span.letters.size();
  };
  if (text) add(text);
  if (annotation) std::ranges::for_each(annotation->labels, add, &Label::text);
  return count;
}

Content in_one_color(Content content) {
  if (content.text) content.text = without_colors(content.text);
  if (!content.annotation) return content;
  Annotation plain = *content.annotation;
  for (PaintedOutline& outline : plain.outlines) outline.color.reset();
  for (Label& label : plain.labels) label = {without_colors(label.text), label.placing};
  if (!is_same_annotation(plain, *content.annotation))
    content.annotation = std::make_shared<const Annotation>(std::move(plain));
  return content;
}

bool is_same_text(const Text& one, const Text& other) {
  Text text = one;
  for (std::size_t i = 0; i < std::min(text.spans.size(), other.spans.size()); ++i) {
    auto& path = text.spans[i].style.path;
    const auto& other_path = other.spans[i].style.path;
    if (path && other_path && *path == *other_path) path = other_path;
  }
  return text == other;
}

bool are_alike(const Content& one, const Content& other) {
  if (one.text && other.text)
    return one.text == other.text || is_same_text(one.text->text, other.text->text);
  if (one.picture && other.picture)
    return one.picture->has_same_file(*other.picture) &&
           one.picture->place == other.picture->place &&
           one.picture->window == other.picture->window;
  return one.annotation && other.annotation &&
         (one.annotation == other.annotation ||
          is_same_annotation(*one.annotation, *other.annotation));
}

}  // namespace linepick
