// Uses every name that the library's manual listed, and takes each aggregate apart by position.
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
  const auto [a, b, style, order, path, layer, joined_a, joined_b] = segment;
  const auto [x, y] = b - a;
  const auto [width, cap, color, join, miter_limit] = style;
  const auto [red, green, blue, alpha] = color;
  const auto [min, max] = Box::around(b, a).grown(1);
  say(x, y, order, path, layer, joined_a, joined_b, width, int(cap), int(join), int(miter_limit));
  say(int(red), int(green), int(blue), int(alpha), min.x, max.y, no_segment, sizeof(SegmentId));
}

void one_segment() {
  const Segment line{{0, 0}, {100, 0}, {.width = 4, .cap = Cap::butt}};
  const auto [t, foot, distance] = project(line, {25, 10});
  say(t, foot.x, distance, perpendicular_distance(line, {-1, 0}).has_value());
  say(nearest_on_segment(line, {120, 5}).x, distance_to_segment(line, {103, 4}),
      distance_to_ink(line, {50, 7}), distance_to_ink(line, {50, 7}, 10));
}

void picking() {
  std::vector<Segment> lines{{{0, 0}, {100, 0}, {4}}, {{0, 8}, {100, 8}}, {{50, -20}, {50, 20}}};
  SpatialIndex index(lines);
  const PickOptions options{5, 0, true, [](SegmentId id) { return id != 2; }};
  const auto [tolerance, minimum_width, within_ends, accept] = options;
  const auto [id, distance, t] = *pick(index, {25, 3}, options);
  say(tolerance, minimum_width, within_ends, accept(2), id, distance, t);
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
  const auto [start, radius] = circle;
  const Move move = move_token(index, circle, {1000, -30});
  const auto [centre, blocked] = move;
  const Clearance room = clearance(walls, start, {100, 0});
  const auto [widest, pinch] = room;
  say(radius, centre.x, centre.y, blocked, widest, (*pinch)[0].y + (*pinch)[1].y);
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
  const auto [unit, y_up, page, saved_token, layers] = made.properties();
  const auto [corner, size] = *page;
  const auto [start, radius, goal] = *saved_token;
  const auto [name, visible, locked] = Layer(layers.back());
  say(name_of(unit), y_up, corner.x, size.x, start.y, radius, goal->x, name, visible, locked);
  say(made.size(), made.paint_order().size(), made.visible_ids().size(), made[1].b.y,
      made.layer_of(0).name, visible_bounds(made).max.x, Drawing(Properties{}).size());
  say(clearance(made.view(), made.visible_ids(), {80, 20}, {0, 0}).radius);
}

void files() {
  // Programs keep pointers to these two, which an overload would break.
  const auto read = &read_file;
  const auto write = &write_file;
  const Progress quiet = [](double) {};
  const ReadOptions reading{Unit::cm, 0.5, quiet};
  const WriteOptions writing{true, quiet};
  const auto [unit, flatten, reading_progress] = reading;
  const auto [only_if_whole, writing_progress] = writing;
  say(name_of(*unit), *flatten, only_if_whole, bool(reading_progress), bool(writing_progress));

  say(write("made.svg", built(), writing).empty());
  const auto [back, losses] = read("made.svg", {});
  say(back.properties() == built().properties(), back.size(), losses.empty());
  say(name_of(read("made.svg", reading).drawing.properties().unit));

  const LossReport lost = write_file("made.csv", back);
  say(lost.count(Loss::hidden_lines), lost.counts().size(), lost.sentences(Unit::mm).size());
  say(name_of(Loss::curves), int(Loss::converted_unit), int(Loss::negated_y));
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
