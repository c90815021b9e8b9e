#include <linepick/model/drawing_builder.hpp>

#include <numeric>

#include <linepick/model/limits.hpp>
#include <linepick/model/paint_order.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

LayerId DrawingBuilder::add_layer(Layer added) {
  check_layer_count(properties.layers.size() + 1);
  properties.layers.push_back(std::move(added));
  layer = static_cast<LayerId>(properties.layers.size() - 1);
  return layer;
}

void DrawingBuilder::move_to(Point point) {
  check_point(point);
  position_ = point + Point{0, 0};  // turns -0 into 0
  path_start_ = drawing_.id_limit();
}

void DrawingBuilder::line_to(Point point) {
  const SegmentId id = drawing_.id_limit();
  check_segment_count(id + 1);
  check_point(point);
  check_number(style.width);

  drawing_.highest_order_ += Drawing::order_spacing;
  Segment segment{.a = position_,
                  .b = point + Point{0, 0},  // turns -0 into 0
                  .style = style,
                  .order = drawing_.highest_order_,
                  .layer = layer};
  if (path_size() > 0) {
    Segment& previous = drawing_.writable(id - 1);
    segment.path = previous.path = path_starting_with(path_start_);
    segment.joined_a = previous.joined_b = true;
    segment.layer = previous.layer;
    segment.style.cap = previous.style.cap;
    segment.style.join = previous.style.join;
    segment.style.miter_limit = previous.style.miter_limit;
  }
  drawing_.writable(id) = segment;
  position_ = segment.b;
}

void DrawingBuilder::close() {
  if (path_size() == 0) return;
  const Point start = drawing_[path_start_].a;
  if (position_ != start) line_to(start);
  if (path_size() > 1) {
    drawing_.writable(path_start_).joined_a = true;
    drawing_.writable(drawing_.id_limit() - 1).joined_b = true;
  }
  move_to(start);
}

void DrawingBuilder::close_if_at_start() {
  if (path_size() > 0 && position_ == drawing_[path_start_].a) close();
}

void DrawingBuilder::polyline(std::initializer_list<Point> points) {
  if (points.size() == 0) return move_to(position_);
  move_to(*points.begin());
  for (const Point point : std::span(points).subspan(1)) line_to(point);
}

void DrawingBuilder::polygon(std::initializer_list<Point> points) {
  polyline(points);
  close();
}

Drawing DrawingBuilder::finish() && {
  check_layer_count(properties.layers.size());
  // The constructor adds a layer if there is none.
  drawing_.properties_ = Drawing(std::move(properties)).properties_;

  // The ids are already in the order of drawing, so a counting sort by layer gives the paint order.
  std::vector<std::size_t> next(drawing_.properties_.layers.size());
  for (SegmentId id = 0; id < size(); ++id) {
    const LayerId drawn_on = drawing_[id].layer;
    if (drawn_on >= next.size())
      throw Error("a line is on layer " + std::to_string(drawn_on) + ", which was never added");
    ++next[drawn_on];
  }
  std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
  std::vector<SegmentId> order(size());
  for (SegmentId id = 0; id < size(); ++id) order[next[drawing_[id].layer]++] = id;

  drawing_.replace_tables(std::make_shared<const PaintOrder>(std::move(order), drawing_.id_limit()),
                          nullptr, nullptr);
  return std::move(drawing_);
}

}  // namespace linepick
