#include <linepick/model/editing/measured_lines.hpp>

#include <map>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/model/content/dimensions.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

struct MeasuredPoint {
  ObjectId shape;
  std::size_t index;  // among its dimension's points
  Point place;
  Box box;  // all that counts as at that place
  // These are about the best line so far.
  double rank = -1;
  Point wanted = place;
};

// What an edit does to one line, as far as a measured point is concerned.
struct LineChange {
  Segment before;
  Segment after;  // these two join the ends of a whole curve
  bool is_curved = false;
  const Arc* arc_before = nullptr;  // these two are set only if it is an arc both times
  const Arc* arc_after = nullptr;
};

// Returns where a point of the line goes, or nothing if the point is not one of the line's.
std::optional<Point> follow(const LineChange& line, const MeasuredPoint& point) {
  const auto moved = [&](Point from, Point to) { return from == to ? point.place : to; };
  for (const End end : both_ends) {
    if (point.box.contains(line.before.at(end)))
      return moved(line.before.at(end), line.after.at(end));
  }
  const double tolerance = point.box.size().x / 2;
  if (const Arc* const arc = line.arc_before) {
    const Point own = arc->in_frame(point.place);
    const bool is_on_it =
        std::min(length(own), std::abs(length(own) - 1)) * arc->radii().x <= tolerance;
    if (is_on_it) return moved(arc->frame(own), line.arc_after->frame(own));
  }
  const auto foot = project(line.before, point.place);
  if (line.is_curved || foot.distance > tolerance) return std::nullopt;
  // A line that has only been lengthened, or moved along itself, leaves the point where it is.
  if (project(line.after, point.place).distance <= tolerance) return point.place;
  return lerp(line.after.a, line.after.b, foot.t);
}

class DimensionFollower {
 public:
  // `is_skipped` is by object.
  DimensionFollower(const Drawing& drawing, const std::vector<bool>& is_skipped)
      : drawing_(drawing) {
    for (ObjectId id = 1; id < object_id_limit(drawing); ++id) {
      const Content* const content = object_with_id(drawing, id).content.get();
      if (content == nullptr || content->dimension() == nullptr || is_skipped[id]) continue;
      const double size = length(content->to_drawing.bounds_of(content->bounds()).size());
      for (std::size_t index = 0; const Point own : content->dimension()->points) {
        const Point place = content->to_drawing(own);
        points_.push_back(
            {id, index++, place, Box{place, place}.grown(1e-5 * size + 1e-14 * length(place))});
      }
    }
    tree_ = BoxTree(points_, &MeasuredPoint::box);
  }

  bool is_touched_by(const Edit& edit) const {
    return std::ranges::any_of(edit.segments, [&](const SegmentChange& change) {
      const auto& [id, now] = change;
      return drawing_.contains(id) && (now.a != drawing_[id].a || now.b != drawing_[id].b) &&
             !tree_.search(box_of(id), [](std::size_t /*point*/) { return false; });
    });
  }

  // Returns the new places of the points of each dimension that has any.
  std::map<ObjectId, std::vector<Point>> follow_into(const Drawing& after) && {
    cuts_lines_ = after.id_limit() > drawing_.id_limit();
    // The budget keeps a pile of dimensions on a pile of lines from taking quadratic time.
    std::size_t budget = 1'000'000 + 64 * drawing_.size();
    for (const SegmentId id : drawing_.paint_order()) {
      if (is_boundary(drawing_, id) || !after.contains(id) || !starts_line(drawing_, id)) continue;
      std::optional<LineChange> line;
      tree_.search(box_of(id), [&](std::size_t index) {
        if (!line) line = change_of(id, after);
        offer(*line, points_[index]);
        if (budget > 0) --budget;
        return budget > 0;
      });
    }
    std::map<ObjectId, std::vector<Point>> moved;
    for (const MeasuredPoint& point : points_) {
      if (point.wanted != point.place) moved[point.shape];
    }
    for (const MeasuredPoint& point : points_) {
      if (const auto found = moved.find(point.shape); found != moved.end())
        found->second.push_back(point.wanted);
    }
    return moved;
  }

 private:
  Box box_of(SegmentId id) const {
    const TessellatedCurve* const curve = curve_at(drawing_, id);
    if (curve == nullptr) return Box::around(drawing_[id].a, drawing_[id].b);
    const Arc* const arc = curve->arc();
    return arc != nullptr ? arc->frame.bounds_of({{-1, -1}, {1, 1}}) : curve->defining_box();
  }

  LineChange change_of(SegmentId id, const Drawing& after) const {
    const auto ends_in = [id](const Drawing& state) {
      const TessellatedCurve* const curve = curve_at(state, id);
      return curve != nullptr ? Segment{curve->from, curve->to} : state[id];
    };
    const TessellatedCurve* const was = curve_at(drawing_, id);
    const TessellatedCurve* const now = curve_at(after, id);
    LineChange change{ends_in(drawing_), ends_in(after), was != nullptr};
    // A doorway or a fillet shortens a wall, but leaves the room as long as it was.
    const auto was_on_it = [&](Point end) {
      return project(change.before, end).distance <= 1e-9 * length(change.before);
    };
    if (cuts_lines_ && was == nullptr && was_on_it(change.after.a) && was_on_it(change.after.b))
      change.after = change.before;
    if (was != nullptr && now != nullptr && was->arc() != nullptr && now->arc() != nullptr) {
      change.arc_before = was->arc();
      change.arc_after = now->arc();
    }
    return change;
  }

