#include <linepick/io/svg/writing/element_plan.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <linepick/model/lines.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/model/strokes/path_ruler.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick::svg {
namespace {

// An outline can show any widths, so the tapered lines of one path need only have one colour.
bool can_share_shape(const Drawing& drawing, SegmentId one, SegmentId other) {
  // A drawing with no stroke table has no tapers or dashes.
  if (drawing.strokes() == nullptr) return drawing[one].style == drawing[other].style;
  const StrokeDetail& detail = detail_of(drawing, one);
  const StrokeDetail& other_detail = detail_of(drawing, other);
  if (!detail.is_tapered() || !other_detail.is_tapered())
    return drawing[one].style == drawing[other].style && detail == other_detail;
  return one == other || (same_path(drawing[one], drawing[other]) &&
                          drawing[one].style.color == drawing[other].style.color);
}

// Returns the longest prefix of `ids` that can be in the same shape as the segment `first`.
SegmentIds lines_styled_like(const Drawing& drawing, SegmentId first, SegmentIds ids) {
  const auto fits = [&](SegmentId id) { return can_share_shape(drawing, first, id); };
  return {ids.begin(), std::ranges::find_if_not(ids, fits)};
}

// Returns 255 if the segments differ in alpha.
std::uint8_t shared_alpha(const Drawing& drawing, SegmentIds path) {
  const std::uint8_t alpha = drawing[path.front()].style.color.alpha;
  const auto has_it = [&](SegmentId id) { return drawing[id].style.color.alpha == alpha; };
  return std::ranges::all_of(path, has_it) ? alpha : 255;
}

// Returns the cap that would draw that end of the run, or else the joint that is there.
EndMarker find_end(const Drawing& drawing, SegmentIds run, End end) {
  const auto has_length = [&](SegmentId id) { return stroked(drawing, id).has_length(); };
  // A segment of no length has no direction, so the nearest one that has a length is used.
  SegmentId id = end == End::a ? run.front() : run.back();
  for (std::size_t i = 0; i < run.size() && !has_length(id); ++i) {
    const SegmentId inner = run[end == End::a ? i : run.size() - 1 - i];
    if (has_length(inner)) id = inner;
  }
  const auto end_shapes = end_shapes_of(drawing.view(), id);
  if (!end_shapes) return {drawing[end == End::a ? run.front() : run.back()].cap(end)};
  const EndShape& shape = end_shapes->ends[end];
  if (shape.end_edge.half_width == 0) return {};
  if (shape.kind == EndKind::disc) return {Cap::round};
  // A cap's marker is a whole disc or square, so the line must be long enough to cover half of it.
  const bool is_covered =
      shape.kind == EndKind::butt || length(drawing[id]) >= shape.end_edge.half_width;
  const bool is_a_cap = shape.kind == EndKind::butt || shape.kind == EndKind::half_disc ||
                        shape.kind == EndKind::square;
  if (is_a_cap && is_covered) return {drawing[id].style.cap};
  return {Cap::butt, shape, id};
}

// Chooses the cap, the markers and the dash offset that make a run look as it does in its path.
void plan_ends(const Drawing& drawing, PathRuler& ruler, ShapePlan& shape) {
  const SegmentIds run = shape.lines.ids;
  Cap& cap = shape.style.style.cap;
  SharedDashes& dashes = shape.style.detail.dashes;
  EndMarker start = find_end(drawing, run, End::a);
  EndMarker finish = find_end(drawing, run, End::b);
  if (dashes) {
    // An end that falls in a gap of the pattern is not drawn.
    const PathRange from = ruler.path_range_of(run.front());
    const PathRange to = ruler.path_range_of(run.back());
    if (!dashes->is_on(from.distances.from, End::b) || !dashes->is_on(from.continues_at.a, End::a))
      start = {};
    if (!dashes->is_on(to.distances.to, End::a) || !dashes->is_on(to.continues_at.b, End::b))
      finish = {};
    dashes = dashes->advanced(from.distances.from);
    // Every dash needs the path's cap, so the run keeps it, and it covers the run's ends too.
    if (cap != Cap::butt) return;
  }
  // An element has one cap for both ends. Ends that differ get butt caps, and markers over them.
  const bool has_one_cap = start.cap == finish.cap && !dashes;
  cap = has_one_cap ? start.cap : Cap::butt;
  if (has_one_cap) start.cap = finish.cap = Cap::butt;
  shape.markers = {start, finish};
}

}  // namespace

ShapePiece first_piece_of(const Drawing& drawing, SegmentIds ids) {
  if (drawing.objects() == nullptr) return {ids, 0, ObjectTable::unused, nullptr};
  const ObjectId object = membership_of(drawing, ids.front()).object;
  const auto end_of = [&](SegmentIds::iterator from, Membership membership) {
    return std::find_if(from, ids.end(),
                        [&](SegmentId id) { return membership_of(drawing, id) != membership; });
  };
  const auto lines = end_of(ids.begin(), {object, /*bounds_the_fill=*/true});
  return {{ids.begin(), end_of(lines, {object})},
          static_cast<std::size_t>(lines - ids.begin()),
          object_with_id(drawing, object),
          fill_inside(drawing, ids.front())};
}

