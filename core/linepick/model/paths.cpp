#include <linepick/model/paths.hpp>

namespace linepick {

Stretch path_of(const Drawing& drawing, SegmentId id) {
  const std::uint32_t path = drawing[id].path;
  const std::size_t first = drawing.position_of(path == 0 ? id : path - 1);
  if (path == 0) return {first, first + 1};

  const auto rest = drawing.paint_order().subspan(first);
  const auto end = std::ranges::partition_point(
      rest, [&](SegmentId other) { return drawing[other].path == path; });
  return {first, first + static_cast<std::size_t>(end - rest.begin())};
}

std::vector<Stretch> paths_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<Stretch> paths;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i > 0 && same_path(drawing[ids[i]], drawing[ids[i - 1]])) continue;
    paths.push_back(path_of(drawing, ids[i]));
  }
  if (!std::ranges::is_sorted(paths)) std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

std::vector<SegmentId> whole_paths(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<SegmentId> whole;
  for (const Stretch path : paths_of(drawing, ids)) {
    const auto members = drawing.ids_in(path);
    whole.insert(whole.end(), members.begin(), members.end());
  }
  return whole;
}

SegmentId neighbour(const Drawing& drawing, SegmentId id, End end) {
  const Segment& segment = drawing[id];
  if (!segment.joined(end)) return no_segment;

  const auto order = drawing.paint_order();
  const std::size_t position = drawing.position_of(id);
  if (end == End::a) {
    return order[starts_path(segment, id) ? path_of(drawing, id).last - 1 : position - 1];
  }
  const bool last =
      position + 1 == order.size() || !same_path(segment, drawing[order[position + 1]]);
  return last ? segment.path - 1 : order[position + 1];
}

}  // namespace linepick
