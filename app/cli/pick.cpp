// `pick` prints, as CSV, which segment lies at each of the given points. A row gives the point's
// distance from the segment's ink (the area that its stroke covers), and the parameter t along it.
#include <linepick/query/picking/true_lines.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"

namespace linepick::cli {

int pick(const ParsedArguments& arguments) {
  const std::vector<Point> points = read_points("--at", arguments);
  const Document document(read_lines(arguments).drawing);
  const Drawing& drawing = document.drawing();
  const PickOptions options{.tolerance = parse_tolerance(drawing.properties().unit, arguments),
                            .within_ends = arguments.within_ends};

  // The output numbers the visible segments from 0, in paint order.
  const std::vector<SegmentId> visible = drawing.visible_ids();
  std::vector<std::uint32_t> number_of(drawing.id_limit());
  for (std::uint32_t number = 0; number < visible.size(); ++number)
    number_of[visible[number]] = number;

  fmt::print("x,y,segment,distance,t\n");
  for (const Point point : points) {
    std::vector<Hit> hits;
    if (arguments.all) {
      hits = pick_all_lines(document, point, options);
    } else if (const auto hit = pick_line(document, point, options)) {
      hits = {*hit};
    }
    if (hits.empty()) fmt::print("{},{},,,\n", point.x, point.y);
    for (const Hit& hit : hits) {
      // Adding 0.0 turns -0 into 0.
      fmt::print("{},{},{},{},{}\n", point.x, point.y, number_of[hit.id], hit.distance,
                 hit.t + 0.0);
    }
  }
  return 0;
}

}  // namespace linepick::cli
