// Finds corners, and replaces them with fillets or chamfers.
//
// A fillet's centre is where the two lines meet once each has been offset towards the inside of the
// corner by the radius. Its ends are the points of the two lines that are nearest to that centre. A
// chamfer simply joins the points that are the given distance back along each. Cuts are recorded
// for each line and made together at the end, so a line that is cut at both ends has only the
// remaining length for its second cut.
#include <linepick/edit/paths/corners.hpp>

#include <unordered_map>

#include <linepick/edit/paths/joining.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/curves/line_or_arc.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// Returns the line's geometry, directed away from that end, if it is straight or a circular arc.
std::optional<LineOrArc> shape_from(const Drawing& drawing, SegmentEnd end) {
  const Line line = extract_line(drawing, end.id);
  const Arc* const arc = line.curve ? line.curve->circular_arc() : nullptr;
  if (!line.has_length() || (line.curve && arc == nullptr)) return std::nullopt;
  const auto [a, b] = std::pair{line.segment.a, line.segment.b};
  const LineOrArc shape = arc != nullptr ? LineOrArc::from_arc(*arc, a, b) : LineOrArc{a, b};
  return end.end == End::a ? shape : shape.reversed();
}

// Returns the sine of the angle from the first line to the second, where they start.
double sine_between(const LineOrArc& one, const LineOrArc& other) {
  return cross(one.heading_at(one.from), other.heading_at(other.from));
}

// Returns the corner at this end of a segment, if there is one. Its other line is the next in the
// path or, at a free end, the only other free end on the layer within `slack`. Straight lines no
// longer than `slack` are skipped.
std::optional<LineCorner> corner_at(const Document& document, SegmentEnd end, double slack) {
  const Drawing& drawing = document.drawing();
  if (!is_end_of_line(drawing, end.id, end.end)) return std::nullopt;
  const Point place = drawing[end.id].at(end.end);
  const auto is_tiny = [&](SegmentId id) {
    return curve_at(drawing, id) == nullptr && length(drawing[id]) <= slack;
  };
  if (is_tiny(end.id)) return std::nullopt;
  std::vector<SegmentEnd> others;
  std::vector<SegmentId> tiny_lines;
  if (drawing[end.id].joined(end.end)) {
    SegmentId next = neighbour(drawing, end.id, end.end);
    for (; next != no_segment && is_tiny(next); next = neighbour(drawing, next, end.end))
      tiny_lines.push_back(next);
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
  LineCorner corner{{first_segment_of_line(drawing, end.id), end.end},
                    {first_segment_of_line(drawing, others.front().id), others.front().end},
                    place,
                    tiny_lines};
  const auto one = shape_from(drawing, corner.one);
  const auto other = shape_from(drawing, corner.other);
  constexpr double least_angle = 1e-3;
  if (!one || !other || std::abs(sine_between(*one, *other)) < least_angle) return std::nullopt;
  return corner;
}

// The fillet or chamfer that is inserted at a corner, directed from its `one` line to its `other`.
struct CornerInsert {
  LineOrArc shape;
  std::array<double, 2> shares;  // the fraction of each line's length that it takes
};

// Both lines must be directed away from the corner. Returns nothing if no such fillet or chamfer
// exists. The caller checks that the lines are long enough.
std::optional<CornerInsert> insert_for(const LineOrArc& one, const LineOrArc& other,
                                       CornerCut cut) {
  std::array along{cut.size, cut.size};
  std::optional<Point> centre;
  if (cut.kind == CornerCut::Kind::fillet) {
    const double inwards = std::copysign(cut.size, sine_between(one, other));
    const LineOrArc beside_one = one.offset_left(inwards);
    const LineOrArc beside_other = other.offset_left(-inwards);
    if (beside_one.radius < 0 || beside_other.radius < 0) return std::nullopt;
    centre = intersection_nearest(beside_one, beside_other, one.from);
    if (!centre) return std::nullopt;
    along = {one.along(*centre), other.along(*centre)};
  }
  const std::array shares{along[0] / one.length(), along[1] / other.length()};
  if (shares[0] <= 0 || shares[1] <= 0) return std::nullopt;
  LineOrArc shape{one.at(along[0]), other.at(along[1])};
  if (centre) {
    shape = LineOrArc::about(*centre, shape.from, shape.to);
    shape.radius = cut.size;
  }
  return CornerInsert{shape, shares};
}

class CornerCutter {
 public:
  explicit CornerCutter(const Drawing& drawing)
      : drawing_(drawing), unit_(drawing.properties().unit) {}

  // Records the cut if it fits, and returns whether it did.
  bool cut(const LineCorner& corner, CornerCut cut) {
    auto insert =
        insert_for(*shape_from(drawing_, corner.one), *shape_from(drawing_, corner.other), cut);
    if (!insert || insert->shares[0] > room_at(corner.one) + rounding ||
        insert->shares[1] > room_at(corner.other) + rounding)
      return false;
    insert->shape.from = shorten(corner.one, insert->shares[0], insert->shape.from);
    insert->shape.to = shorten(corner.other, insert->shares[1], insert->shape.to);

    const Line first = extract_line(drawing_, corner.one.id);
    const LineOrArc shape = corner.one.end == End::b ? insert->shape : insert->shape.reversed();
    Line added{no_segment, first.segment, nullptr, first.stroke};
    const double width = first.width_at(cuts_[first.id].ends[corner.one.end]->t);
    added.set_widths({width, width});
    added.segment.joined_a = added.segment.joined_b = first.segment.joined(corner.one.end);
    added = shape.is_straight() ? with_ends(added, shape.from, shape.to, unit_)
                                : with_shape(added, shape.to_curve(), unit_);
    added_.push_back(added);
    // Cutting both ends back to t = 0 leaves nothing of a tiny line.
    for (const SegmentId tiny : corner.tiny_lines)
      cuts_[tiny].ends = {PointOnLine{}, PointOnLine{}};
    cuts_[first.id].inserts[corner.one.end] = added_.size();
    return true;
  }

  const Chain& added() const { return added_; }

  Edit finish(std::string name) && {
    std::vector<SegmentId> ids;
    ids.reserve(cuts_.size());
    for (const auto& [id, change] : cuts_) ids.push_back(id);
    PathEdit edit(drawing_, std::move(name));
    for (const IndexRange path : paths_of(drawing_, ids)) {
      Chain chain;
      for (const Line& line : chain_of(drawing_, path)) add(line, chain);
      edit.replace(path, std::move(chain));
    }
    return std::move(edit).finish();
  }

 private:
  static constexpr double rounding = 1e-9;  // as a fraction of a line's length

  struct LineCuts {
    Ends<std::optional<PointOnLine>> ends{};  // where the line is cut back to
    Ends<std::size_t> inserts{};              // one more than an index into `added_`, or 0 for none
  };

  // Returns where this end is, after the cuts that have been recorded so far.
  PointOnLine place_of(SegmentEnd end) const {
    const auto change = cuts_.find(end.id);
    if (change != cuts_.end() && change->second.ends[end.end]) return *change->second.ends[end.end];
    return {end.end == End::a ? 0.0 : 1.0, extract_line(drawing_, end.id).segment.at(end.end)};
  }

  // Returns the fraction of the line that a cut at this end may use.
  double room_at(SegmentEnd end) const {
    const double far = place_of({end.id, opposite(end.end)}).t;
    return end.end == End::a ? far : 1 - far;
  }

  // Cuts the line back to `point`, and returns its new end. If that uses up the line, the result is
  // exactly its other end, so that no sliver is left.
  Point shorten(SegmentEnd end, double share, Point point) {
    PointOnLine place{end.end == End::a ? share : 1 - share, point + Point{}};
    if (share >= room_at(end) - rounding) place = place_of({end.id, opposite(end.end)});
    cuts_[end.id].ends[end.end] = place;
    return place.point;
  }

  // Appends what is left of the line, with the fillets or chamfers that were recorded on it.
  void add(const Line& line, Chain& chain) const {
    const auto change = cuts_.find(line.id);
    if (change == cuts_.end()) return chain.push_back(line);
    const auto [before, after] = change->second.inserts;
    const PointOnLine from = place_of({line.id, End::a});
    const PointOnLine to = place_of({line.id, End::b});
    if (before > 0) chain.push_back(added_[before - 1]);
    if (from.t < to.t) chain.push_back(part_between(line, from, to, unit_));
    if (after > 0) chain.push_back(added_[after - 1]);
  }

  const Drawing& drawing_;
  Unit unit_;
  std::unordered_map<SegmentId, LineCuts> cuts_;
  Chain added_;
};

}  // namespace

