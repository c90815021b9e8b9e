#include <linepick/edit/arranging/moving.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

void sort_unique(std::vector<SegmentEnd>& ends) {
  std::ranges::sort(ends);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
}

// A page's background does not count, since it cannot be selected.
bool is_all_that_shows(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::size_t count = 0;
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    if (drawing.layer(layer).visible)
      count += drawing.layer_range(static_cast<LayerId>(layer)).size();
  }
  constexpr std::size_t most_background_edges = 64;
  if (ids.empty() || ids.size() + most_background_edges < count) return false;
  const auto shows = [&](SegmentId id) {
    return drawing.layer_of(id).visible && !object_of(drawing, id).is_background;
  };
  return std::cmp_greater_equal(ids.size(), std::ranges::count_if(drawing.paint_order(), shows));
}

}  // namespace

std::vector<SegmentEnd> ends_following_lines(const Document& document, const IdSet& lines,
                                             bool keep_joints) {
  std::vector<SegmentEnd> following;
  // If every indexed segment moves, none is left to follow.
  if (lines.size() == document.index().size() && !has_boundaries(document.drawing()))
    return following;

  // The ends that lie on the lines include all those that are joined to them.
  if (keep_joints) {
    following = ends_resting_on(document, lines);
  } else {
    for (const SegmentId id : lines.ids()) {
      for (const End end : both_ends) find_joined_ends(document, {id, end}, keep_joints, following);
    }
    std::erase_if(following, [&](SegmentEnd end) { return lines.contains(end.id); });
  }
  sort_unique(following);
  return following;
}

std::vector<SegmentEnd> ends_following_end(const Document& document, const IdSet& lines,
                                           SegmentEnd moving, bool keep_joints) {
  const Point place = document.drawing()[moving.id].at(moving.end);
  std::vector<SegmentEnd> following;
  for (const SegmentEnd end : ends_at(document.index(), place)) {
    if (!lines.contains(end.id) || !is_end_of_line(document.drawing(), end.id, end.end)) continue;
    // With `keep_joints`, one search finds every end at the point, so it need not be repeated.
    const bool needs_search = !keep_joints || following.empty();
    following.push_back(end);
    if (needs_search) find_joined_ends(document, end, keep_joints, following);
  }
  sort_unique(following);
  return following;
}

Line Motion::operator()(Line line, Unit unit) const {
  const Point a = (*this)(line.segment.a);
  const Point b = (*this)(line.segment.b);
  if (!line.curve) return with_ends(std::move(line), a, b, unit);
  Curve curve = transformed(*line.curve, transform);
  if (auto* arc = std::get_if<Arc>(&curve.shape))
    arc->frame.origin = (*this)(line.curve->arc()->centre());
  return with_shape(std::move(line), with_ends(std::move(curve), a, b), unit);
}

std::vector<Line> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                  const Motion& motion) {
  std::vector<SegmentEnd> line_ends(ends.begin(), ends.end());
  if (drawing.curves() != nullptr) {
    for (SegmentEnd& end : line_ends) end.id = first_segment_of_line(drawing, end.id);
    sort_unique(line_ends);
  }
  const Unit unit = drawing.properties().unit;
  std::vector<Line> changed;
  for (std::size_t i = 0; i < line_ends.size(); ++i) {
    const auto [id, end] = line_ends[i];
    const Line line = extract_line(drawing, id);
    // The ends are sorted, so the two ends of one line are adjacent.
    const bool both_move = i + 1 < line_ends.size() && line_ends[i + 1].id == id;
    Segment moved = line.segment;
    moved.at(end) = motion(moved.at(end));
    changed.push_back(both_move ? motion(line, unit) : with_ends(line, moved.a, moved.b, unit));
    if (both_move) ++i;
  }
  return changed;
}

