#include "scenes.hpp"

#include <unordered_set>

#include <fmt/core.h>

#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::bench {

Scene::Scene(Kind kind, std::size_t count)
    : spacing(sheet / std::sqrt(static_cast<double>(count))) {
  segments.reserve(count);
  if (kind == Kind::flow) add_walks(count);
  const auto side = static_cast<std::size_t>(std::ceil(sheet / spacing));
  for (std::size_t i = segments.size(); i < count; ++i) {
    if (kind == Kind::chords || (kind == Kind::mixed && between(0, 1) < 0.01)) {
      add_chord();
    } else if (kind == Kind::maze) {
      const std::size_t row = i / side;
      const Point post = Point{static_cast<double>(i % side), static_cast<double>(row)} * spacing;
      add(post, post + (between(0, 1) < 0.5 ? Point{spacing, 0} : Point{0, spacing}));
    } else {
      const Point start = anywhere();
      add(start, start + step(between(0.5, 2) * spacing));
    }
  }
}

double Scene::between(double least, double most) {
  return std::uniform_real_distribution(least, most)(engine_);
}

void Scene::add(Point from, Point to) {
  const double width = between(0.02, 0.1) * spacing;
  segments.push_back({from, to, {between(0, 1) < 0.01 ? 50 * width : width}});
}

void Scene::add_chord() {
  const Point centre{sheet / 2, sheet / 2};
  const double start = between(0, 360);
  add(centre + direction_at(start) * centre.x,
      centre + direction_at(start + between(90, 270)) * centre.x);
}

void Scene::add_walks(std::size_t count) {
  constexpr std::size_t steps = 200;
  std::normal_distribution<double> normal;
  std::array<Point, 20> centres;
  for (Point& centre : centres) centre = anywhere();
  while (segments.size() < count) {
    const auto first = static_cast<SegmentId>(segments.size());
    Point place =
        centres[engine_() % centres.size()] + Point{normal(engine_), normal(engine_)} * 300;
    double heading = between(0, 2 * std::numbers::pi);
    for (std::size_t i = 0; i < steps; ++i) {
      heading += 0.3 * normal(engine_);
      add(place, place + Point{std::cos(heading), std::sin(heading)} * (0.3 * spacing));
      Segment& added = segments.back();
      added.path = path_starting_with(first);
      added.joined_a = i > 0;
      added.joined_b = i + 1 < steps;
      place = added.b;
    }
  }
}

std::vector<Point> Scene::queries(std::size_t count) {
  std::vector<Point> points(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Segment& line = segments[engine_() % segments.size()];
    const Point on_line = lerp(line.a, line.b, between(0, 1));
    points[i] = i % 2 == 0 ? anywhere() : on_line + step(between(0, 0.5) * spacing);
  }
  std::ranges::shuffle(points, engine_);
  return points;
}

std::vector<SegmentId> Scene::move_far(std::size_t count) {
  std::unordered_set<SegmentId> chosen;
  while (chosen.size() < count) chosen.insert(static_cast<SegmentId>(engine_() % segments.size()));
  for (const SegmentId id : chosen) {
    Segment& line = segments[id];
    const Point along = line.b - line.a;
    line.a = anywhere();
    line.b = line.a + along;
  }
  return {chosen.begin(), chosen.end()};
}

Drawing Scene::drawing() const {
  DrawingBuilder builder;
  for (const Segment& line : segments) {
    builder.style = line.style;
    if (!line.joined_a) builder.move_to(line.a);
    builder.line_to(line.b);
  }
  return std::move(builder).finish();
}

std::string curves_as_svg(std::size_t count) {
  const Scene scene(Kind::scatter, count);
  std::string text =
      R"(<svg xmlns="http://www.w3.org/2000/svg" stroke="black" fill="none" stroke-linecap="round">)";
  for (std::size_t i = 0; i < count; ++i) {
    const Segment& line = scene.segments[i];
    const Point aside = perpendicular(line.b - line.a) / 2;
    const Point first = lerp(line.a, line.b, 0.3) + aside;
    const Point second = lerp(line.a, line.b, 0.7) + aside * (i % 4 == 1 ? 1 : -1);
    text += i % 2 == 0
                ? fmt::format(R"(<circle cx="{:.3f}" cy="{:.3f}" r="{:.3f}")", line.a.x, line.a.y,
                              length(line) / 4)
                : fmt::format(
                      R"(<path d="M{:.3f} {:.3f}C{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f}")",
                      line.a.x, line.a.y, first.x, first.y, second.x, second.y, line.b.x, line.b.y);
    text += fmt::format(" stroke-width=\"{:.3f}\"/>\n", line.style.width);
  }
  return text + "</svg>";
}

}  // namespace linepick::bench
