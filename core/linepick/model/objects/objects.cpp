#include <linepick/model/objects/objects.hpp>

#include <numeric>

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// Calls `visit` with each edge of the run's fill.
template <class Visit>
void for_each_closed_edge(const Drawing& drawing, std::span<const SegmentId> run, Visit visit) {
  for_each_path(drawing, run, [&](std::span<const SegmentId> path) {
    for (const SegmentId id : path) visit(span_of(drawing, id));
    const Segment closing{drawing[path.back()].b, drawing[path.front()].a};
    if (closing.a != closing.b) visit(CurveSpan{closing});
  });
}

// A place where a marker may go. Each direction is zero if no line comes in or goes out there.
struct Vertex {
  Point place;
  Point incoming{};
  Point outgoing{};
  double width = 0;
};

// As in SVG, a closed path has a vertex at its start and another at its end.
std::vector<Vertex> vertices_of(const Drawing& drawing, std::span<const SegmentId> run) {
  std::vector<Vertex> vertices;
  for_each_path(drawing, run, [&](std::span<const SegmentId> path) {
    const std::size_t first = vertices.size();
    vertices.push_back({.place = drawing[path.front()].a});
    for (const SegmentId id : path) {
      const CurveSpan span = span_of(drawing, id);
      if (span.ends_at(End::a)) {
        vertices.back().outgoing = span.heading(0);
        vertices.back().width = span.chord.style.width;
      }
      if (span.ends_at(End::b))
        vertices.push_back({span.chord.b, span.heading(1), {}, span.chord.style.width});
    }
    if (!drawing[path.front()].joined_a) return;
    vertices[first].incoming = vertices.back().incoming;
    vertices.back().outgoing = vertices[first].outgoing;
  });
  return vertices;
}

// Returns the angle halfway between the two directions, as seen in the markers' own space.
double degrees_at(const Vertex& vertex, const Transform& from_drawing) {
  const Point incoming = from_drawing(vertex.incoming);
  const Point outgoing = from_drawing(vertex.outgoing);
  if (incoming == Point{} || outgoing == Point{}) return degrees_of(incoming + outgoing);
  return degrees_of(incoming) +
         degrees_of({dot(incoming, outgoing), cross(incoming, outgoing)}) / 2;
}

}  // namespace

std::span<const SegmentId> run_of(const Drawing& drawing, SegmentId id) {
  const std::span<const SegmentId> order = drawing.paint_order();
  IndexRange run{drawing.position_of(id), drawing.position_of(id) + 1};
  while (run.first > 0 && are_in_one_run(drawing, id, order[run.first - 1])) --run.first;
  while (run.last < order.size() && are_in_one_run(drawing, id, order[run.last])) ++run.last;
  return drawing.ids_in(run);
}

bool is_in_a_page_fill(const Drawing& drawing, SegmentId id) {
  constexpr std::size_t most_edges = 6;
  if (is_stroked(drawing, id) || fill_inside(drawing, id) == nullptr ||
      object_of(drawing, id).content)
    return false;
  const IndexRange path = path_of(drawing, id);
  return path.size() <= most_edges &&
         covers_the_page(bounds_of_centre_lines(drawing, drawing.ids_in(path)),
                         drawing.properties().page);
}

ObjectId group_around(const Drawing& drawing, SegmentId id) {
  const Object& object = object_of(drawing, id);
  return object.is_a_shape() ? object.parent : membership_of(drawing, id).object;
}

std::vector<ObjectId> groups_around(const Drawing& drawing, SegmentId id) {
  std::vector<ObjectId> groups;
  for (ObjectId group = group_around(drawing, id); group != no_object;
       group = object_with_id(drawing, group).parent) {
    if (object_with_id(drawing, group).kind == Object::Kind::group) groups.push_back(group);
  }
  return groups;
}

bool is_within(const Drawing& drawing, SegmentId id, ObjectId object) {
  ObjectId outer = membership_of(drawing, id).object;
  while (outer != no_object && outer != object) outer = object_with_id(drawing, outer).parent;
  return outer == object;
}

double total_opacity(const Drawing& drawing, ObjectId object) {
  double opacity = 1;
  for (; object != no_object; object = object_with_id(drawing, object).parent)
    opacity *= object_with_id(drawing, object).opacity;
  return opacity;
}

std::vector<CurveSpan> closed_edges_of(const Drawing& drawing, std::span<const SegmentId> run) {
  std::vector<CurveSpan> edges;
  edges.reserve(run.size() + 1);
  for_each_closed_edge(drawing, run, [&](const CurveSpan& edge) { edges.push_back(edge); });
  return edges;
}

bool fill_contains(const Drawing& drawing, std::span<const SegmentId> run, Point point) {
  int winding = 0;
  for_each_closed_edge(drawing, run,
                       [&](const CurveSpan& edge) { winding += winding_of_span(edge, point); });
  return object_of(drawing, run.front()).fill_shows_at(point, winding);
}

