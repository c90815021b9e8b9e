#include <linepick/edit/arranging/moving.hpp>

#include <algorithm>
#include <map>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

void sort_unique(std::vector<SegmentEnd>& ends) {
  std::ranges::sort(ends);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
}

}  // namespace

std::vector<SegmentEnd> ends_following_lines(const Document& document, const IdSet& lines,
                                             bool keep_joints) {
  std::vector<SegmentEnd> following;
  if (lines.size() == document.index().size()) return following;

  // Keeping joints, the same ends and more are found as resting on the lines.
  if (keep_joints) {
    following = ends_resting_on(document, lines);
  } else {
    for (const SegmentId id : lines.ids()) {
      for (const End end : {End::a, End::b})
        find_joined_ends(document, {id, end}, false, following);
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
    // Keeping joints, the first brings all the rest.
    const bool is_needed = !keep_joints || following.empty();
    following.push_back(end);
    if (is_needed) find_joined_ends(document, end, keep_joints, following);
  }
  sort_unique(following);
  return following;
}

Line Motion::operator()(Line piece, Unit unit) const {
  const Point a = (*this)(piece.segment.a);
  const Point b = (*this)(piece.segment.b);
  if (!piece.curve) return with_ends(std::move(piece), a, b, unit);
  Curve curve = transformed(*piece.curve, transform);
  if (auto* arc = std::get_if<Arc>(&curve.shape))
    arc->frame.origin = (*this)(piece.curve->arc()->centre());
  return with_shape(std::move(piece), with_ends(std::move(curve), a, b), unit);
}

std::vector<Line> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                  const Motion& motion) {
  std::vector<SegmentEnd> of_lines(ends.begin(), ends.end());
  if (drawing.curves() != nullptr) {
    for (SegmentEnd& end : of_lines) end.id = first_segment_of_line(drawing, end.id);
    sort_unique(of_lines);
  }
  const Unit unit = drawing.properties().unit;
  std::vector<Line> pieces;
  for (std::size_t i = 0; i < of_lines.size(); ++i) {
    const auto [id, end] = of_lines[i];
    const Line piece = extract_line(drawing, id);
    const bool both_move = i + 1 < of_lines.size() && of_lines[i + 1].id == id;
    Segment moved = piece.segment;
    moved.at(end) = motion(moved.at(end));
    pieces.push_back(both_move ? motion(piece, unit) : with_ends(piece, moved.a, moved.b, unit));
    if (both_move) ++i;
  }
  return pieces;
}

std::vector<Line> with_resting_lines(const Document& document, const IdSet& moved,
                                     std::vector<Line> stretched, bool keep_joints) {
  if (!keep_joints) return stretched;
  const Drawing& drawing = document.drawing();
  std::map<SegmentId, Line> pieces;
  for (const Line& line : stretched) pieces.emplace(line.id, line);
  std::vector<SegmentId> straight;
  std::vector<Segment> now;
  for (const auto& [id, line] : pieces) {
    if (curve_at(drawing, id) != nullptr) continue;
    straight.push_back(id);
    now.push_back(line.segment);
  }
  const auto stretched_form = [&](SegmentId id) -> const Segment& {
    return now[static_cast<std::size_t>(std::ranges::lower_bound(straight, id) - straight.begin())];
  };
  const auto is_left_behind = [&](Point place, SegmentId id) {
    const Segment& old = drawing[id];
    if (place == old.a || place == old.b || !lies_on(old, place)) return false;
    // One that a wall has been drawn back from stays where it is.
    const Segment& line = stretched_form(id);
    return project(line, place).distance > rounding_of(line);
  };
  for (const auto& [end, bearer] : find_supported_ends(document, straight, moved, is_left_behind)) {
    const Point place = drawing[end.id].at(end.end);
    Line& resting =
        pieces.try_emplace(first_segment_of_line(drawing, end.id), extract_line(drawing, end.id))
            .first->second;
    Segment ends = resting.segment;
    if (ends.at(end.end) != place) continue;
    const Segment& line = stretched_form(bearer);
    ends.at(end.end) = trued(lerp(line.a, line.b, project(drawing[bearer], place).t), line);
    resting = with_ends(resting, ends.a, ends.b, drawing.properties().unit);
  }
  stretched.clear();
  for (auto& [id, piece] : pieces) stretched.push_back(std::move(piece));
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
  for (const Line& piece : others) edit.set(piece);
  return std::move(edit).finish();
}

std::vector<Line> with_followers(const Document& document, std::vector<Line> curves,
                                 bool keep_joints) {
  const Drawing& drawing = document.drawing();
  std::map<SegmentId, Line> pieces;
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
    pieces.emplace(curve.id, std::move(curve));
  }
  for (const auto& [end, place] : places) pieces.try_emplace(end.id, extract_line(drawing, end.id));

  std::vector<Line> reshaped;
  for (const auto& [id, piece] : pieces) {
    const auto place_of = [&, &id = id, &piece = piece](End end) {
      const auto found = places.find({id, end});
      return found != places.end() ? found->second : piece.segment.at(end);
    };
    reshaped.push_back(
        with_ends(piece, place_of(End::a), place_of(End::b), drawing.properties().unit));
  }
  return reshaped;
}

Edit transform_lines(const Document& document, const IdSet& lines, const Motion& motion,
                     bool keep_joints, std::string name) {
  const Drawing& drawing = document.drawing();
  const std::vector<Line> stretched = with_resting_lines(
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
  return move_lines(drawing, {}, {}, with_resting_lines(document, {}, moved, keep_joints),
                    "Move End");
}

}  // namespace linepick
