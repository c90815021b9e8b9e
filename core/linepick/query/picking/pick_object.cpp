#include <linepick/query/picking/pick_object.hpp>

#include <map>

#include <linepick/geometry/ink/curve_ink.hpp>
#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// How much of what lies under some paint is hidden by it.
enum class Coverage { none, translucent, opaque };

Coverage coverage_of(const Fill& fill) {
  if (fill.color.alpha == 0) return Coverage::none;
  return fill.is_opaque() ? Coverage::opaque : Coverage::translucent;
}

double distance_to_stroke(const Drawing& drawing, SegmentId id, Point point, double minimum_width) {
  const CurveSpan span = span_of(drawing, id);
  return span.is_curved()
             ? distance_to_true_ink(span, end_shapes_of(drawing.view(), id), point, minimum_width)
             : distance_to_ink_of(drawing.view(), id, point, minimum_width);
}

Coverage coverage_of_markers(const Drawing& drawing, SegmentIds run, Point point);

// A marker's content has only a few segments, and no index.
Coverage coverage_of_content(const Drawing& content, Point point) {
  Coverage most = Coverage::none;
  for_each_run(content, content.paint_order(), [&](SegmentIds run) {
    most = std::max(most, coverage_of_markers(content, run, point));
    const Fill* const fill = fill_inside(content, run.front());
    if (fill != nullptr && fill_contains(content, run, point))
      most = std::max(most, coverage_of(*fill));
    for (const SegmentId id : run) {
      if (!is_stroked(content, id) || distance_to_stroke(content, id, point, 0) > 0) continue;
      const bool is_opaque = content[id].style.color.alpha == 255;
      most = std::max(most, is_opaque ? Coverage::opaque : Coverage::translucent);
    }
  });
  return most;
}

Coverage coverage_of_markers(const Drawing& drawing, SegmentIds run, Point point) {
  Coverage most = Coverage::none;
  const Object& shape = object_of(drawing, run.front());
  if (!shape.markers || (shape.clip && !shape.clip->contains(point))) return most;
  for (const auto& [marker, to_drawing] : place_markers(drawing, run)) {
    const auto to_content = to_drawing.inverse();
    if (to_content && marker->bounds.contains((*to_content)(point)))
      most = std::max(most, coverage_of_content(*marker->content, (*to_content)(point)));
  }
  return most;
}

// A translucent group is painted by itself and then blended in. So a fill that is translucent only
// on account of such groups still hides the other members of those.
bool hides_within_group(const Drawing& drawing, SegmentId of_fill, SegmentId line) {
  ObjectId common = membership_of(drawing, of_fill).object;
  while (common != no_object && !is_within(drawing, line, common))
    common = object_with_id(drawing, common).parent;
  const double opacity = total_opacity(drawing, common);
  Object shape = object_of(drawing, of_fill);
  if (opacity == 1 || shape.fill->color.alpha + 1 < 255 * opacity) return false;
  shape.fill->color.alpha = 255;
  return shape.is_opaque();
}

// Lists the fills and markers around one point. A pick asks about several places near it, and one
// search of the index usually serves for them all.
class NearbyShapes {
 public:
  NearbyShapes(const Document& document, Point point, const PickOptions& options)
      : document_(document), point_(point), ignores_content_(options.ignores_content) {}

  // Returns, topmost first, at least those whose boxes come within this distance of the point.
  std::span<const ShapeIndex::BoxedRun> within(double distance) {
    if (distance > searched_) {
      // Doubling keeps the number of searches small, however many lines are judged.
      searched_ = std::max(distance, 2 * searched_);
      runs_ = document_.shape_index().topmost_first(document_.drawing(),
                                                    Box{point_, point_}.grown(searched_));
      if (ignores_content_)
        std::erase_if(runs_, [&](const auto& run) {
          return content_of(document_.drawing(), run.ids[0]) != nullptr;
        });
    }
    return runs_;
  }

 private:
  const Document& document_;
  Point point_;
  bool ignores_content_;
  double searched_ = -1;
  std::vector<ShapeIndex::BoxedRun> runs_;
};