const Clip* clip_of_strokes(const Object& shape, std::span<const Subpath> paths) {
  const bool is_uncut = !shape.has_boundary && std::ranges::all_of(paths, &Subpath::closed);
  return shape.clips_strokes && is_uncut ? shape.clip.get() : nullptr;
}

bool needs_edge_attribute(const Drawing& drawing, std::span<const Subpath> outlines) {
  const auto is_read_as_it_is = [](const Subpath& one) {
    return one.closed || one.ids.size() == 1;
  };
  return is_in_a_page_fill(drawing, outlines.front().ids.front()) ||
         !std::ranges::all_of(outlines, is_read_as_it_is);
}

bool would_be_read_as_background(const Drawing& drawing, SegmentId id) {
  return drawing.contains(id) && is_in_a_page_fill(drawing, id) &&
         path_of(drawing, id).last < drawing.size();
}

const ElementPlan& ElementPlanner::plan(std::span<const Subpath> paths) {
  plan_.group.reset();
  plan_.shapes.clear();
  plan_.path_count = count_paths_of_one_style(paths);
  if (plan_.path_count > 0) {
    plan_.shapes.push_back(plan_shape(paths.front()));
  } else {
    plan_mixed_path(paths.front());
  }
  return plan_;
}

ShapePlan ElementPlanner::plan_shape(const Subpath& lines) const {
  return {lines, full_style_of(drawing_, lines.ids.front())};
}

bool ElementPlanner::have_one_style(std::span<const Subpath> paths) const {
  return count_paths_of_one_style(paths) == paths.size() && !plan_shape(paths.front()).is_tapered();
}

// A clip on the element would cut its lines as well when it is read.
bool ElementPlanner::is_one_element(const ShapePiece& piece,
                                    std::span<const Subpath> outlines) const {
  return piece.boundary_size == 0 &&
         (!piece.object.clip || clip_of_strokes(piece.object, outlines) != nullptr) &&
         have_one_style(outlines);
}

GroupPlan ElementPlanner::plan_fill_group(const ShapePiece& piece) {
  GroupPlan group{{{Attribute::linepick_group, group_role::filled}}};
  if (piece.boundary_size > 0 && !piece.lines().empty())
    group.attributes.emplace_back(Attribute::linepick_boundary, "yes");
  return group;
}

// Returns 0 if the first path has mixed styles.
std::size_t ElementPlanner::count_paths_of_one_style(std::span<const Subpath> paths) const {
  const SegmentId first = paths.front().ids.front();
  const auto fits = [&](const Subpath& path) {
    return lines_styled_like(drawing_, first, path.ids).size() == path.ids.size();
  };
  return static_cast<std::size_t>(std::ranges::find_if_not(paths, fits) - paths.begin());
}

void ElementPlanner::plan_mixed_path(const Subpath& path) {
  plan_.path_count = 1;
  plan_.group = {{{Attribute::linepick_path, path.closed ? "closed" : "open"},
                  {Attribute::linepick_cap, name_of(drawing_[path.ids.front()].style.cap)}},
                 shared_alpha(drawing_, path.ids)};
  PathRuler ruler(drawing_);
  for (SegmentIds rest = path.ids; !rest.empty();) {
    const SegmentIds run = lines_styled_like(drawing_, rest.front(), rest);
    rest = rest.subspan(run.size());
    ShapePlan& shape = plan_.shapes.emplace_back(plan_shape({.ids = run, .closed = false}));
    if (shape.is_tapered()) continue;
    plan_ends(drawing_, ruler, shape);
    const Color color = shape.style.style.color;
    shape.markers.a.color = shape.markers.b.color = plan_.group->color_inside(color);
  }
}

// The width is about 0.1 mm, unless that would vanish from a huge drawing or blot a tiny one.
double hairline_width(const Properties& properties, const Box& bounds) {
  const double usual = convert(0.1, Unit::mm, properties.unit);
  const Point size = properties.page ? properties.page->size : bounds.size();
  const double extent = std::max(size.x, size.y);
  const double width = extent > 1e-100 ? std::clamp(usual, extent / 4000, extent / 500) : usual;
  return *parse_number(fmt::format("{:.2g}", width));
}

std::string dash_array_text(const Dashes& dashes, double scale) {
  std::string text;
  for (const double length : dashes.lengths()) {
    const double stated = scale == 1 ? length : without_float_noise(length / scale);
    // Cairo, and so Inkscape, leaves out a dot of no length unless it comes first. A later dot gets
    // a length so small that it is still read back as 0.
    const double speck = dashes.shortest_gap() / scale * Dashes::longest_dot / 10;
    text += text.empty()
                ? fmt::format("{}", stated)
                : (length == 0 ? fmt::format(" {:.0e}", speck) : fmt::format(" {}", stated));
  }
  return text;
}

}  // namespace linepick::svg
