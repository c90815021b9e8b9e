#include <linepick/edit/paths/corners.hpp>

#include <unordered_map>

#include <linepick/edit/paths/joining.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/curves/track.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// The line, as it leaves that end. Absent unless it is straight or an arc.
std::optional<Track> track_from(const Drawing& drawing, SegmentEnd end) {
  const Line line = extract_line(drawing, end.id);
  const Arc* const arc = line.curve ? line.curve->circular_arc() : nullptr;
  if (!line.has_length() || (line.curve && arc == nullptr)) return std::nullopt;
  const auto [a, b] = std::pair{line.segment.a, line.segment.b};
  const Track track = arc != nullptr ? Track::of_arc(*arc, a, b) : Track{a, b};
  return end.end == End::a ? track : track.reversed();
}

// The sine of the angle from one to the other.
double opening_of(const Track& one, const Track& other) {
  return cross(one.heading_at(one.from), other.heading_at(other.from));
}

// What goes on from this end of a segment in its path, or else the one free end that meets it.
std::optional<Corner> corner_at(const Document& document, SegmentEnd end, double slack) {
  const Drawing& drawing = document.drawing();
  if (!is_end_of_line(drawing, end.id, end.end)) return std::nullopt;
  const Point place = drawing[end.id].at(end.end);
  const auto is_a_speck = [&](SegmentId id) {
    return curve_at(drawing, id) == nullptr && length(drawing[id]) <= slack;
  };
  if (is_a_speck(end.id)) return std::nullopt;
  std::vector<SegmentEnd> others;
  std::vector<SegmentId> specks;
  if (drawing[end.id].joined(end.end)) {
    SegmentId next = neighbour(drawing, end.id, end.end);
    for (; next != no_segment && is_a_speck(next); next = neighbour(drawing, next, end.end))
      specks.push_back(next);
    if (next != no_segment) others.push_back({next, opposite(end.end)});
  } else {
    document.index().search_box(Box{place, place}.grown(slack), [&](SegmentId id) {
      for (const End side : both_ends) {
        if (SegmentEnd{id, side} != end && drawing[id].layer == drawing[end.id].layer &&
            !drawing[id].joined(side) && distance(drawing[id].at(side), place) <= slack)
          others.push_back({id, side});
      }
      return others.size() < 2;
    });
  }
  if (others.size() != 1) return std::nullopt;
  Corner corner{{first_segment_of_line(drawing, end.id), end.end},
                {first_segment_of_line(drawing, others.front().id), others.front().end},
                place,
                specks};
  const auto one = track_from(drawing, corner.one);
  const auto other = track_from(drawing, corner.other);
  constexpr double least_angle = 1e-3;
  if (!one || !other || std::abs(opening_of(*one, *other)) < least_angle) return std::nullopt;
  return corner;
}

// What takes a corner's place, from its one line to its other.
struct Bridge {
  Track track;
  std::array<double, 2> shares;  // that it takes of those two
};

std::optional<Bridge> bridge_for(const Track& one, const Track& other, CornerCut cut) {
  std::array along{cut.size, cut.size};
  std::optional<Point> centre;
  if (cut.kind == CornerCut::Kind::fillet) {
    const double inwards = std::copysign(cut.size, opening_of(one, other));
    const Track beside_one = one.moved_left(inwards);
    const Track beside_other = other.moved_left(-inwards);
    if (beside_one.radius < 0 || beside_other.radius < 0) return std::nullopt;
    centre = meeting_near(beside_one, beside_other, one.from);
    if (!centre) return std::nullopt;
    along = {one.along(*centre), other.along(*centre)};
  }
  const std::array shares{along[0] / one.length(), along[1] / other.length()};
  if (shares[0] <= 0 || shares[1] <= 0) return std::nullopt;
  Track track{one.at(along[0]), other.at(along[1])};
  if (centre) {
    track = Track::about(*centre, track.from, track.to);
    track.radius = cut.size;
  }
  return Bridge{track, shares};
}

class CornerCutter {
 public:
  explicit CornerCutter(const Drawing& drawing)
      : drawing_(drawing), unit_(drawing.properties().unit) {}

  // Returns whether there was room.
  bool cut(const Corner& corner, CornerCut cut) {
    auto bridge =
        bridge_for(*track_from(drawing_, corner.one), *track_from(drawing_, corner.other), cut);
    if (!bridge || bridge->shares[0] > room_at(corner.one) + rounding ||
        bridge->shares[1] > room_at(corner.other) + rounding)
      return false;
    bridge->track.from = shorten(corner.one, bridge->shares[0], bridge->track.from);
    bridge->track.to = shorten(corner.other, bridge->shares[1], bridge->track.to);

    const Line like = extract_line(drawing_, corner.one.id);
    const Track track = corner.one.end == End::b ? bridge->track : bridge->track.reversed();
    Line piece{no_segment, like.segment, nullptr, like.stroke};
    const double width = like.width_at(changes_[like.id].ends[corner.one.end]->t);
    piece.set_widths({width, width});
    piece.segment.joined_a = piece.segment.joined_b = like.segment.joined(corner.one.end);
    piece = track.is_straight() ? with_ends(piece, track.from, track.to, unit_)
                                : with_shape(piece, track.as_curve(), unit_);
    added_.push_back(piece);
    for (const SegmentId speck : corner.specks) changes_[speck].ends = {Place{}, Place{}};
    changes_[like.id].bridges[corner.one.end] = added_.size();
    return true;
  }

