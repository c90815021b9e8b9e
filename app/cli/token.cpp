// `walk`, `clearance` and `route`, which move a token among the walls. The token is a disc, and the
// walls are the lines that it cannot cross. `walk` makes the given moves, `clearance` finds the
// largest token that can reach a goal, and `route` finds the shortest way there. The token's start,
// goal and radius come from the options, or else from the token that is saved in the drawing.
#include <linepick/query/token.hpp>

#include <fmt/ranges.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/query/clearance.hpp>
#include <linepick/query/route.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"

namespace linepick::cli {
namespace {

Point point_or(std::string_view option, const std::string& given, std::optional<Point> saved) {
  if (!given.empty()) return parse_point_option(option, given);
  if (!saved) throw Error(fmt::format("{} X,Y is needed: the drawing does not say", option));
  return *saved;
}

Point start_of(const ParsedArguments& arguments, const std::optional<Token>& token) {
  return point_or("--from", arguments.from, token ? std::optional(token->start) : std::nullopt);
}

Point goal_of(const ParsedArguments& arguments, const std::optional<Token>& token) {
  return point_or("--to", arguments.to, token ? token->goal : std::nullopt);
}

Circle token_of(const ParsedArguments& arguments, const Properties& properties) {
  const std::optional<Token>& saved = properties.token;
  const Point start = start_of(arguments, saved);
  const bool is_a_diameter = !arguments.diameter.empty();
  if (!is_a_diameter && arguments.radius.empty()) {
    if (!saved) throw Error("--radius R is needed: the drawing does not say");
    return {start, saved->radius};
  }
  const char* const option = is_a_diameter ? "--diameter" : "--radius";
  const std::string& typed = is_a_diameter ? arguments.diameter : arguments.radius;
  // A number such as 1e3 has a letter too.
  const bool names_a_unit = std::ranges::any_of(typed, is_letter) && !parse_number(typed);
  const double size =
      names_a_unit
          ? with_error_prefix(option,
                              [&] { return require_non_negative_length(typed, properties.unit); })
          : parse_length_option(option, typed);
  const double radius = is_a_diameter ? size / 2 : size;
  if (radius == 0) throw Error(fmt::format("{}: it must be more than 0", option));
  return {start, radius};
}

}  // namespace

int walk(const ParsedArguments& arguments) {
  const std::vector<Point> steps = read_points("--by", arguments);
  const Drawing drawing = with_map_edge(read_lines(arguments).drawing);
  Circle token = token_of(arguments, drawing.properties());
  const SpatialIndex walls(drawing.view(), wall_ids(drawing));
  fmt::print("x,y,blocked\n");
  for (const Point step : steps) {
    const Move move = move_token(walls, token, step);
    token.centre = move.centre;
    // Adding 0.0 turns -0 into 0, here and in `route`.
    fmt::print("{},{},{:d}\n", move.centre.x + 0.0, move.centre.y + 0.0, move.blocked);
  }
  return 0;
}

int clearance(const ParsedArguments& arguments) {
  const Drawing drawing = with_map_edge(read_lines(arguments).drawing);
  const auto& saved = drawing.properties().token;
  const Point from = start_of(arguments, saved);
  const Point to = goal_of(arguments, saved);
  const auto [radius, pinch] = linepick::clearance(drawing.view(), wall_ids(drawing), from, to);

  // The pinch is the two ends of the narrowest gap on the widest route.
  const auto [one, other] = pinch.value_or(std::array<Point, 2>{});
  if (arguments.json) {
    // JSON has no infinity.
    fmt::print("{{\"radius\":{},\"pinch\":{}}}\n",
               radius == infinity ? "null" : fmt::format("{}", radius),
               pinch ? fmt::format("[[{},{}],[{},{}]]", one.x, one.y, other.x, other.y) : "null");
    return 0;
  }
  fmt::print("radius {}{}\n", radius, radius == 0 ? " (sealed off)" : "");
  if (pinch) fmt::print("pinch  between {},{} and {},{}\n", one.x, one.y, other.x, other.y);
  return 0;
}

int route(const ParsedArguments& arguments) {
  const Drawing drawing = with_map_edge(read_lines(arguments).drawing);
  const Circle token = token_of(arguments, drawing.properties());
  const Point goal = goal_of(arguments, drawing.properties().token);
  const SpatialIndex walls(drawing.view(), wall_ids(drawing));
  const auto found = linepick::route(walls, token, goal);

  if (!found) {
    fmt::print("{}\n", arguments.json ? R"({"length":null,"points":null})" : "x,y");
    const auto has_room_at = [&](Point end) {
      return intersecting(walls, {end, token.radius}).empty();
    };
    const char* const missing = !has_room_at(token.centre)
                                    ? "room at the start"
                                    : (has_room_at(goal) ? "way" : "room at the goal");
    fmt::print(stderr, "{}: There is no {} for a token of radius {}\n", arguments.file, missing,
               token.radius);
    return 1;
  }
  std::vector<std::string> rows;
  for (const Point point : found->points)
    rows.push_back(fmt::format("{},{}", point.x + 0.0, point.y + 0.0));
  arguments.json
      ? fmt::print("{{\"length\":{},\"points\":[[{}]]}}\n", found->length, fmt::join(rows, "],["))
      : fmt::print("x,y\n{}\n", fmt::join(rows, "\n"));
  return 0;
}

}  // namespace linepick::cli
