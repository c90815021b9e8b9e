#include <linepick/model/paths.hpp>

#include <linepick/model/paint_order.hpp>

namespace linepick {

IndexRange path_of(const Drawing& drawing, SegmentId id) {
  const std::uint32_t path = drawing[id].path;
  const std::size_t first = drawing.position_of(first_of_path(drawing[id], id));
  return {first, path == 0 ? first + 1 : drawing.order().end_of_path(drawing.view(), first)};
}

std::vector<IndexRange> paths_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<IndexRange> paths;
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
  for (const IndexRange path : paths_of(drawing, ids)) {
    const auto members = drawing.ids_in(path);
    whole.insert(whole.end(), members.begin(), members.end());
  }
  return whole;
}

SegmentId neighbour(const Drawing& drawing, SegmentId id, End end) {
  return drawing.order().neighbour(drawing.view(), id, end);
}

}  // namespace linepick