  const Chain& added() const { return added_; }

  Edit finish(std::string name) && {
    std::vector<SegmentId> ids;
    ids.reserve(changes_.size());
    for (const auto& [id, change] : changes_) ids.push_back(id);
    PathEdit edit(drawing_, std::move(name));
    for (const IndexRange path : paths_of(drawing_, ids)) {
      Chain chain;
      for (const Line& line : chain_of(drawing_, drawing_.ids_in(path))) add(line, chain);
      edit.replace(path, std::move(chain));
    }
    return std::move(edit).finish();
  }

 private:
  static constexpr double rounding = 1e-9;

  struct Change {
    Ends<std::optional<Place>> ends{};
    Ends<std::size_t> bridges{};  // one past their places among those added; 0 for none
  };

  Place place_of(SegmentEnd end) const {
    const auto change = changes_.find(end.id);
    if (change != changes_.end() && change->second.ends[end.end])
      return *change->second.ends[end.end];
    return {end.end == End::a ? 0.0 : 1.0, extract_line(drawing_, end.id).segment.at(end.end)};
  }

  double room_at(SegmentEnd end) const {
    const double far = place_of({end.id, opposite(end.end)}).t;
    return end.end == End::a ? far : 1 - far;
  }

  // Returns where it now ends: at its other end's very point, if it is used up.
  Point shorten(SegmentEnd end, double share, Point point) {
    Place place{end.end == End::a ? share : 1 - share, point + Point{}};
    if (share >= room_at(end) - rounding) place = place_of({end.id, opposite(end.end)});
    changes_[end.id].ends[end.end] = place;
    return place.point;
  }

  void add(const Line& line, Chain& chain) const {
    const auto change = changes_.find(line.id);
    if (change == changes_.end()) return chain.push_back(line);
    const auto [before, after] = change->second.bridges;
    const Place from = place_of({line.id, End::a});
    const Place to = place_of({line.id, End::b});
    if (before > 0) chain.push_back(added_[before - 1]);
    if (from.t < to.t) chain.push_back(part_between(line, from, to, unit_));
    if (after > 0) chain.push_back(added_[after - 1]);
  }

  const Drawing& drawing_;
  Unit unit_;
  std::unordered_map<SegmentId, Change> changes_;
  Chain added_;
};

}  // namespace

std::vector<Corner> corners_among(const Document& document, std::span<const SegmentId> ids) {
  const double slack = printing_error(document.drawing());
  std::vector<Corner> corners;
  for (const SegmentId id : ids) {
    for (const End end : both_ends) {
      const auto corner = corner_at(document, {id, end}, slack);
      if (corner && corner->one < corner->other &&
          std::ranges::binary_search(ids, corner->other.id))
        corners.push_back(*corner);
    }
  }
  return corners;
}

std::optional<Corner> corner_near(const Document& document, Point point, double reach) {
  const Drawing& drawing = document.drawing();
  std::optional<Corner> nearest;
  // This is asked as the pointer moves, so it does not measure the whole drawing for its slack.
  const double slack = std::min(reach / 1000, convert(0.001, Unit::mm, drawing.properties().unit));
  document.index().search_near(point, reach, [&](SegmentId id) {
    for (const End end : both_ends) {
      if (!drawing.layer_of(id).editable() || distance(drawing[id].at(end), point) > reach)
        continue;
      if (const auto corner = corner_at(document, {id, end}, slack)) {
        nearest = corner;
        reach = distance(corner->place, point);
      }
    }
    return reach;
  });
  return nearest;
}

CutCorners cut_corners(const Drawing& drawing, std::span<const Corner> corners, CornerCut cut) {
  CornerCutter cutter(drawing);
  std::vector<Point> too_tight;
  for (const Corner& corner : corners) {
    if (!cutter.cut(corner, cut)) too_tight.push_back(corner.place);
  }
  return {std::move(cutter).finish(cut.kind == CornerCut::Kind::fillet ? "Fillet" : "Chamfer"),
          std::move(too_tight)};
}

std::optional<Line> corner_piece(const Drawing& drawing, const Corner& corner, CornerCut cut) {
  CornerCutter cutter(drawing);
  return cutter.cut(corner, cut) ? std::optional(cutter.added().front()) : std::nullopt;
}

}  // namespace linepick
