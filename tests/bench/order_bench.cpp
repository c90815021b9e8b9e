// Compares the pen-up travel that Order achieves with a nearest-neighbour tour's, and times the
// whole command.
#include <boost/geometry.hpp>
#include <fmt/core.h>

#include <linepick/editor/commands/steps.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/plot/paths.hpp>

#include "comparison.hpp"
#include "processes.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

enum class Marks { stipple, dashes, clusters };

// On A4, in mm, or on a sheet so many times as wide and high.
std::vector<plot::TourNode> marks_of(Marks kind, std::size_t count, double scale = 1) {
  std::mt19937_64 engine(count);
  std::uniform_real_distribution share(0.0, 1.0);
  std::normal_distribution spread(0.0, 6.0);
  const auto anywhere = [&] { return Point{210 * share(engine), 297 * share(engine)} * scale; };
  std::vector<Point> centres(20);
  std::ranges::generate(centres, anywhere);

  std::vector<plot::TourNode> nodes(count);
  for (auto& [from, to] : nodes) {
    to = from = kind == Marks::clusters
                    ? centres[engine() % centres.size()] + Point{spread(engine), spread(engine)}
                    : anywhere();
    const Point way = direction_at(360 * share(engine));
    if (kind == Marks::dashes) to = from + way * (1 + 2 * share(engine));
  }
  return nodes;
}

// Goes to the nearest end that is left, and draws the path from there. The search window doubles
// until it holds that.
double travel_by_nearest_neighbour(std::span<const plot::TourNode> nodes) {
  namespace geometry = boost::geometry;
  using Location = geometry::model::point<double, 2, geometry::cs::cartesian>;
  using Entry = std::pair<Location, Endpoint>;
  std::vector<Entry> endpoints(2 * nodes.size());
  for (Endpoint endpoint = 0; endpoint < endpoints.size(); ++endpoint)
    endpoints[endpoint] = {{plot::point_of(nodes, endpoint).x, plot::point_of(nodes, endpoint).y},
                           endpoint};
  geometry::index::rtree<Entry, geometry::index::quadratic<16>> left(endpoints);

  double travel = 0;
  std::vector<Entry> found;
  for (Endpoint entry = 0;;) {
    const Point reached = plot::point_of(nodes, plot::other_end(entry));
    left.remove(endpoints[entry]);
    left.remove(endpoints[plot::other_end(entry)]);
    if (left.empty()) return travel;
    double least = infinity;
    for (double reach = 0.25; least > reach;) {
      const auto [low, high] = Box{reached, reached}.grown(reach *= 2);
      found.clear();
      left.query(geometry::index::intersects(
                     geometry::model::box<Location>({low.x, low.y}, {high.x, high.y})),
                 std::back_inserter(found));
      for (const auto& [spot, endpoint] : found) {
        const double way = distance(reached, plot::point_of(nodes, endpoint));
        if (way < least) std::tie(least, entry) = std::pair{way, endpoint};
      }
    }
    travel += least;
  }
}

void order_travel(benchmark::State& state, Marks kind, std::size_t count) {
  const std::vector<plot::TourNode> nodes = marks_of(kind, count);
  DrawingBuilder builder;
  for (const auto& [from, to] : nodes) builder.polyline({from, to});
  const Drawing drawing = std::move(builder).finish();
  const std::vector<Step> steps = parse_steps(std::array{std::string("order")});

  Drawing ordered;
  double peers_travel = 0;
  const auto our_turn = [&] {
    return seconds_for(
        [&] { ordered = run_steps(drawing, steps, {}, [](const std::string& /*words*/) {}); });
  };
  const auto peers_turn = [&] {
    return seconds_for([&] { peers_travel = travel_by_nearest_neighbour(nodes); });
  };
  Comparison(state, our_turn, peers_turn).report_cost(state);
  const plot::Travel ours = plot::visible_travel(ordered);
  if (ours.lifts != count) throw std::runtime_error("ordering has lost a path\n");
  state.counters["ratio"] = ours.distance / peers_travel;
}

// Returns random lines as minimal SVG.
class RandomLines {
 public:
  RandomLines(std::size_t count, double scale) {
    std::string text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}" stroke="black">)",
        210 * scale, 297 * scale);
    for (const auto& [from, to] : marks_of(Marks::dashes, count, scale))
      text += fmt::format("\n<line x1=\"{:.3f}\" y1=\"{:.3f}\" x2=\"{:.3f}\" y2=\"{:.3f}\"/>",
                          from.x, from.y, to.x, to.y);
    bench_.write("in.svg", text + "</svg>\n");
  }

  double seconds_to_count() const { return bench_.linepick("info in.svg").seconds; }
  double seconds_to_order() const {
    return bench_.linepick("edit in.svg out.svg merge=0.05mm order").seconds;
  }

 private:
  Workbench bench_;
};

void order_time(benchmark::State& state) {
  const RandomLines lines(100'000, 1);
  Comparison(
      state, [&] { return lines.seconds_to_order(); }, [&] { return lines.seconds_to_count(); })
      .report_cost(state);
}

// On the same sheet, a fifth of a million lines merge. On a larger one, as few do as of the others.
void order_growth(benchmark::State& state, double scale) {
  const RandomLines few(100'000, 1);
  const RandomLines many(million, scale);
  Comparison(
      state, [&] { return many.seconds_to_order(); }, [&] { return few.seconds_to_order(); })
      .report_cost(state);
}

}  // namespace

void enter_order_comparisons() {
  for (const auto& [name, kind] : {std::pair{"stipple", Marks::stipple},
                                   {"dashes", Marks::dashes},
                                   {"clusters", Marks::clusters}}) {
    for (const std::size_t count : {8'000, 30'000, 100'000})
      enter(fmt::format("order-travel/{}/{}", name, count), 1,
            [kind = kind, count](benchmark::State& state) { order_travel(state, kind, count); });
  }
  enter("order-time/100k", 7, order_time);
  enter("order-growth/same-sheet", 3, [](benchmark::State& state) { order_growth(state, 1); });
  enter("order-growth/same-density", 3,
        [](benchmark::State& state) { order_growth(state, std::sqrt(10)); });
}

}  // namespace linepick::bench
