// Puts the true lines back on the edge that was found for their chords.
#include <linepick/edit/offset/path_offset.hpp>

#include <algorithm>

#include <linepick/edit/offset/winding_boundary.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

class Truing {
 public:
  Truing(std::span<const Leg> loop, const WindingEdge& edge, double distance)
      : loop_(loop), sag_(edge.sag), hair_(edge.hair), distance_(std::abs(distance)) {}

  // Chords cross a little away from where their arcs do, so a short pass may turn out to be none.
  std::vector<Leg> legs_of(Ring ring) const {
    std::ranges::rotate(ring, std::ranges::min_element(ring, {}, &Pass::leg));
    for (;;) {
      std::vector<Leg> legs;
      legs.reserve(ring.size());
      Ring kept;
      kept.reserve(ring.size());
      Point start = meeting(ring.back(), ring.front());
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point end = meeting(ring[i], ring[(i + 1) % ring.size()]);
        const auto [track, source, kind] = loop_[ring[i].leg];
        const double apart =
            track.along(end, ring[i].to_along) - track.along(start, ring[i].from_along);
        if (apart > hair_ + (kind == Leg::Kind::scaffold ? 4 * sag_ : 0)) {
          legs.push_back({track.between(start, end, apart), source, kind});
          kept.push_back(ring[i]);
        }
        start = end;
      }
      if (kept.size() == ring.size() || kept.empty()) return without_seams(std::move(legs), kept);
      ring = std::move(kept);
    }
  }

 private:
  // Where a gap has closed, the lines on either side of it may be one line.
  std::vector<Leg> without_seams(std::vector<Leg> legs, const Ring& ring) const {
    const auto is_a_seam = [&](std::size_t before, std::size_t after) {
      const LineOrArc &one = legs[before].track, &next = legs[after].track;
      return ring[after].leg != (ring[before].leg + 1) % loop_.size() && one.is_straight() &&
             next.is_straight() && legs[before].kind == legs[after].kind &&
             distance_to_segment({one.from, next.to}, one.to) <= hair_;
    };
    std::vector<Leg> merged;
    merged.reserve(legs.size());
    for (std::size_t i = 0; i < legs.size(); ++i) {
      if (i == 0 || !is_a_seam(i - 1, i)) merged.push_back(legs[i]);
      merged.back().track.to = legs[i].track.to;
    }
    if (merged.size() > 1 && is_a_seam(legs.size() - 1, 0)) {
      merged.front().track.from = merged.back().track.from;
      merged.pop_back();
    }
    return merged;
  }

  Point meeting(const Pass& pass, const Pass& next) const {
    const LineOrArc& one = loop_[pass.leg].track;
    const LineOrArc& other = loop_[next.leg].track;
    const bool is_next_leg = next.leg == (pass.leg + 1) % loop_.size();
    if (is_next_leg && (pass.runs_on || distance(pass.to, one.to) <= hair_)) return one.to;
    const Point rough = midpoint(pass.to, next.from);
    const bool are_straight = one.is_straight() && other.is_straight();
    const double reach = distance(pass.to, next.from) + (are_straight ? 1000 * hair_ : distance_);
    const auto met = intersection_nearest(one, other, rough);
    if (met && distance(*met, rough) <= reach) return *met;
    // An arc would bend to reach a point that is off it.
    return (one.is_straight() ? other : one).foot_of(rough);
  }

  std::span<const Leg> loop_;
  double sag_;
  double hair_;
  double distance_;
};

bool is_scaffold(const Leg& leg) {
  return leg.kind == Leg::Kind::scaffold;
}

void add_open_parts(std::vector<Leg> ring, std::vector<Parallel>& paths) {
  const auto gap = std::ranges::find_if(ring, is_scaffold);
  if (gap == ring.end()) return paths.push_back({std::move(ring)});
  std::ranges::rotate(ring, gap);
  for (auto first = ring.begin(); first != ring.end();) {
    const auto last = std::find_if(first, ring.end(), is_scaffold);
    if (first != last) paths.push_back({{first, last}, false});
    first = std::find_if_not(last, ring.end(), is_scaffold);
  }
}

bool has_an_inside(std::span<const Leg> ring) {
  return ring.size() > 2 ||
         std::ranges::any_of(ring, [](const Leg& leg) { return !leg.track.is_straight(); });
}

}  // namespace

Parallels parallels_of(std::span<const LineOrArc> path, bool closed, double distance, Join corner,
                       double small_loop) {
  Parallels found;
  if (closed && path.size() == 1 && !path.front().is_straight()) {
    LineOrArc circle = path.front().offset_left(distance);
    circle.to = circle.from;
    if (circle.radius > 1e-9 * std::abs(distance)) found.paths.push_back({{{circle}}});
    return found;
  }

  const double area = signed_area(path);
  // A loop no bigger than the distance is a slip of the pen, and is simply lost in the offset.
  const double most_in_all = std::abs(area) / 20;
  const double slip = std::min(std::max(4 * distance * distance, small_loop), most_in_all);
  const double sag = std::abs(distance) / 16;
  found.crosses_itself = closed && is_plainly_tangled(path, sag, slip);
  if (found.crosses_itself) return found;

  const std::vector<Leg> loop = raw_parallel(path, closed, distance, corner);
  if (loop.empty()) return found;
  WindingEdge edge = edge_of_winding(loop, closed ? area > 0 : distance < 0, distance);
  const Tangles tangles = closed && !edge.is_simple ? tangles_of(path, sag) : Tangles{};
  found.crosses_itself = tangles.largest > slip || tangles.total > most_in_all;

  const Truing truing(loop, edge, distance);
  for (Ring& ring : edge.rings) {
    std::vector<Leg> legs = truing.legs_of(std::move(ring));
    if (!has_an_inside(legs)) continue;
    closed ? found.paths.push_back({std::move(legs)})
           : add_open_parts(std::move(legs), found.paths);
  }
  std::ranges::stable_sort(found.paths, {},
                           [](const Parallel& one) { return one.legs.front().source; });
  return found;
}

}  // namespace linepick
