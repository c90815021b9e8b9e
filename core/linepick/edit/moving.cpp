#include <linepick/edit/moving.hpp>

#include <set>

namespace linepick {
namespace {

constexpr std::size_t most_lines_with_handles = 200;
constexpr double shortest_line_with_handles = 16;  // points

void sort_unique(std::vector<SegmentEnd>& ends) {
  std::ranges::sort(ends);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
}

}  // namespace

std::vector<SegmentEnd> ends_following_selection(const Workspace& space) {
  std::vector<SegmentEnd> following;
  if (space.selection.size() == space.document().index().size()) return following;

  std::vector<SegmentEnd> joined;
  for (const SegmentId id : space.selection.ids()) {
    joined.clear();
    for (const End end : {End::a, End::b}) {
      find_joined_ends(space.document(), {id, end}, space.settings.keep_joints, joined);
    }
    std::ranges::copy_if(joined, std::back_inserter(following),
                         [&](SegmentEnd end) { return !space.selection.contains(end.id); });
  }
  sort_unique(following);
  return following;
}

std::vector<SegmentEnd> ends_following_handle(const Workspace& space, SegmentEnd handle) {
  const Point place = space.drawing()[handle.id].at(handle.end);
  std::vector<SegmentEnd> moving;
  for (const SegmentEnd end : ends_at(space.document().index(), place)) {
    if (!space.selection.contains(end.id)) continue;
    moving.push_back(end);
    find_joined_ends(space.document(), end, space.settings.keep_joints, moving);
  }
  sort_unique(moving);
  return moving;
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

std::vector<SegmentEnd> handles(const Workspace& space) {
  std::vector<SegmentEnd> ends;
  if (space.selection.size() > most_lines_with_handles) return ends;
  const Drawing& drawing = space.drawing();
  const auto is_long = [&](SegmentId id) {
    return length(drawing[id]) * space.camera.zoom >= shortest_line_with_handles;
  };
  std::set<std::uint32_t> roomy_paths;
  for (const SegmentId id : space.selection.ids()) {
    if (drawing[id].path != 0 && is_long(id)) roomy_paths.insert(drawing[id].path);
  }
  for (const SegmentId id : space.selection.ids()) {
    if (is_long(id) || roomy_paths.contains(drawing[id].path))
      ends.insert(ends.end(), {{id, End::a}, {id, End::b}});
  }
  return ends;
}

void nudge_selection(Workspace& space, Point by, UndoStep step) {
  space.preview = {UniformChange{by},
                   with_ends_moved(space.drawing(), ends_following_selection(space),
                                   [&](Point end) { return end + by; })};
  space.submit_preview("Nudge", step);
}

void transform_selection(Workspace& space, const Transform& transform, std::string name) {
  std::vector<SegmentEnd> ends = ends_following_selection(space);
  for (const SegmentId id : space.selection.ids())
    ends.insert(ends.end(), {{id, End::a}, {id, End::b}});
  space.preview = {.reshaped = with_ends_moved(
                       space.drawing(), ends, [&](Point end) { return transform(end) + Point{}; })};
  space.submit_preview(std::move(name));
}

void rotate_selection(Workspace& space, double degrees) {
  const Transform turn = Transform::rotation(space.camera.y_up ? degrees : -degrees);
  transform_selection(space, turn.about(space.summary().ends.centre()), "Rotate");
}

void scale_selection(Workspace& space, Point factors, std::string name) {
  transform_selection(space,
                      Transform::scaling(factors.x, factors.y).about(space.summary().ends.centre()),
                      std::move(name));
}

void resize_selection(Workspace& space, Point size) {
  const Box box = space.summary().ends;
  const auto factor = [](double wanted, double now) {
    return wanted > 0 && now > 0 ? wanted / now : 1;
  };
  Point factors{factor(size.x, box.size().x), factor(size.y, box.size().y)};
  if (factors == Point{1, 1}) return;
  if (space.settings.keep_proportions)
    factors.x = factors.y = factors.x != 1 ? factors.x : factors.y;
  transform_selection(space, Transform::scaling(factors.x, factors.y).about(box.min), "Scale");
}

void move_end(Workspace& space, SegmentEnd end, Point place) {
  space.preview = {.reshaped = with_ends_moved(space.drawing(), ends_following_handle(space, end),
                                               [&](Point) { return place; })};
  space.submit_preview("Move End");
}

}  // namespace linepick
