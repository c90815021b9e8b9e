// Moves a round token among walls, by continuous collision detection with sliding ("collide and
// slide"). The token shrinks to its centre, and each convex piece of ink grows by the token's
// radius.
//
// A move is a sequence of legs. Each leg projects the rest of the step so that it presses into none
// of the walls in contact, and then casts a ray to the first other wall. Along a line, the distance
// to a convex shape never falls again once it has stopped falling, so the walls in contact cannot
// block that leg later. A leg costs a few searches of the index.
//
// Most tolerances are derived from `rounding_near`. Much of the code is there so that a token can
// pass a doorway of exactly its own width, and yet never ends up inside a wall.
#include <linepick/query/token.hpp>

#include <utility>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/query/walls/walls.hpp>

namespace linepick {
namespace {

// Each leg ends at a new wall, so sliding round the inside of a fine curve can take many.
constexpr int max_legs = 100'000;

// Returns a bound on the rounding error in the distance to a wall. A shallower penetration is not a
// collision, which is why a token that slides along a wall does not catch on its joints.
double rounding_near(const Walls& walls, SegmentId id, const Circle& token) {
  const Segment& wall = walls.segments()[id];
  const double size =
      length(wall.a) + length(wall.b) + length(token.centre) + wall.style.width + token.radius;
  return 8 * std::numeric_limits<double>::epsilon() * size;
}

bool overlaps_wall(const Circle& token, const Walls& walls, SegmentId id) {
  return distance_to_ink_of(walls.segments(), id, token.centre, 0, token.radius) < token.radius;
}

struct Separation {
  double gap;    // between the token and the ink; negative inside it
  Point normal;  // the direction in which the gap grows fastest; zero if there is none

  bool is_contact(double rounding) const { return gap <= 4 * rounding; }
};

Separation separation_from(const ConvexPiece& piece, const Circle& token) {
  const Point centre = token.centre;
  const double side = piece.encloses(centre) ? -1 : 1;
  double nearest = infinity;
  Point normal;
  for (std::size_t i = 0; i < piece.edge_count(); ++i) {
    const Segment edge = piece.edge(i);
    const double away = distance_to_segment(edge, centre);
    if (away > nearest) continue;

    // Beside an edge, its perpendicular is a more accurate normal than the vector from its nearest
    // point.
    const double t = project(edge, centre).t;
    Point offset = centre - (t <= 0 ? edge.a : edge.b);
    if (t > 0 && t < 1)
      offset = perpendicular(edge.b - edge.a) * cross(edge.b - edge.a, centre - edge.a);
    // Exactly on a polygon's edge, the order of the corners tells which side is the outside.
    if (away == 0 && piece.has_an_inside()) offset = perpendicular(edge.a - edge.b);
    offset = offset == Point{} ? offset : offset * (side / length(offset));

    // Midway between two opposite edges, both directions lead out, so there is no normal.
    normal = away == nearest && dot(offset, normal) < -0.5 ? Point{} : offset;
    nearest = away;
  }
  if (piece.is_sector && centre != piece.centre() && piece.arc_faces(centre)) {
    const double from_centre = distance(centre, piece.centre());
    const double away = from_centre - piece.arc_radius();
    if (away >= -nearest) return {away - token.radius, (centre - piece.centre()) / from_centre};
  }
  return {side * nearest - piece.radius - token.radius, normal};
}

// Returns how far a ray goes before it comes within `reach` of an edge, or infinity if it never
// does. `direction` is a unit vector.
double cast_ray(Point from, Point direction, const Segment& edge, double reach) {
  double first = infinity;
  for (const Point corner : {edge.a, edge.b}) {
    const double ahead = dot(corner - from, direction);
    const double aside = std::abs(cross(direction, corner - from));
    if (ahead > 0 && aside < reach)
      first = std::min(first, ahead - std::sqrt((reach - aside) * (reach + aside)));
  }
  if (edge.a == edge.b) return first;

  const Point along = (edge.b - edge.a) / length(edge);
  const double height = cross(along, from - edge.a);
  const double closing_speed = cross(direction, along) * (height < 0 ? -1 : 1);
  if (closing_speed <= 0 || std::abs(height) < reach) return first;
  const double travel = (std::abs(height) - reach) / closing_speed;
  const double landing = dot(from - edge.a + direction * travel, along);
  return landing >= 0 && landing <= length(edge) ? std::min(first, travel) : first;
}

double cast_ray(Point from, Point direction, const ConvexPiece& piece, double reach) {
  double first = infinity;
  for (std::size_t i = 0; i < piece.edge_count(); ++i) {
    first = std::min(first, cast_ray(from, direction, piece.edge(i), reach));
  }
  if (!piece.is_sector) return first;
  const double to_arc = cast_ray(from, direction, Segment{piece.centre(), piece.centre()},
                                 piece.arc_radius() + reach);
  const bool meets_it = to_arc >= 0 && to_arc < first && piece.arc_faces(from + direction * to_arc);
  return meets_it ? to_arc : first;
}

// A requirement that the token be pushed at least `height` along `normal`.
struct PushConstraint {
  Point normal;
  double height;
};

// Returns the shortest push that meets every constraint, to within an eighth of its height, or zero
// if there is none. In the plane, that push is determined by one constraint or by two.
Point smallest_push(std::span<const PushConstraint> constraints) {
  std::optional<Point> best;
  const auto offer = [&](Point offset) {
    const bool enough = std::ranges::all_of(constraints, [&](const PushConstraint& constraint) {
      return dot(offset, constraint.normal) >= constraint.height - std::abs(constraint.height) / 8;
    });
    if (enough && (!best || length(offset) < length(*best))) best = offset;
  };
  for (const PushConstraint& one : constraints) {
    offer(one.normal * one.height);
    for (const PushConstraint& other : constraints) {
      // This push meets both exactly. Each pair is tried in one order only, and never if parallel.
      const double sine = cross(one.normal, other.normal);
      if (sine < 1e-7) continue;
      offer(perpendicular(one.normal * other.height - other.normal * one.height) / sine);
    }
  }
  return best.value_or(Point{});
}

class TokenSweep {
 public:
  TokenSweep(const Walls& walls, const Circle& token)
      : walls_(walls), start_(token), token_(token) {}

