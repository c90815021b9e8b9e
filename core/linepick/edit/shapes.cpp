#include <linepick/edit/shapes.hpp>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

// Adding zero turns -0 into 0.
Line ShapeMaker::line(Point from, Point to, bool joined) const {
  return {no_segment,
          {.a = from + Point{},
           .b = to + Point{},
           .style = style_.style,
           .joined_a = joined,
           .joined_b = joined},
          nullptr,
          style_.detail};
}

Chain ShapeMaker::closed_through(std::span<const Point> corners) const {
  Chain chain;
  for (std::size_t i = 0; i < corners.size(); ++i)
    chain.push_back(line(corners[i], corners[(i + 1) % corners.size()], true));
  return chain;
}

Chain ShapeMaker::rectangle(Point corner, Point opposite) const {
  const auto [least, most] = Box::around(corner, opposite);
  if (least.x == most.x || least.y == most.y)
    throw Error("a rectangle must have a width and a height");
  return closed_through(std::array{least, Point{most.x, least.y}, most, Point{least.x, most.y}});
}

Chain ShapeMaker::circle(Point centre, double radius) const {
  if (radius <= 0) throw Error("a circle must be more than 0 across");
  return arc(curve_of(Arc::of_circle(centre + Point{}, radius)));
}

Chain ShapeMaker::arc(const Curve& curve) const {
  Line curved = with_shape(line({}, {}, curve.from == curve.to), curve, unit_);
  if (!curved.has_length()) throw Error("that is too small to draw there");
  return {std::move(curved)};
}

Chain ShapeMaker::polygon(Point centre, double radius, double degrees, int sides) const {
  if (radius <= 0) throw Error("a polygon must be more than 0 across");
  std::vector<Point> corners;
  corners.reserve(static_cast<std::size_t>(sides));
  for (int corner = 0; corner < sides; ++corner)
    corners.push_back(centre + direction_at(degrees + 360.0 * corner / sides) * radius);
  return closed_through(corners);
}

Edit add_shape(const Drawing& drawing, LayerId layer, Chain shape, std::string name) {
  PathEdit edit(drawing, std::move(name));
  edit.put_on_top(layer, std::move(shape));
  return std::move(edit).finish();
}

Edit add_line(const Drawing& drawing, LayerId layer, Point from, Point to, const FullStyle& style) {
  const Line line{no_segment, {from, to, style.style}, nullptr, style.detail};
  return add_shape(drawing, layer, {line}, "Draw");
}

Edit extend_path(const Drawing& drawing, SegmentId id, Point to, const Style& style) {
  const IndexRange path = path_of(drawing, id);
  Chain chain = chain_of(drawing, path);
  // With both ends marked as joined, the path closes if they turn out to coincide.
  chain.front().segment.joined_a = chain.back().segment.joined_b = true;
  const Point from = chain.back().segment.b;
  chain.push_back(
      {no_segment, {.a = from, .b = to, .style = style, .joined_a = true, .joined_b = true}});

  PathEdit edit(drawing, "Draw");
  edit.replace(path, std::move(chain));
  return std::move(edit).finish();
}

}  // namespace linepick