// Tells which of the lines near one point can be seen there.
class LineVisibility {
 public:
  LineVisibility(const Drawing& drawing, NearbyShapes& shapes, Point point,
                 const PickOptions& options)
      : drawing_(drawing), shapes_(shapes), point_(point), options_(options) {}

  // The line is judged at the nearest point of its ink. A wide line may be hidden there and still
  // show along its middle, so that is tried too if it is within the tolerance.
  bool shows(SegmentId id) {
    const Foot foot = span_of(drawing_, id).nearest(point_);
    const Runs runs = shapes_.within(foot.distance);
    if (!may_be_hidden(id, runs, Box::around(point_, foot.point))) return true;
    const double to_ink = distance_to_stroke(drawing_, id, point_, options_.minimum_width);
    const Point nearest =
        to_ink < foot.distance ? lerp(point_, foot.point, to_ink / foot.distance) : foot.point;
    return shows_at(id, runs, nearest) ||
           (nearest != foot.point && foot.distance <= options_.tolerance &&
            shows_at(id, runs, foot.point));
  }

 private:
  using Runs = std::span<const ShapeIndex::BoxedRun>;

  // This quick test reads nothing about the other shapes but their boxes and their order.
  bool may_be_hidden(SegmentId id, Runs runs, const Box& area) const {
    const Object& own = object_of(drawing_, id);
    if (own.clips_strokes || own.strokes_under_fill) return true;
    const auto top =
        std::ranges::find_if(runs, [&](const auto& run) { return !run.box.overlap(area).empty(); });
    return top != runs.end() && drawing_.position_of(top->ids[0]) > drawing_.position_of(id);
  }

  bool shows_at(SegmentId id, Runs runs, Point place) {
    const Object& own = object_of(drawing_, id);
    if (own.clips_strokes && own.clip && !own.clip->contains(place)) return false;
    return std::ranges::none_of(runs, [&](const auto& run) {
      return run.box.contains(place) && hides(run.ids, id, place);
    });
  }

  bool hides(SegmentIds run, SegmentId line, Point place) {
    const SegmentId first = run.front();
    const bool is_own =
        membership_of(drawing_, first).object == membership_of(drawing_, line).object;
    const bool is_above =
        is_own ? object_of(drawing_, first).strokes_under_fill && is_stroked(drawing_, line)
               : drawing_.position_of(first) > drawing_.position_of(line);
    if (!is_above) return false;
    const Fill* const fill = fill_inside(drawing_, first);
    if (fill != nullptr &&
        (object_of(drawing_, first).is_opaque() || hides_within_group(drawing_, first, line)) &&
        is_in_fill(run, place))
      return true;
    return !is_own && coverage_of_markers(drawing_, run, place) == Coverage::opaque;
  }

  // Thousands of lines may lie under a fill that has thousands of edges. Only the edges that are
  // level with a place count towards its winding number, so those are listed once.
  bool is_in_fill(SegmentIds run, Point place) {
    constexpr std::size_t few_edges = 64;
    const double reach = options_.tolerance + options_.minimum_width;
    if (run.size() <= few_edges || std::abs(place.y - point_.y) > reach)
      return fill_contains(drawing_, run, place);
    const auto [level, is_new] = level_edges_.try_emplace(run.front());
    if (is_new) {
      level->second = closed_edges_of(drawing_, run);
      std::erase_if(level->second, [&](const CurveSpan& edge) {
        const Box box = edge.loose_bounds().grown(reach);
        return point_.y < box.min.y || point_.y > box.max.y;
      });
    }
    int winding = 0;
    for (const CurveSpan& edge : level->second) winding += winding_of_span(edge, place);
    return object_of(drawing_, run.front()).fill_shows_at(place, winding);
  }

  const Drawing& drawing_;
  NearbyShapes& shapes_;
  Point point_;
  const PickOptions& options_;
  std::map<SegmentId, std::vector<CurveSpan>> level_edges_;  // by the first segment of the run
};