  Move sweep(Point step) {
    bool blocked = false;
    for (int leg = 0; leg < max_legs && step != Point{}; ++leg) {
      find_contacts();
      const Point slide = constrain_step(step);
      if (slide != step && only_grazes_along(step)) {
        leg_starts_.push_back(std::exchange(token_.centre, token_.centre + step));
        break;
      }
      blocked = blocked || slide != step;
      const double span = length(slide);
      if (span == 0) {
        const auto hop = hop_through_exact_fit(step);
        if (!hop) break;
        leg_starts_.push_back(std::exchange(token_.centre, token_.centre + *hop));
        const double share_left = 1 - dot(*hop, *hop) / dot(*hop, step);
        step = share_left > 1e-9 ? step * share_left : Point{};
        continue;
      }

      const double free = free_distance(slide / span, span);
      leg_starts_.push_back(token_.centre);
      token_.centre = token_.centre + (free < span ? slide / span * free : slide);
      if (free >= span) break;
      blocked = true;
      step = step * (1 - free / span);
    }

    resolve_penetration();
    // A token that is pressed into a corner must not creep by rounding errors.
    if (blocked && distance(token_.centre, start_.centre) <= 64 * rounding_)
      return {.centre = start_.centre, .blocked = true};
    return {token_.centre, blocked};
  }

 private:
  struct Contact {
    Point normal;
    double normal_error;  // how far rounding may have turned the normal, in radians
  };

  // A token that is too small for the precision of the coordinates is enlarged just enough that it
  // cannot slip through a wall.
  Circle sized_for(double rounding) const {
    return {token_.centre, std::max(token_.radius, 8 * rounding)};
  }