std::vector<PlacedMarker> place_markers(const Drawing& drawing, std::span<const SegmentId> run) {
  const Markers* const markers = object_of(drawing, run.front()).markers.get();
  const auto from_drawing = markers != nullptr ? markers->axes.inverse() : std::nullopt;
  if (!from_drawing || is_boundary(drawing, run.front())) return {};

  std::vector<PlacedMarker> placed;
  const std::vector<Vertex> vertices = vertices_of(drawing, run);
  for (const Vertex& vertex : vertices) {
    const bool is_first = &vertex == &vertices.front();
    const auto& later = &vertex == &vertices.back() ? markers->end : markers->middle;
    const Marker* const marker = (is_first ? markers->start : later).get();
    if (marker == nullptr) continue;
    const double reversal = is_first && marker->reverses_at_start ? 180 : 0;
    const double degrees = marker->fixed_degrees ? *marker->fixed_degrees
                                                 : degrees_at(vertex, *from_drawing) + reversal;
    const double scale = marker->fixed_scale.value_or(vertex.width / markers->axes.mean_scale());
    placed.push_back({marker, Transform::translation(vertex.place) * markers->axes *
                                  Transform::rotation(degrees) * Transform::scaling(scale, scale)});
  }
  return placed;
}

Box bounds_of_fill_and_markers(const Drawing& drawing, std::span<const SegmentId> run) {
  const Object& shape = object_of(drawing, run.front());
  Box box;
  if (fill_inside(drawing, run.front()) != nullptr) {
    // A curve's chords all have one sag, so it is added once, and not to each of them.
    double sag = 0;
    for (const SegmentId id : run) {
      box.include(Box::around(drawing[id].a, drawing[id].b));
      if (const TessellatedCurve* const curve = curve_at(drawing, id))
        sag = std::max(sag, curve->sag());
    }
    box = shape.clip ? box.grown(sag).overlap(shape.clip->bounds()) : box.grown(sag);
  }

  for (const auto& [marker, to_drawing] : place_markers(drawing, run))
    box.include(to_drawing.bounds_of(marker->bounds));
  return box;
}

Box clipped_bounds_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  Box box;
  for_each_run(drawing, ids, [&](std::span<const SegmentId> run) {
    const Box own = bounds_of_centre_lines(drawing, run);
    const Clip* const clip = object_of(drawing, run.front()).clip.get();
    box.include(clip != nullptr && is_boundary(drawing, run.front()) ? own.overlap(clip->bounds())
                                                                     : own);
  });
  return box;
}

Box painted_bounds(const Drawing& drawing) {
  Box box = visible_bounds(drawing);
  if (!has_shapes(drawing)) return box;
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    const Object& shape = object_of(drawing, run.front());
    // Any other fill lies within the ink of its own lines.
    const bool may_add = shape.markers || (shape.has_boundary && !shape.is_background);
    if (may_add && drawing.layer_of(run.front()).visible)
      box.include(bounds_of_fill_and_markers(drawing, run));
  });
  return box;
}

std::vector<SegmentId> lines_among(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector lines(ids.begin(), ids.end());
  if (has_boundaries(drawing))
    std::erase_if(lines, [&](SegmentId id) { return is_boundary(drawing, id); });
  return lines;
}

std::size_t count_fills(const Drawing& drawing) {
  std::size_t count = 0;
  if (!has_shapes(drawing)) return count;
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    if (fill_inside(drawing, run.front()) != nullptr && !object_of(drawing, run.front()).content)
      ++count;
  });
  return count;
}

std::size_t count_groups(const Drawing& drawing) {
  std::size_t count = 0;
  if (drawing.objects() == nullptr) return count;
  const ObjectTable& table = *drawing.objects();
  std::vector<bool> is_seen(table.id_limit());
  for (const SegmentId segment : drawing.paint_order()) {
    for (ObjectId id = table.membership_of(segment).object; id != no_object && !is_seen[id];
         id = table[id].parent) {
      is_seen[id] = true;
      if (table[id].kind == Object::Kind::group) ++count;
    }
  }
  return count;
}

Drawing lines_only(Drawing drawing) {
  if (has_boundaries(drawing)) {
    Edit edit;
    for (const SegmentId id : drawing.objects()->boundary_ids()) edit.set(id, absent_segment);
    drawing.exchange(edit);
  }
  drawing.attach(std::shared_ptr<const ObjectTable>());
  return drawing;
}

// This is a counting sort. Each object gets room for its own segments, followed by the room of each
// of its children, so that a whole subtree is one range.
ObjectMembers::ObjectMembers(const Drawing& drawing) : ranges_(object_id_limit(drawing)) {
  if (drawing.objects() == nullptr) return;
  const ObjectTable& table = *drawing.objects();
  std::vector<std::size_t> own(ranges_.size());
  for (const SegmentId id : drawing.paint_order()) ++own[table.membership_of(id).object];
  own[no_object] = 0;

  std::vector<std::size_t> total(ranges_.size());
  for (ObjectId id = 1; id < ranges_.size(); ++id) {
    for (ObjectId outer = id; own[id] > 0 && outer != no_object; outer = table[outer].parent)
      total[outer] += own[id];
  }

  // `used` is where each object's next child goes. A parent is given its room before its children.
  std::vector<std::size_t> used(ranges_.size());
  const auto give_room = [&](const auto& recurse, ObjectId id) -> void {
    if (id == no_object || total[id] == 0 || ranges_[id].size() > 0) return;
    const ObjectId parent = table[id].parent;
    recurse(recurse, parent);
    ranges_[id] = {used[parent], used[parent] + total[id]};
    used[parent] += total[id];
    used[id] = ranges_[id].first + own[id];
  };
  for (ObjectId id = 1; id < ranges_.size(); ++id) give_room(give_room, id);

  ids_.resize(used[no_object]);
  std::ranges::transform(ranges_, used.begin(), &IndexRange::first);
  for (const SegmentId id : drawing.paint_order()) {
    if (const ObjectId object = table.membership_of(id).object; object != no_object)
      ids_[used[object]++] = id;
  }
}

}  // namespace linepick