// `tolerance` is for the thin lines of a dimension or a leader, and for a picture's frame.
Coverage coverage_of_run(const Drawing& drawing, SegmentIds run, Point point, double tolerance,
                         Shown shown) {
  const Object& shape = object_of(drawing, run.front());
  if (shown == Shown::centre_lines && (!shape.content || shape.content->picture)) {
    const auto is_near = [&](SegmentId id) {
      return distance_to_segment(drawing[id], point) <= tolerance;
    };
    return shape.content && std::ranges::any_of(run, is_near) ? Coverage::translucent
                                                              : Coverage::none;
  }
  if (shape.content) {
    if (!shape.content->is_at(point, tolerance) || (shape.clip && !shape.clip->contains(point)))
      return Coverage::none;
    return shape.is_opaque() ? Coverage::opaque : Coverage::translucent;
  }
  const Fill* const fill = fill_inside(drawing, run.front());
  const bool is_inside = fill != nullptr && fill_contains(drawing, run, point);
  return std::max(is_inside ? coverage_of(*fill) : Coverage::none,
                  coverage_of_markers(drawing, run, point));
}

bool may_take_fill(const Drawing& drawing, SegmentId first, const PickOptions& options) {
  return !object_of(drawing, first).is_background && (!options.accept || options.accept(first));
}

// Returns the first segment of the topmost run that is either taken or hides all under it.
SegmentId topmost_paint_at(const Drawing& drawing, NearbyShapes& shapes, Point point,
                           const PickOptions& options, Shown shown) {
  const double reach = has_content(drawing) ? options.tolerance : 0;
  for (const auto& [run, box] : shapes.within(reach)) {
    if (!box.grown(reach).contains(point)) continue;
    const Coverage coverage = coverage_of_run(drawing, run, point, reach, shown);
    if (coverage == Coverage::opaque ||
        (coverage == Coverage::translucent && may_take_fill(drawing, run.front(), options)))
      return run.front();
  }
  return no_segment;
}

std::optional<Hit> nearest_line_that_shows(const Document& document, NearbyShapes& shapes,
                                           Point point, const PickOptions& options, Shown shown) {
  if (shown == Shown::centre_lines || !has_shapes(document.drawing()))
    return pick_line(document, point, options, shown);
  LineVisibility visibility(document.drawing(), shapes, point, options);
  PickOptions visible = options;
  visible.accept = [&](SegmentId id) {
    return (!options.accept || options.accept(id)) && visibility.shows(id);
  };
  return pick_line(document, point, visible, shown);
}

}  // namespace

std::optional<Hit> pick_visible_line(const Document& document, Point point,
                                     const PickOptions& options, Shown shown) {
  NearbyShapes shapes(document, point, options);
  return nearest_line_that_shows(document, shapes, point, options, shown);
}

std::optional<ObjectHit> pick_object(const Document& document, Point point,
                                     const PickOptions& options, Shown shown) {
  NearbyShapes shapes(document, point, options);
  if (const auto line = nearest_line_that_shows(document, shapes, point, options, shown))
    return ObjectHit{line->id};
  if (!has_shapes(document.drawing())) return std::nullopt;
  const SegmentId top = topmost_paint_at(document.drawing(), shapes, point, options, shown);
  if (top == no_segment || !may_take_fill(document.drawing(), top, options)) return std::nullopt;
  return ObjectHit{top, /*is_fill=*/true};
}

std::vector<ObjectHit> pick_all_objects(const Document& document, Point point,
                                        const PickOptions& options, Shown shown) {
  const Drawing& drawing = document.drawing();
  std::vector<ObjectHit> hits;
  for (const Hit& hit : pick_all_lines(document, point, options, shown)) hits.push_back({hit.id});
  if (!has_shapes(drawing)) return hits;

  NearbyShapes shapes(document, point, options);
  for (const auto& [run, box] : shapes.within(options.tolerance)) {
    if (may_take_fill(drawing, run.front(), options) &&
        coverage_of_run(drawing, run, point, options.tolerance, shown) != Coverage::none)
      hits.push_back({run.front(), /*is_fill=*/true});
  }

  const auto taken = pick_object(document, point, options, shown);
  std::ranges::stable_partition(hits, [&](const ObjectHit& hit) { return hit == taken; });
  return hits;
}

}  // namespace linepick
