// Helpers that make drawings with fills, and say what their pictures show.
#pragma once

#include <bit>
#include <map>

#include <fmt/core.h>

#include <linepick/io/io.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>

#include "support/drawings.hpp"

namespace linepick::test {

// Returns an SVG file of the shapes, on a page of 100 mm. They have no stroke unless they say so.
inline std::string page_of_shapes(std::string_view shapes) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='100mm' height='100mm' viewBox='0 0 100 100' "
      "stroke-width='0.2'>{}</svg>",
      shapes);
}

inline Drawing drawing_with_fills(std::string_view shapes) {
  return read_memory(page_of_shapes(shapes), "svg", {.objects = true}).drawing;
}

// Returns discs, squares on a grid, curved blobs, rings, and open and self-crossing polygons, with
// and without strokes. Each has a fill colour of its own, and strokes have one of three.
inline std::string random_filled_shapes(Dice& dice, int count, double size) {
  std::string shapes;
  const auto near = [&](Point centre) {
    const Point point = centre + dice.step(size);
    return fmt::format(" {} {}", point.x, point.y);
  };
  for (int i = 0; i < count; ++i) {
    const auto [x, y] = dice.point(100);
    const double radius = dice.between(size / 4, size);
    std::string data;
    switch (dice.below(6)) {
      case 0: data = fmt::format("M{} {}h10v10h-10z", 10 * int(x / 10), 10 * int(y / 10)); break;
      case 1:
        for (const double r : {radius, radius / 2})
          data +=
              fmt::format("M{0} {1}a{2} {2} 0 0 0 {3} 0a{2} {2} 0 0 0 -{3} 0z", x - r, y, r, 2 * r);
        break;
      case 2:
        for (const char* command : {"M", "C", "", "", "Q", ""}) data += command + near({x, y});
        data += 'z';
        break;
      case 3:
        for (const char* command : {"M", "L", "L", "L", "L"}) data += command + near({x, y});
        break;
      default: break;
    }
    shapes += data.empty() ? fmt::format("<circle cx='{}' cy='{}' r='{}'", x, y, radius)
                           : fmt::format("<path d='{}'", data);
    shapes +=
        fmt::format(" fill='#40{:04x}' fill-rule='{}'", i, dice.one_in(2) ? "evenodd" : "nonzero");
    shapes +=
        fmt::format(" stroke='{}'/>", std::array{"none", "red", "blue", "black"}[dice.below(4)]);
  }
  return shapes;
}

// Returns the colours of the fills at the point, bottom first.
inline std::vector<std::uint32_t> fills_at(const Drawing& drawing, Point point) {
  std::vector<std::uint32_t> colors;
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    const Fill* const fill = fill_inside(drawing, run.front());
    if (fill != nullptr && bounds_of_fill_and_markers(drawing, run).contains(point) &&
        fill_contains(drawing, run, point))
      colors.push_back(std::bit_cast<std::uint32_t>(fill->color));
  });
  return colors;
}

// Succeeds if the same fills lie in the same order at 400 points of the page.
inline testing::AssertionResult same_fills(const Drawing& one, const Drawing& other) {
  Dice dice(99);
  for (int sample = 0; sample < 400; ++sample) {
    const Point point = dice.point(100);
    if (fills_at(one, point) != fills_at(other, point))
      return testing::AssertionFailure() << "the fills differ at " << point;
  }
  return testing::AssertionSuccess();
}

// Whether a fill that is painted after the segment lies over the point.
inline bool is_under_a_fill(const Drawing& drawing, SegmentId id, Point point) {
  bool is_under = false;
  const auto later = drawing.paint_order().subspan(drawing.position_of(id));
  for_each_run(drawing, later, [&](std::span<const SegmentId> run) {
    is_under =
        is_under || (run.front() != id && fill_inside(drawing, run.front()) != nullptr &&
                     bounds_of_fill_and_markers(drawing, run).contains(point) &&
                     std::ranges::all_of(Box{point, point}.grown(0.2).corners(), [&](Point corner) {
                       return fill_contains(drawing, run, corner);
                     }));
  });
  return is_under;
}

// Returns the length of the lines, by the colour that draws them.
inline std::map<int, double> plotted_lengths(const Drawing& drawing) {
  std::map<int, double> lengths;
  for (const SegmentId id : drawing.visible_ids())
    lengths[rgb_of(drawing[id].style.color)] += length_of(drawing, std::span(&id, 1));
  return lengths;
}

}  // namespace linepick::test
