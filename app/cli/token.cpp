// `walk` and `clearance`. What the options leave out comes from the drawing's own token.
#include <linepick/query/token.hpp>

#include <linepick/query/clearance.hpp>

#include "cli/commands.hpp"

namespace linepick::cli {
namespace {

Point point_or(std::string_view option, const std::string& given, std::optional<Point> saved) {
  if (!given.empty()) return point_from(option, given);
  if (!saved) throw Error(fmt::format("{} X,Y is needed: the drawing does not say", option));
  return *saved;
}

Point start_of(const Arguments& arguments, const std::optional<Token>& token) {
  return point_or("--from", arguments.from, token ? std::optional(token->start) : std::nullopt);
}

}  // namespace

int walk(const Arguments& arguments) {
  const std::vector<Point> steps = points_from("--by", arguments);
  const Drawing drawing = read_input(arguments).drawing;
  const auto& saved = drawing.properties().token;

  const Point start = start_of(arguments, saved);
  if (arguments.radius.empty() && !saved)
    throw Error("--radius R is needed: the drawing does not say");
  Circle token{
      start, arguments.radius.empty() ? saved->radius : length_from("--radius", arguments.radius)};
  if (token.radius == 0) throw Error("--radius: it must be more than 0");

  const SpatialIndex walls(drawing.view(), drawing.visible_ids());
  fmt::print("x,y,blocked\n");
  for (const Point step : steps) {
    const Move move = move_token(walls, token, step);
    token.centre = move.centre;
    fmt::print("{},{},{:d}\n", move.centre.x + 0.0, move.centre.y + 0.0, move.blocked);
  }
  return 0;
}

int clearance(const Arguments& arguments) {
  const Drawing drawing = read_input(arguments).drawing;
  const auto& saved = drawing.properties().token;
  const Point from = start_of(arguments, saved);
  const Point to = point_or("--to", arguments.to, saved ? saved->goal : std::nullopt);
  const auto [radius, pinch] = linepick::clearance(drawing.view(), drawing.visible_ids(), from, to);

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

}  // namespace linepick::cli