std::vector<Line> with_t_junctions_kept(const Document& document, const IdSet& moved,
                                        std::vector<Line> stretched, bool keep_joints) {
  if (!keep_joints) return stretched;
  const Drawing& drawing = document.drawing();
  std::map<SegmentId, Line> changed;
  for (const Line& line : stretched) changed.emplace(line.id, line);
  std::vector<SegmentId> straight;
  std::vector<Segment> stretched_segments;
  for (const auto& [id, line] : changed) {
    if (curve_at(drawing, id) != nullptr) continue;
    straight.push_back(id);
    stretched_segments.push_back(line.segment);
  }
  const auto stretched_form = [&](SegmentId id) -> const Segment& {
    return stretched_segments[static_cast<std::size_t>(std::ranges::lower_bound(straight, id) -
                                                       straight.begin())];
  };
  const auto is_left_behind = [&](Point place, SegmentId id) {
    const Segment& old = drawing[id];
    if (place == old.a || place == old.b || !lies_on(old, place)) return false;
    // If the line has only been shortened along itself, the end that was on it stays where it is.
    const Segment& line = stretched_form(id);
    return project(line, place).distance > rounding_error_of(line);
  };
  for (const auto& [end, support] :
       find_supported_ends(document, straight, moved, is_left_behind)) {
    const Point place = drawing[end.id].at(end.end);
    Line& attached =
        changed.try_emplace(first_segment_of_line(drawing, end.id), extract_line(drawing, end.id))
            .first->second;
    Segment ends = attached.segment;
    // An end that has been moved already stays where it was put.
    if (ends.at(end.end) != place) continue;
    const Segment& line = stretched_form(support);
    ends.at(end.end) =
        snap_to_axis_aligned(lerp(line.a, line.b, project(drawing[support], place).t), line);
    attached = with_ends(attached, ends.a, ends.b, drawing.properties().unit);
  }
  stretched.clear();
  for (auto& [id, line] : changed) stretched.push_back(std::move(line));
  return stretched;
}

Edit move_lines(const Drawing& drawing, std::span<const SegmentId> lines, const Motion& motion,
                std::span<const Line> others, std::string name) {
  ReshapeEdit edit(drawing, std::move(name), lines.size() + others.size());
  for (const SegmentId id : lines) {
    if (chord_of(drawing, id) == nullptr) {
      Segment line = drawing[id];
      line.a = motion(line.a);
      line.b = motion(line.b);
      edit.set(id, line);
    } else if (starts_line(drawing, id)) {
      edit.set(motion(extract_line(drawing, id), drawing.properties().unit));
    }
  }
  for (const Line& line : others) edit.set(line);
  Edit moved = std::move(edit).finish();
  transform_paints(moved, drawing, lines, motion.transform);
  if (drawing.setup().has_unpainted_items && is_all_that_shows(drawing, lines)) {
    Transform& overall = change_setup(moved, drawing).overall_motion;
    overall = motion.transform * overall;
  }
  return moved;
}

std::vector<Line> with_joined_lines(const Document& document, std::vector<Line> curves,
                                    bool keep_joints) {
  const Drawing& drawing = document.drawing();
  std::map<SegmentId, Line> changed;
  // This holds each end's new position. The first position that is given to an end wins.
  std::map<SegmentEnd, Point> places;
  for (Line& curve : curves) {
    const auto chords = segments_of_line(drawing, curve.id);
    for (const SegmentEnd end : {SegmentEnd{chords.front(), End::a}, {chords.back(), End::b}}) {
      const Point place = curve.segment.at(end.end);
      if (!places.try_emplace({curve.id, end.end}, place).second) continue;
      std::vector<SegmentEnd> joined;
      find_joined_ends(document, end, keep_joints, joined);
      for (const SegmentEnd other : joined)
        places.try_emplace({first_segment_of_line(drawing, other.id), other.end}, place);
    }
    changed.emplace(curve.id, std::move(curve));
  }
  for (const auto& [end, place] : places)
    changed.try_emplace(end.id, extract_line(drawing, end.id));

  std::vector<Line> reshaped;
  for (const auto& [id, line] : changed) {
    const auto place_of = [&](End end) {
      const auto found = places.find({id, end});
      return found != places.end() ? found->second : line.segment.at(end);
    };
    reshaped.push_back(
        with_ends(line, place_of(End::a), place_of(End::b), drawing.properties().unit));
  }
  return reshaped;
}

Edit transform_lines(const Document& document, const IdSet& lines, const Motion& motion,
                     bool keep_joints, std::string name) {
  const Drawing& drawing = document.drawing();
  const std::vector<Line> stretched = with_t_junctions_kept(
      document, lines,
      with_ends_moved(drawing, ends_following_lines(document, lines, keep_joints), motion),
      keep_joints);
  return move_lines(drawing, lines.ids(), motion, stretched, std::move(name));
}

Edit move_end(const Document& document, const IdSet& lines, SegmentEnd end, Point place,
              bool keep_joints) {
  const Drawing& drawing = document.drawing();
  const std::vector<Line> moved =
      with_ends_moved(drawing, ends_following_end(document, lines, end, keep_joints),
                      Motion::of_point(drawing[end.id].at(end.end), place));
  return move_lines(drawing, {}, {}, with_t_junctions_kept(document, {}, moved, keep_joints),
                    "Move End");
}

}  // namespace linepick
