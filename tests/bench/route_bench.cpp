// Times the token's route and floor in a maze, against its clearance and against a smaller maze.
// How much of a maze the search visits varies, so each iteration takes three mazes.
#include <linepick/editor/jobs/route_and_floor.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/query/clearance.hpp>

#include "comparison.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

using MazeWork = void (*)(const Drawing&, const Token&);

auto timing(MazeWork work, std::size_t walls) {
  return [=] {
    const auto side = static_cast<int>(std::sqrt(walls));
    double seconds = 0;
    for (const std::uint32_t seed : {1, 2, 3}) {
      const Drawing maze = generate_maze(side, side, seed);
      seconds += seconds_for([&] { work(maze, *maze.properties().token); });
    }
    return seconds / 3;
  };
}

void find_route(const Drawing& maze, const Token& token) {
  if (!route(SpatialIndex(maze.view()), {token.start, token.radius}, *token.goal))
    throw std::runtime_error("the maze has no route\n");
}

void find_floor(const Drawing& maze, const Token& token) {
  if (!ReachableFloor(maze, token, [](double) {}).floor->reaches(*token.goal))
    throw std::runtime_error("the maze's floor is wrong\n");
}

void find_clearance(const Drawing& maze, const Token& token) {
  if (clearance(maze.view(), token.start, *token.goal).radius != 84)
    throw std::runtime_error("the maze's clearance is wrong\n");
}

}  // namespace

void enter_route_comparisons() {
  using benchmark::State;
  constexpr std::size_t walls = million / 10;
  enter("route-time/100000", 3, [](State& state) {
    Comparison(state, timing(find_route, walls), timing(find_clearance, walls)).report_cost(state);
  });
  enter("route-growth/1000000", 1, [](State& state) {
    Comparison(state, timing(find_route, million), timing(find_route, walls)).report_cost(state);
  });
  enter("floor-time/100000", 3, [](State& state) {
    Comparison(state, timing(find_floor, walls), timing(find_clearance, walls)).report_cost(state);
  });
}

}  // namespace linepick::bench
