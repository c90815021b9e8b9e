// Uses the names that the library's manual gained in this release.
#include <iostream>

#include <linepick/check.hpp>
#include <linepick/io/io.hpp>
#include <linepick/route.hpp>

using namespace linepick;

int main() {
  const auto [room, losses] = read_memory(
      "x1,y1,x2,y2,width,cap\n0,0,100,0,2,butt\n100,0,100,100,2,butt\n100,100,60,100,2,butt\n"
      "30,100,0,100,2,butt\n0,100,0,0.5,2,butt\n",
      "csv");
  std::cout << losses.notices().size() << " notices\n";
  for (const Segment& line : room.view()) std::cout << length(line) << " long\n";

  for (const Finding& finding : check_drawing(room, 1)) {
    if (finding.fault == Fault::gap) std::cout << "a gap of " << finding.size() << '\n';
  }

  const SpatialIndex walls(room.view(), wall_ids(room));
  const std::optional<Route> way = route(walls, Circle{{50, 50}, 5}, {50, 200});
  std::cout << way->length << " by " << way->points.size() << " points\n";
  std::cout << route(walls, Circle{{50, 50}, 16}, {50, 200}).has_value() << '\n';
  std::cout << write_memory(room, "svg").bytes.substr(0, 5) << '\n';
}