  void find_contacts() {
    contacts_.clear();
    // The index pads its searches by far more than any rounding.
    walls_.for_each_near(token_.centre, token_.radius, [&](SegmentId id) {
      const double rounding = rounding_near(walls_, id, token_);
      const Circle token = sized_for(rounding);
      for (const ConvexPiece& piece : Ink(walls_.segments(), id)) {
        const Separation separation = separation_from(piece, token);
        if (!separation.is_contact(rounding)) continue;
        contacts_.push_back({separation.normal, rounding / token.radius});
        rounding_ = std::max(rounding_, rounding);
      }
    });
  }

  // Returns the step if it presses into no contact. Otherwise it returns the step's longest
  // projection along one contact that presses into no other, which is zero in a corner.
  Point constrain_step(Point step) const {
    if (std::ranges::all_of(contacts_, [&](const Contact& contact) {
          return dot(step, contact.normal) >= -1e-15 * length(step);
        })) {
      return step;
    }
    Point best;
    for (const Contact& contact : contacts_) {
      const Point tangent = perpendicular(contact.normal);
      const Point slide = tangent * dot(step, tangent);
      const bool presses = std::ranges::any_of(contacts_, [&](const Contact& other) {
        return dot(slide, other.normal) < -other.normal_error * length(slide);
      });
      if (!presses && dot(slide, slide) > dot(best, best)) best = slide;
    }
    return best;
  }

  // If two walls touch the token from opposite sides, they are a doorway of exactly its width. This
  // returns the direction through that doorway.
  std::optional<Point> exact_doorway() const {
    for (const Contact& one : contacts_) {
      for (const Contact& other : contacts_) {
        if (one.normal != Point{} && length(one.normal + other.normal) <
                                         16 * std::sqrt(one.normal_error + other.normal_error))
          return perpendicular(one.normal - other.normal) / length(one.normal - other.normal);
      }
    }
    return std::nullopt;
  }

  // Between round door posts, rounding stops the token just short of such a doorway's narrowest
  // point. This returns a small hop across it, if that penetrates nothing by more than rounding.
  std::optional<Point> hop_through_exact_fit(Point step) const {
    const auto through = exact_doorway();
    if (!through) return std::nullopt;
    // Over this distance, a circle leaves its tangent by less than the rounding error.
    const double longest = std::sqrt(rounding_ * token_.radius);
    const Point hop = *through * std::clamp(dot(step, *through), -longest, longest);
    if (token_.centre + hop == token_.centre || !only_grazes(token_.centre + hop))
      return std::nullopt;
    return hop;
  }

  // Whether the whole step is in fact clear, to within rounding. A step along a tangent may seem to
  // press into the wall, because rounding has turned the normal.
  bool only_grazes_along(Point step) const {
    const auto is_tangent = [&](const Contact& contact) {
      return dot(step, contact.normal) >= -4 * std::sqrt(contact.normal_error) * length(step);
    };
    const double min_distance = token_.radius - rounding_;
    return is_far_larger_than_rounding() && std::ranges::all_of(contacts_, is_tangent) &&
           walls_.is_line_clear(token_.centre, token_.centre + step, min_distance);
  }

  bool is_far_larger_than_rounding() const { return rounding_ < 1e-7 * token_.radius; }

  // Whether a token at this point would penetrate no wall by more than rounding.
  bool only_grazes(Point centre) const {
    return is_far_larger_than_rounding() &&
           walls_.intersecting({centre, token_.radius - 4 * rounding_}).empty();
  }

  // Returns the distance to the first wall that is not already in contact. A long step is searched
  // in growing pieces, so that the walls behind the first cost nothing.
  double free_distance(Point direction, double span) const {
    double free = span;
    const auto shorten = [&](SegmentId id) {
      const double rounding = rounding_near(walls_, id, token_);
      const Circle token = sized_for(rounding);
      for (const ConvexPiece& piece : Ink(walls_.segments(), id)) {
        const double reach = piece.radius + token.radius;
        // A piece counts only if the token would go deeper into it than rounding. The token then
        // stops where it first touches.
        const double penetrates_at = cast_ray(token.centre, direction, piece, reach - rounding);
        if (penetrates_at >= free || separation_from(piece, token).is_contact(rounding)) continue;
        free = std::clamp(cast_ray(token.centre, direction, piece, reach), 0.0,
                          std::max(penetrates_at, 0.0));
      }
      return true;
    };
    for (double searched = 0; searched < free;) {
      const double next = std::min(std::max(4 * searched, 8 * token_.radius), free);
      walls_.search_along(token_.centre + direction * searched, token_.centre + direction * next,
                          token_.radius, shorten);
      searched = next;
    }
    return free;
  }

