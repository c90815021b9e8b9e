#include <linepick/editor/tools/handles.hpp>

#include <set>

namespace linepick {

std::vector<SegmentEnd> handles(const Workspace& space) {
  constexpr std::size_t most_lines_with_handles = 200;
  constexpr double shortest_line_with_handles = 16;  // points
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

}  // namespace linepick
