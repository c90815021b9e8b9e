// Uses every name that the library's manual listed, and the members of its types by name and in
// order.
#include <algorithm>
#include <iostream>
#include <vector>

#include <linepick/io/io.hpp>
#include <linepick/linepick.hpp>

using namespace linepick;

namespace {

template <class... Values>
void say(const Values&... values) {
  ((std::cout << values << ' '), ...) << "|\n";
}

void values() {
  const Segment segment{{1, 2}, {3, 4}, {5, Cap::square, {6, 7, 8, 9}, Join::bevel, 10}};
  const Point along = segment.b - segment.a;
  const Style& style = segment.style;
  const Box box{segment.a, segment.b};
  say(along.x, along.y, segment.order, segment.path, segment.layer, segment.joined_a,
      segment.joined_b, style.width, style.cap == Cap::square, style.join == Join::bevel,
      int(style.miter_limit));
  say(int(style.color.red), int(style.color.green), int(style.color.blue), int(style.color.alpha),
      box.min.x, box.max.y, no_segment != SegmentId{0});
}

void one_segment() {
  const Segment line{{0, 0}, {100, 0}, {.width = 4, .cap = Cap::butt}};
  const auto projection = project(line, {25, 10});
  say(projection.t, projection.foot.x, projection.distance,
      perpendicular_distance(line, {-1, 0}).has_value());
  say(nearest_on_segment(line, {120, 5}).x, distance_to_segment(line, {103, 4}),
      distance_to_ink(line, {50, 7}), distance_to_ink(line, {50, 7}, 10));
}

void picking() {
  std::vector<Segment> lines{{{0, 0}, {100, 0}, {4}}, {{0, 8}, {100, 8}}, {{50, -20}, {50, 20}}};
  SpatialIndex index(lines);
  const PickOptions options{5, 0, true, [](SegmentId id) { return id != 2; }};
  const Hit hit = *pick(index, {25, 3}, options);
  say(options.tolerance, options.minimum_width, options.within_ends, options.accept(2), hit.id,
      hit.distance, hit.t);
  say(pick(lines, {25, 3}, options) == Hit{0, 1, 0.25}, pick_all(index, {49, 3}, {5}).size());
  say(enclosed_by(index, {{40, -30}, {60, 30}}).size(), touched_by(index, {{0, 1}, {9, 2}}).size());

  lines.push_back({{0, 50}, {100, 50}});
  const std::vector<SegmentId> changed{3};
  const std::vector<SegmentId> removed{0};
  index.update(lines, changed, removed);
  int found = 0;
  const auto count = [&](SegmentId seen) {
    found += seen == 3 ? 1 : 0;
    return true;
  };
  index.search_near({5, 50}, 1, [&](SegmentId seen) { return count(seen) ? 1.0 : 0.0; });
  index.search_box({{0, 49}, {9, 51}}, count);
  index.search_along({5, 40}, {5, 60}, 0, count);
  say(index.size(), index.segments().size(), found);
}

void token() {
  const Style wall{.width = 2, .cap = Cap::butt};
  const std::vector<Segment> walls{{{50, 20}, {50, -50}, wall},
                                   {{50, -50}, {-50, -50}, wall},
                                   {{-50, -50}, {-50, 50}, wall},
                                   {{-50, 50}, {50, 50}, wall},
                                   {{50, 50}, {50, 32}, wall}};
  const SpatialIndex index(walls);
  const Circle circle{{0, 0}, 5};
  const Move move = move_token(index, circle, {1000, -30});
  const Clearance room = clearance(walls, circle.centre, {100, 0});
  say(circle.radius, move.centre.x, move.centre.y, move.blocked, room.radius,
      (*room.pinch)[0].y + (*room.pinch)[1].y);
  say(intersects({{45, 0}, 5}, walls[0]), intersecting(index, {{48, -48}, 5}).size());
}

Drawing built() {
  DrawingBuilder pen;
  pen.properties = {Unit::mm, false, Page{{0, 0}, {200, 100}}, Token{{5, 6}, 2, Point{7, 8}}, {}};
  pen.add_layer({"Cut", true, false});
  pen.style.width = 2;
  pen.polygon({{10, 10}, {90, 10}, {90, 60}});
  pen.layer = pen.add_layer({"Notes", false, true});
  pen.move_to({0, 0});
  pen.line_to({5, 5});
  pen.line_to({9, 0});
  pen.close();
  pen.polyline({{1, 1}, {2, 2}});
  return std::move(pen).finish();
}

void drawing() {
  const Drawing made = built();
  const Properties& all = made.properties();
  const Layer& top = all.layers.back();
  say(all.unit == Unit::mm, all.y_up, all.page->corner.x, all.page->size.x, all.token->start.y,
      all.token->radius, all.token->goal->x, top.name, top.visible, top.locked);
  say(made.size(), made.paint_order().size(), made.visible_ids().size(), made[1].b.y,
      made.layer_of(0).name, visible_bounds(made).max.x, Drawing(Properties{}).size());
  say(clearance(made.view(), made.visible_ids(), {80, 20}, {0, 0}).radius);
}

void files() {
  const Progress quiet = [](double) {};
  const ReadOptions reading{Unit::cm, 0.5, quiet};
  const WriteOptions writing{true, quiet};
  say(reading.unit == Unit::cm, *reading.flatten, writing.only_if_whole, bool(reading.progress),
      bool(writing.progress));

  say(write_file("made.svg", built(), writing).empty());
  const auto [back, losses] = read_file("made.svg");
  say(back.properties() == built().properties(), back.size(), losses.empty());
  say(read_file("made.svg", reading).drawing.properties().unit == Unit::cm);

  const LossReport lost = write_file("made.csv", back);
  say(lost.empty(), lost.sentences(Unit::mm).empty());
  try {
    read_file("absent.svg");
  } catch (const Error& error) {
    say(std::string(error.what()).find("absent.svg") != std::string::npos);
  }
}

}  // namespace

int main() {
  values();
  one_segment();
  picking();
  token();
  drawing();
  files();
}