std::vector<LineCorner> find_corners(const Document& document, std::span<const SegmentId> ids) {
  const double slack = rounding_tolerance(document.drawing());
  std::vector<LineCorner> corners;
  for (const SegmentId id : lines_among(document.drawing(), ids)) {
    for (const End end : both_ends) {
      const auto corner = corner_at(document, {id, end}, slack);
      // Each corner is found from both of its lines, and is kept only once.
      if (corner && corner->one < corner->other &&
          std::ranges::binary_search(ids, corner->other.id))
        corners.push_back(*corner);
    }
  }
  return corners;
}

std::optional<LineCorner> find_nearest_corner(const Document& document, Point point, double reach) {
  const Drawing& drawing = document.drawing();
  std::optional<LineCorner> nearest;
  // This runs on every pointer move, so it avoids `rounding_tolerance`, which measures the whole
  // drawing.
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

CornerCutResult cut_corners(const Drawing& drawing, std::span<const LineCorner> corners,
                            CornerCut cut) {
  CornerCutter cutter(drawing);
  std::vector<Point> too_tight;
  for (const LineCorner& corner : corners) {
    if (!cutter.cut(corner, cut)) too_tight.push_back(corner.place);
  }
  return {std::move(cutter).finish(cut.kind == CornerCut::Kind::fillet ? "Fillet" : "Chamfer"),
          std::move(too_tight)};
}

std::optional<Line> preview_corner_cut(const Drawing& drawing, const LineCorner& corner,
                                       CornerCut cut) {
  CornerCutter cutter(drawing);
  return cutter.cut(corner, cut) ? std::optional(cutter.added().front()) : std::nullopt;
}

}  // namespace linepick
