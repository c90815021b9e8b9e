#include <linepick/edit/moving.hpp>

#include <algorithm>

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

  std::vector<SegmentEnd> joined;
  for (const SegmentId id : lines.ids()) {
    joined.clear();
    for (const End end : {End::a, End::b})
      find_joined_ends(document, {id, end}, keep_joints, joined);
    std::ranges::copy_if(joined, std::back_inserter(following),
                         [&](SegmentEnd end) { return !lines.contains(end.id); });
  }
  sort_unique(following);
  return following;
}

std::vector<SegmentEnd> ends_following_end(const Document& document, const IdSet& lines,
                                           SegmentEnd moving, bool keep_joints) {
  const Point place = document.drawing()[moving.id].at(moving.end);
  std::vector<SegmentEnd> following;
  for (const SegmentEnd end : ends_at(document.index(), place)) {
    if (!lines.contains(end.id)) continue;
    following.push_back(end);
    find_joined_ends(document, end, keep_joints, following);
  }
  sort_unique(following);
  return following;
}

std::vector<Piece> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                   const std::function<Point(Point)>& moved) {
  std::vector<Piece> pieces;
  for (const auto [id, end] : ends) {
    if (pieces.empty() || pieces.back().id != id) pieces.push_back({id, drawing[id]});
    pieces.back().segment.at(end) = moved(drawing[id].at(end));
  }
  return pieces;
}

Edit transform_lines(const Document& document, const IdSet& lines, const Transform& transform,
                     bool keep_joints, std::string name) {
  const Drawing& drawing = document.drawing();
  // Adding nothing turns -0 into 0.
  const auto moved = [&](Point end) { return transform(end) + Point{}; };
  const std::vector<Piece> stretched =
      with_ends_moved(drawing, ends_following_lines(document, lines, keep_joints), moved);

  Edit edit{std::move(name)};
  edit.reserve(lines.size() + stretched.size());
  for (const SegmentId id : lines.ids()) {
    Segment line = drawing[id];
    line.a = moved(line.a);
    line.b = moved(line.b);
    edit.set(id, line);
  }
  for (const Piece& piece : stretched) edit.set(piece.id, piece.segment);
  return edit;
}

Edit move_end(const Document& document, const IdSet& lines, SegmentEnd end, Point place,
              bool keep_joints) {
  Edit edit{"Move End"};
  for (const Piece& piece :
       with_ends_moved(document.drawing(), ends_following_end(document, lines, end, keep_joints),
                       [&](Point) { return place; }))
    edit.set(piece.id, piece.segment);
  return edit;
}

}  // namespace linepick
