#include <linepick/query/check/hub.hpp>

#include <linepick/model/lines.hpp>

namespace linepick {

Hub::Hub(const Document& document, Point place, double reach) : place_(place), reach_(reach) {
  const Drawing& drawing = document.drawing();
  const Box near = Box{place, place}.grown(reach + largest_sag(drawing));
  document.index().search_box(near, [&](SegmentId id) {
    // A curve may leave in any direction, as a very short arm may.
    if (curve_at(drawing, id) != nullptr) {
      arms_[0].emplace_back(0, id);
    } else if (distance_to_segment(drawing[id], place) <= 2 * reach) {
      for (const Point arm : {drawing[id].a - place, drawing[id].b - place}) {
        if (arm == Point{}) continue;
        arms_[std::ldexp(1, std::ilogb(length(arm)))].emplace_back(degrees_of(arm), id);
      }
    }
    return true;
  });
  for (auto& [least_length, arms] : arms_) std::ranges::sort(arms);
}

bool Hub::search_towards(Point there, const std::function<bool(SegmentId)>& visit) const {
  const double heading = degrees_of(there - place_);
  for (const auto& [least_length, arms] : arms_) {
    // The other may be to one side here, and to the other side where the shorter of them ends.
    const double sine = 3 * reach_ / std::min(least_length, distance(place_, there));
    const double leeway = sine < 0.5 ? 60 * sine : 180;
    for (const double middle : {heading, heading - 360, heading + 360}) {
      auto arm = std::ranges::lower_bound(arms, middle - leeway, {}, &Arm::first);
      for (; arm != arms.end() && arm->first < middle + leeway; ++arm) {
        if (!visit(arm->second)) return false;
      }
    }
  }
  return true;
}

}  // namespace linepick
