// Generates the benchmarks' drawings from fixed seeds.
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
  if (kind == Kind::spiral) add_spiral(count);
  const auto side = static_cast<std::size_t>(std::ceil(sheet / spacing));
  for (std::size_t i = segments.size(); i < count; ++i) {
    if (kind == Kind::chords || (kind == Kind::mixed && between(0, 1) < 0.01)) {
      add_chord();
    } else if (kind == Kind::maze) {
      const std::size_t row = i / side;
      const Point post = Point{static_cast<double>(i % side), static_cast<double>(row)} * spacing;
      add(post, post + (between(0, 1) < 0.5 ? Point{spacing, 0} : Point{0, spacing}));
    } else if (kind == Kind::crossing) {
      const Point start = anywhere();
      add(start, start + Point{0.06, i % 2 == 0 ? 0.06 : -0.06} * sheet);
    } else {
      const Point start = anywhere();
      add(start, start + step(between(0.5, 2) * spacing / (kind == Kind::stipple ? 8 : 1)));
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
      add_to_path(place, place + Point{std::cos(heading), std::sin(heading)} * (0.3 * spacing),
                  first, i + 1 < steps);
      place = segments.back().b;
    }
  }
}

// The spiral imitates a photograph that is plotted as one line, which waves more where it is dark.
void Scene::add_spiral(std::size_t count) {
  const double pitch = 5 * spacing;
  const double turns = sheet / 2 / pitch;
  const auto place = [&](std::size_t i) {
    const double wound = turns * std::sqrt(static_cast<double>(i) / static_cast<double>(count));
    const Point outwards = direction_at(360 * wound);
    const double darkness = (1 + outwards.x * std::sin(8 * wound / turns)) / 2;
    const double wave = 0.4 * darkness * std::sin(0.3 * static_cast<double>(i));
    return Point{sheet, sheet} / 2 + outwards * ((wound + wave) * pitch);
  };
  for (std::size_t i = 0; i < count; ++i) add_to_path(place(i), place(i + 1), 0, i + 1 < count);
}

void Scene::add_to_path(Point from, Point to, SegmentId first, bool goes_on) {
  add(from, to);
  Segment& added = segments.back();
  added.path = path_starting_with(first);
  added.joined_a = segments.size() > first + 1;
  added.joined_b = goes_on;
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

std::string Scene::as_line_elements() const {
  std::string text =
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10000 10000" stroke="black" stroke-linecap="round">)";
  for (const Segment& line : segments) {
    text += fmt::format(
        "\n<line x1=\"{:.3f}\" y1=\"{:.3f}\" x2=\"{:.3f}\" y2=\"{:.3f}\" stroke-width=\"{:.3f}\"/>",
        line.a.x, line.a.y, line.b.x, line.b.y, line.style.width);
  }
  text += "\n</svg>\n";
  return text;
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

std::string polygons_as_svg(std::size_t count) {
  std::mt19937_64 engine(1);
  const auto share = [&] { return std::uniform_real_distribution<double>()(engine); };
  const double radius = sheet / std::sqrt(static_cast<double>(count));
  std::string text = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" stroke="black" stroke-width="{1:.3f}">)",
      sheet, radius / 5);
  for (std::size_t i = 0; i < count; ++i) {
    const Point centre{share() * sheet, share() * sheet};
    text += "<polygon points=\"";
    for (int corner = 0; corner < 6; ++corner) {
      const Point direction = direction_at(60 * (corner + share()));
      const Point point = centre + direction * (radius * (0.6 + share()));
      text += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
    }
    text += fmt::format("\" fill=\"#{:06x}\"/>\n", engine() >> 40);
  }
  return text + "</svg>";
}

std::string labels_as_svg(std::size_t count) {
  constexpr std::array words{"Office", "Kitchen", "Store", "Hall", "Bedroom", "Lab", "Stair"};
  std::mt19937_64 engine(1);
  // A label's cell is four times as wide as it is high.
  const auto columns =
      static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count)) / 2));
  const double width = sheet / static_cast<double>(columns);
  std::string text = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" font-family="Liberation Sans" font-size="{1:.3f}">)",
      sheet, width / 7);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / columns;
    const Point place{static_cast<double>(i % columns) * width,
                      (static_cast<double>(row) + 0.8) * width / 4};
    text += fmt::format(R"(<text x="{:.2f}" y="{:.2f}")", place.x, place.y);
    if (engine() % 5 == 0) text += R"( font-weight="bold")";
    if (engine() % 10 == 0)
      text += fmt::format(R"x( transform="rotate(-10 {:.2f} {:.2f})")x", place.x, place.y);
    text += fmt::format(">{} {}</text>\n", words[engine() % words.size()], i + 1);
  }
  return text + "</svg>";
}

}  // namespace linepick::bench
