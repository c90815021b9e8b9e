#include <linepick/edit/offset/offsetting.hpp>

#include <linepick/edit/offset/offsetter.hpp>

namespace linepick {

OffsetResult offset_paths(const Drawing& drawing, std::span<const SegmentId> ids, double distance,
                          Join corner) {
  Offsetter offsetter(drawing, corner, "Offset");
  for (const ConnectedPaths& figure : connected_paths_of(drawing, ids)) {
    const Line& first = figure.chain.front();
    for (Chain& chain : offsetter.parallels(figure, distance).value_or(std::vector<Chain>{})) {
      for (Line& piece : chain)
        piece.id = offsetter.edit.take_id_for_copy(piece.id != no_segment ? piece.id : first.id);
      offsetter.edit.put_on_top(first.segment.layer, std::move(chain));
    }
  }
  return std::move(offsetter).finish();
}

}  // namespace linepick