  void offer(const LineChange& line, MeasuredPoint& point) const {
    const std::optional<Point> wanted = follow(line, point);
    if (!wanted) return;
    const Content& content = *object_with_id(drawing_, point.shape).content;
    const Dimension& dimension = *content.dimension();
    double rank = 1;
    if (dimension.kind != Dimension::Kind::other && !line.is_curved) {
      const Point axis = content.to_drawing.of_vector(dimension.axis());
      const Point along = line.before.b - line.before.a;
      const Point other = content.to_drawing(dimension.points[1 - point.index]);
      const double to_other =
          std::min(distance(other, line.before.a), distance(other, line.before.b));
      rank = to_other <= point.box.size().x && dimension.kind == Dimension::Kind::aligned
                 ? 2
                 : std::abs(cross(axis, along)) / std::max(length(axis) * length(along), 1e-300);
    }
    if (*wanted != point.place) rank += 1e-6;
    if (rank <= point.rank) return;
    point.rank = rank;
    point.wanted = *wanted;
  }

  const Drawing& drawing_;
  std::vector<MeasuredPoint> points_;
  BoxTree tree_;
  bool cuts_lines_ = false;  // the edit adds lines, as one that cuts any in two does
};

// Returns the dimension with its points at these places. A radius or an angle is still right if all
// of its points have moved alike.
Content followed(const Content& content, std::span<const Point> places, bool is_locked, bool y_up) {
  const Dimension& dimension = *content.dimension();
  if (is_locked) return marked_stale(content);
  if (dimension.kind == Dimension::Kind::linear) return with_measured_points(content, places);
  if (dimension.kind == Dimension::Kind::aligned)
    return after_transform(with_measured_points(content, places), 1, y_up);

  Content moved = content;
  const Point shift = places[0] - content.to_drawing(dimension.points[0]);
  moved.to_drawing = Transform::translation(shift) * content.to_drawing;
  const auto has_moved_alike = [&](Point own, Point place) {
    return distance(moved.to_drawing(own), place) <= 1e-6 * length(shift);
  };
  // One point alone is an ordinate, whose value is its place.
  return places.size() > 1 && std::ranges::equal(dimension.points, places, has_moved_alike)
             ? moved
             : marked_stale(content);
}

// Whether the edit changes the unit, and leaves the numbers as they are.
bool corrects_the_unit(const Drawing& drawing, const Edit& edit) {
  return edit.properties && edit.properties->unit != drawing.properties().unit &&
         (!edit.setup || edit.setup->scale == drawing.setup().scale);
}

// Returns the dimensions that the edit turns or scales, with the text that they then need.
std::map<ObjectId, Content> restate_transformed(const Drawing& drawing, const Edit& edit) {
  std::map<ObjectId, Content> updated;
  for (const auto& [id, shape] : edit.objects) {
    const Content* const old = object_with_id(drawing, id).content.get();
    if (old == nullptr || old->dimension() == nullptr || !shape.content ||
        !shape.content->annotation)
      continue;
    const Transform& was = old->to_drawing;
    const Transform& now = shape.content->to_drawing;
    if (was.x_axis == now.x_axis && was.y_axis == now.y_axis) continue;
    const Point axis =
        old->dimension()->kind != Dimension::Kind::other ? old->dimension()->axis() : Point{1, 0};
    const double scale =
        edit.keeps_real_sizes ? 1 : length(now.of_vector(axis)) / length(was.of_vector(axis));
    Content content = after_transform(*shape.content, scale, drawing.properties().y_up);
    if (content.annotation != shape.content->annotation) updated[id] = std::move(content);
  }
  return updated;
}

void rename_units(const Drawing& drawing, Unit unit, std::map<ObjectId, Content>& updated) {
  for (ObjectId id = 1; id < object_id_limit(drawing); ++id) {
    const Content* const old = object_with_id(drawing, id).content.get();
    if (old == nullptr || old->dimension() == nullptr) continue;
    if (auto renamed = with_unit_corrected(*old, drawing.properties().unit, unit))
      updated[id] = std::move(*renamed);
  }
}

}  // namespace

void update_dimensions(const Drawing& drawing, Edit& edit) {
  if (drawing.objects() == nullptr || !drawing.objects()->has_dimensions()) return;
  const bool y_up = drawing.properties().y_up;
  std::map<ObjectId, Content> updated = restate_transformed(drawing, edit);
  std::vector<bool> is_in_the_edit(object_id_limit(drawing));
  for (const auto& [id, segment] : edit.segments) {
    if (drawing.contains(id)) is_in_the_edit[membership_of(drawing, id).object] = true;
  }
  if (corrects_the_unit(drawing, edit)) rename_units(drawing, edit.properties->unit, updated);

  DimensionFollower follower(drawing, is_in_the_edit);
  if (updated.empty() && !follower.is_touched_by(edit)) return;
  Drawing after = drawing;
  Edit applied = edit;
  after.exchange(applied);
  const ObjectMembers members(after);
  for (const auto& [id, places] : std::move(follower).follow_into(after)) {
    if (members.of(id).empty()) continue;
    updated[id] = followed(*object_with_id(drawing, id).content, places,
                           after.layer_of(members.of(id).front()).locked, y_up);
  }

  Edit corrections;
  for (auto& [id, content] : updated) {
    if (!members.of(id).empty() && content.is_within_limits())
      set_content(corrections, after, members.of(id).front(), std::move(content));
  }
  if (corrections.empty()) return;
  after.exchange(corrections);
  extend_edit(edit, drawing, after);
}

}  // namespace linepick
