#include <linepick/editor/jobs/background_clearance.hpp>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/layers.hpp>

namespace linepick {
namespace {

std::optional<Hit> nearest_wall(const Workspace& workspace, Point place, double within) {
  const auto is_a_wall = [&](SegmentId id) { return linepick::is_a_wall(workspace.drawing(), id); };
  return pick(workspace.document().index(), place, {.tolerance = within, .accept = is_a_wall});
}

}  // namespace

BackgroundClearance::BackgroundClearance(const Workspace& workspace, Wake wake)
    : workspace_(workspace),
      query_(
          [this] {
            const auto& token = workspace_.properties().token;
            return token && token->goal ? std::optional(workspace_.version()) : std::nullopt;
          },
          std::move(wake)) {}

void BackgroundClearance::update() {
  query_.update([this] {
    return [snapshot = with_map_edge(workspace_.drawing()),
            asked = *workspace_.properties().token](const Progress& progress) {
      return clearance(snapshot.view(), wall_ids(snapshot), asked.start, *asked.goal, progress);
    };
  });
}

bool BackgroundClearance::fits() const {
  return result()->radius >= workspace_.token()->radius;
}

std::string BackgroundClearance::verdict() const {
  if (fits()) return "Fits";
  if (result()->radius > 0)
    return "Too wide: radius at most " +
           format_limit(result()->radius, workspace_.properties().unit);
  const Point place = tightest_place();
  if (!nearest_wall(workspace_, place, 0)) return "Sealed off";
  return place == workspace_.properties().token->start ? "The start is in a wall"
                                                       : "The goal is in a wall";
}

Point BackgroundClearance::tightest_place() const {
  if (result()->pinch) return midpoint(result()->pinch->front(), result()->pinch->back());
  const auto room_at = [&](Point place) {
    const auto nearest = nearest_wall(workspace_, place, infinity);
    return nearest ? nearest->distance : infinity;
  };
  const Token& token = *workspace_.properties().token;
  return room_at(token.start) <= room_at(*token.goal) ? token.start : *token.goal;
}

}  // namespace linepick
