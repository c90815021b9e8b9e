#include <linepick/edit/paths/crossing_search.hpp>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {
namespace {

constexpr std::size_t many_visits = 64;
// Of any so many, one is neither the line itself nor one of its neighbours in a path.
constexpr std::size_t enough_to_meet = 4;

bool is_a_spoke(const Drawing& drawing, SegmentId id, Point hub) {
  return (drawing[id].a == hub) != (drawing[id].b == hub) && curve_at(drawing, id) == nullptr;
}

}  // namespace

CrossingSearch::Sheaf::Sheaf(std::vector<Spoke> spokes, double leeway, SpatialIndex its_others)
    : others(std::move(its_others)), leeway_(leeway) {
  std::ranges::sort(spokes, {}, [](const Spoke& spoke) {
    return std::tuple{spoke.degrees, spoke.tip.x, spoke.tip.y, spoke.id};
  });
  for (std::size_t i = 0; i < spokes.size(); ++i) {
    if (i < enough_to_meet || spokes[i - enough_to_meet].tip != spokes[i].tip)
      spokes_.push_back(spokes[i]);
  }
}

bool CrossingSearch::Sheaf::search_towards(double degrees,
                                           const std::function<bool(SegmentId)>& visit) const {
  const double from = std::remainder(degrees - leeway_, 360);
  const auto first = static_cast<std::size_t>(
      std::ranges::lower_bound(spokes_, from, {}, &Spoke::degrees) - spokes_.begin());
  for (std::size_t step = 0; step < spokes_.size(); ++step) {
    const Spoke& spoke = spokes_[(first + step) % spokes_.size()];
    if (step >= enough_to_meet &&
        std::abs(std::remainder(spoke.degrees - degrees, 360)) > 2 * leeway_)
      break;
    if (!visit(spoke.id)) return false;
  }
  return true;
}

std::optional<CrossingSearch::Sheaf> CrossingSearch::sheaf_at(Point hub) const {
  const Drawing& drawing = document_.drawing();
  std::vector<Sheaf::Spoke> spokes;
  Box bounds{hub, hub};
  double shortest = infinity;
  document_.index().search_box(bounds, [&](SegmentId id) {
    if (!is_a_spoke(drawing, id, hub)) return true;
    const Point tip = drawing[id].a == hub ? drawing[id].b : drawing[id].a;
    spokes.push_back({degrees_of(tip - hub), tip, id});
    shortest = std::min(shortest, distance(hub, tip));
    return true;
  });
  for (const Sheaf::Spoke& spoke : spokes) bounds.include(spoke.tip);

  std::vector<SegmentId> others;
  const bool are_few =
      document_.index().search_box(bounds.grown(largest_sag(drawing)), [&](SegmentId id) {
        if (!is_a_spoke(drawing, id, hub)) others.push_back(id);
        return others.size() < many_visits * spokes.size();
      });
  if (!are_few) return std::nullopt;
  const double rounding =
      4 * rounding_of(Segment{bounds.min, bounds.max}) + 4 * rounding_of(Segment{hub, hub});
  return Sheaf(std::move(spokes), std::min(90 * rounding / shortest, 180.0),
               {drawing.view(), others});
}

void CrossingSearch::search(SegmentId id, Interval part,
                            const std::function<bool(SegmentId)>& visit) {
  const Drawing& drawing = document_.drawing();
  const Segment& line = drawing[id];
  const Sheaf* sheaf = nullptr;
  for (const End end : both_ends) {
    const Point hub = line.at(end);
    const auto known = sheaves_.find({hub.x, hub.y});
    if (sheaf != nullptr || known == sheaves_.end() || !known->second ||
        !is_a_spoke(drawing, id, hub))
      continue;
    sheaf = &*known->second;
    if (!sheaf->search_towards(degrees_of(line.at(opposite(end)) - hub), visit)) return;
  }

  std::size_t visits = 0;
  Ends<std::size_t> spokes{};
  (sheaf != nullptr ? sheaf->others : document_.index())
      .search_along(lerp(line.a, line.b, part.from), lerp(line.a, line.b, part.to),
                    span_of(drawing, id).sag + largest_sag(drawing), [&](SegmentId other) {
                      ++visits;
                      for (const End end : both_ends)
                        spokes[end] += is_a_spoke(drawing, other, line.at(end)) ? 1U : 0U;
                      return visit(other);
                    });
  if (visits < many_visits) return;
  has_been_busy_ = true;
  const End busier = spokes.a >= spokes.b ? End::a : End::b;
  const Point hub = line.at(busier);
  if (sheaf == nullptr && 2 * spokes[busier] > visits && !sheaves_.contains({hub.x, hub.y}))
    sheaves_.emplace(std::pair{hub.x, hub.y}, sheaf_at(hub));
}

}  // namespace linepick