  // A wall that the token overlapped at the start does not count.
  bool penetrates_a_wall() const {
    return std::ranges::any_of(walls_.intersecting(token_),
                               [&](SegmentId id) { return !overlaps_wall(start_, walls_, id); });
  }

  void push_out_of_walls() {
    std::vector<PushConstraint> constraints;
    walls_.for_each_near(token_.centre, token_.radius, [&](SegmentId id) {
      const double rounding = rounding_near(walls_, id, token_);
      for (const ConvexPiece& piece : Ink(walls_.segments(), id)) {
        const Separation separation = separation_from(piece, token_);
        if (!separation.is_contact(rounding) || overlaps_wall(start_, walls_, id)) continue;
        constraints.push_back({separation.normal, rounding / 2 - separation.gap});
      }
    });
    // A longer push might go through a wall.
    const Point offset = smallest_push(constraints);
    if (length(offset) < token_.radius) token_.centre = token_.centre + offset;
  }

  // Rounding may leave the token slightly inside a wall. It is pushed out or, where there is no
  // space for that, taken back a leg at a time.
  void resolve_penetration() {
    for (; penetrates_a_wall(); leg_starts_.pop_back()) {
      push_out_of_walls();
      if (!penetrates_a_wall()) return;
      find_contacts();
      if (exact_doorway() && only_grazes(token_.centre)) return;
      token_.centre = leg_starts_.back();
    }
  }

  const Walls& walls_;
  const Circle start_;
  Circle token_;
  std::vector<Contact> contacts_;
  std::vector<Point> leg_starts_;  // where each leg began, so that legs can be taken back
  double rounding_ = 0;            // the largest `rounding_near` of any wall touched so far
};

}  // namespace

std::vector<SegmentId> Walls::intersecting(const Circle& circle) const {
  std::vector<SegmentId> found;
  for_each_near(circle.centre, circle.radius, [&](SegmentId id) {
    if (overlaps_wall(circle, *this, id)) found.push_back(id);
  });
  return found;
}

Move Walls::move_token(const Circle& token, Point step) const {
  return TokenSweep(*this, token).sweep(step);
}

bool Walls::for_each_blocking(Point from, Point to, double min_distance,
                              const std::function<bool(SegmentId)>& visit) const {
  const ConvexPiece sweep = ConvexPiece::capsule(from, to, 0);
  const Point aside = from == to ? Point{} : perpendicular(to - from) / distance(from, to);
  // Most walls lie wholly to one side, which is quicker to test than their distance.
  const auto are_beside = [&](std::span<const Point> points, double reach) {
    const auto [right, left] = std::ranges::minmax(
        points | std::views::transform([&](Point point) { return dot(aside, point - from); }));
    return std::max(right, -left) >= min_distance + reach;
  };
  const auto is_clear = [&](const ConvexPiece& piece) {
    return (!piece.is_sector && are_beside(piece.all_corners(), piece.radius)) ||
           gap_between(sweep, piece).width >= min_distance;
  };
  return search_along(from, to, min_distance, [&](SegmentId id) {
    const Segment& wall = segments()[id];
    return are_beside(std::array{wall.a, wall.b}, utmost_reach_of(segments(), id)) ||
           std::ranges::all_of(Ink(segments(), id), is_clear) || visit(id);
  });
}

bool intersects(const Circle& circle, const Segment& segment) {
  return distance_to_ink(segment, circle.centre) < circle.radius;
}

std::vector<SegmentId> intersecting(const SpatialIndex& walls, const Circle& circle) {
  return Walls(walls).intersecting(circle);
}

Move move_token(const SpatialIndex& walls, const Circle& token, Point step) {
  return Walls(walls).move_token(token, step);
}

}  // namespace linepick
