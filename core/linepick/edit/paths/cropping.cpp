#include <linepick/edit/paths/cropping.hpp>

#include <utility>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

class Cropper {
 public:
  Cropper(const Drawing& drawing, std::span<const SegmentId> ids, const Region& region, Keep keep)
      : drawing_(drawing), chosen_(ids), region_(region), keep_(keep), count_(drawing.size()) {}

  Edit crop() && {
    for (const IndexRange path : paths_of(drawing_, chosen_.ids())) crop(path);
    return std::move(edit_).finish();
  }

 private:
  void crop(IndexRange path) {
    const auto ids = drawing_.ids_in(path);
    Box bounds;
    bool is_all_chosen = true;
    for (const SegmentId id : ids) {
      bounds.include(span_of(drawing_, id).loose_bounds());
      is_all_chosen = is_all_chosen && chosen_.contains(id);
    }
    // Most paths are far from the boundary, and one point decides which side they are on.
    if (!region_.may_meet_boundary(bounds)) {
      if (region_.contains(drawing_[ids.front()].a) == (keep_ == Keep::inside)) return;
      if (is_all_chosen) return edit_.remove(path);
    }

    const Chain whole = chain_of(drawing_, ids);
    Chain kept;
    for (const Line& line : whole)
      chosen_.contains(line.id) ? add_parts(line, kept) : kept.push_back(line);
    if (kept == whole) return;
    if (whole.size() == 1) merge_across_seam(kept, drawing_.properties().unit);
    edit_.replace(path, std::move(kept));
  }

  void add_parts(const Line& line, Chain& kept) {
    list_spans(line, spans_);
    const auto parts = clip_line(spans_, std::array{&region_}, keep_);
    if (parts.size() > 1) check_segment_count(static_cast<double>(count_ += parts.size() - 1));
    append_parts(line, parts, drawing_.properties().unit, kept);
  }

  const Drawing& drawing_;
  IdSet chosen_;
  const Region& region_;
  Keep keep_;
  std::size_t count_;  // roughly how many segments the drawing will have, to check the limit
  PathEdit edit_{drawing_, "Crop"};
  std::vector<CurveSpan> spans_;
};

}  // namespace

Edit crop_lines(const Drawing& drawing, std::span<const SegmentId> ids, const Region& region,
                Keep keep) {
  return Cropper(drawing, ids, region, keep).crop();
}

Region enclosed_region(const Drawing& drawing, std::span<const SegmentId> ids) {
  const std::vector<ConnectedPaths> connected = connected_paths_of(drawing, ids);
  std::vector<const Chain*> outlines;
  for (const ConnectedPaths& shape : connected) {
    if (!shape.is_closed()) throw Error("the path to crop to must be closed");
    outlines.push_back(&shape.chain);
  }

  // Each hole goes into one shape with the outline around it. The even-odd rule then works
  // whichever direction either is drawn in.
  std::vector<FilledShape> shapes;
  for (const std::vector<std::size_t>& group :
       group_with_holes(find_nesting(list_outlines(outlines), rounding_tolerance(drawing)))) {
    std::vector<CurveSpan>& edges = shapes.emplace_back(FilledShape{{}, FillRule::even_odd}).edges;
    for (const std::size_t i : group) {
      for (const IndexRange path : connected[i].paths) {
        for (const SegmentId id : drawing.ids_in(path)) edges.push_back(span_of(drawing, id));
      }
      // Connected paths may miss each other by rounding, but a region's boundary must have no gaps.
      for (Point reached = outlines[i]->back().segment.b; const Line& line : *outlines[i]) {
        if (reached != line.segment.a) edges.push_back({{reached, line.segment.a}});
        reached = line.segment.b;
      }
    }
  }
  return Region(shapes);
}

}  // namespace linepick
