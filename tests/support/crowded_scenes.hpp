// Everyday drawings whose lines crowd together, for the tests and the benchmarks. Each is SVG on a
// sheet 400 mm square, however many lines it has. docs/performance.md describes them.
#pragma once

#include <array>
#include <random>
#include <string>

#include <fmt/format.h>

#include <linepick/geometry/point.hpp>

namespace linepick::test {

inline constexpr auto crowded_scenes =
    std::to_array<std::string_view>({"scatter", "hatch", "string", "burst", "copies", "rules"});

inline std::string crowded_svg(std::string_view scene, std::size_t count) {
  std::mt19937_64 engine(1);
  const auto between = [&](double least, double most) {
    return std::uniform_real_distribution(least, most)(engine);
  };
  const auto on_circle = [](double turns) {
    return Point{200, 200} + direction_at(360 * turns) * 190;
  };
  const auto all = static_cast<double>(count);
  std::size_t nail = 0;
  const auto line_at = [&](double share) -> std::array<Point, 2> {
    if (scene == "copies") return {{{10, 10}, {300, 200}}};
    if (scene == "burst") return {{{200, 200}, on_circle(share)}};
    if (scene == "hatch") {
      const double y = 800 * share + 0.001;
      return {{{std::max(y - 400, 0.0), std::min(y, 400.0)},
               {std::min(y, 400.0), std::max(y - 400, 0.0)}}};
    }
    if (scene == "string") {
      const Point from = on_circle(static_cast<double>(nail) / 288);
      nail = (nail + 20 + engine() % 249) % 288;
      return {from, on_circle(static_cast<double>(nail) / 288)};
    }
    const Point from{between(0, 400), between(0, 400)};
    return {from, from + Point{between(-400, 400), between(-400, 400)} / std::sqrt(all)};
  };

  std::string text =
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="400mm" height="400mm" viewBox="0 0 400 400" stroke="black" stroke-width="0.01">)";
  const auto out = std::back_inserter(text);
  const std::size_t in_a_group = scene == "rules" ? 10 : 0;
  if (in_a_group > 0) {
    text += "<style>";
    for (std::size_t group = 0; group * in_a_group < count; ++group)
      fmt::format_to(out, "#g{0} line{{stroke:#{0:06x}}}", group);
    text += "</style>";
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (in_a_group > 0 && i % in_a_group == 0)
      fmt::format_to(out, "{}<g id=\"g{}\">", i > 0 ? "</g>" : "", i / in_a_group);
    const auto [a, b] = line_at(static_cast<double>(i) / all);
    fmt::format_to(out, "\n<line x1=\"{:.5f}\" y1=\"{:.5f}\" x2=\"{:.5f}\" y2=\"{:.5f}\"/>", a.x,
                   a.y, b.x, b.y);
  }
  return text + (in_a_group > 0 ? "</g></svg>\n" : "</svg>\n");
}

}  // namespace linepick::test
