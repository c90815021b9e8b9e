#include <linepick/plot/operations/hiding.hpp>

#include <utility>

#include <linepick/edit/paths/cropping.hpp>
#include <linepick/edit/paths/cutting.hpp>
#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/paths.hpp>

namespace linepick::plot {
namespace {

// The index holds only segments. So this returns one along the box's longer axis, wide enough for
// its stroke to cover the box.
Segment segment_covering(const Box& box) {
  const Point size = box.size();
  const Point half = size.x > size.y ? Point{size.x / 2, 0} : Point{0, size.y / 2};
  return {box.centre() - half, box.centre() + half, {.width = std::min(size.x, size.y)}};
}

// Returns the element of the file that the path was read from, if that has a fill or markers, and
// otherwise `no_part`.
PartIndex filled_element_of(const Drawing& drawing, IndexRange path, const Source* source) {
  const Provenance provenance = provenance_of(drawing, drawing.ids_in(path).front());
  const PartIndex part =
      source != nullptr && !provenance.is_a_copy() ? source->part_of(provenance.ancestor) : no_part;
  const bool is_filled =
      part != no_part && source->map.parts[part].kind() == SourcePart::Kind::decorated;
  return is_filled ? part : no_part;
}

// The closed paths that lie above the path in hand.
class Covers {
 public:
  Covers(const Drawing& drawing, std::span<const IndexRange> paths, const Source* source)
      : drawing_(drawing) {
    PartIndex last_element = no_part;
    for (const IndexRange path : paths) {
      const auto [from, to] = ends_of(drawing, path);
      const bool encloses_an_area = from == to && path.size() >= 3;
      if (!encloses_an_area) continue;
      const PartIndex element = filled_element_of(drawing, path, source);
      // Consecutive paths of one filled element extend the same cover.
      const bool extends_last_cover =
          element != no_part && element == last_element && covers_.back().lines.last == path.first;
      if (!extends_last_cover) covers_.push_back({path});
      last_element = element;
      covers_.back().lines.last = path.last;
    }
    for (Cover& cover : covers_) {
      for (const SegmentId id : drawing.ids_in(cover.lines))
        cover.box.include(span_of(drawing, id).loose_bounds());
      cover.box = cover.box.grown(1e-6 * length(cover.box.size()));
      box_segments_.push_back(segment_covering(cover.box));
    }
    index_ = SpatialIndex(box_segments_);
  }

  std::size_t size() const { return covers_.size(); }

  // Drops the covers that are not above this path. It must be called for paths in paint order.
  void advance_to(IndexRange path) {
    for (; passed_ < covers_.size() && covers_[passed_].lines.first <= path.first; ++passed_) {
      covers_[passed_].region.reset();
      index_.update(box_segments_, {}, std::array{passed_});
    }
  }

  std::vector<LinePart> visible_parts_of(std::span<const CurveSpan> line) {
    std::vector<LinePart> visible{{{0, line.front().chord.a}, {1, line.back().chord.b}}};
    Box box;
    for (const CurveSpan& span : line) box.include(span.loose_bounds());
    const auto subtract = [&](SegmentId cover) {
      if (box.overlap(covers_[cover].box).empty()) return true;
      const std::array regions{&region_of(covers_[cover])};
      visible = intersect_parts(visible, clip_line(line, regions, Keep::outside));
      return !visible.empty();
    };
    const Segment& chord = line.front().chord;
    line.front().is_curved() ? index_.search_box(box, subtract)
                             : index_.search_along(chord.a, chord.b, 0, subtract);
    return visible;
  }

 private:
  struct Cover {
    IndexRange lines;                        // one path, or an outline with its holes
    Box box{};                               // grown by more than the region's tolerance
    std::unique_ptr<const Region> region{};  // built on first use
  };

  const Region& region_of(Cover& cover) const {
    if (cover.region) return *cover.region;
    const auto ids = drawing_.ids_in(cover.lines);
    const bool has_several_paths = path_of(drawing_, ids.front()) != cover.lines;
    if (has_several_paths) {
      cover.region = std::make_unique<Region>(enclosed_region(drawing_, ids));
    } else {
      FilledShape shape;
      for (const SegmentId id : ids) shape.edges.push_back(span_of(drawing_, id));
      cover.region = std::make_unique<Region>(shape);
    }
    return *cover.region;
  }

  const Drawing& drawing_;
  std::vector<Cover> covers_;
  std::vector<Segment> box_segments_;
  SpatialIndex index_;
  SegmentId passed_ = 0;  // how many covers have been dropped
};

}  // namespace

HideResult hide_covered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                              const Source* source, const Progress& progress) {
  const Unit unit = drawing.properties().unit;
  const std::vector<IndexRange> paths = paths_of(drawing, ids);
  Covers covers(drawing, paths, source);
  HideResult hidden{.edit = {}, .closed_paths = covers.size()};
  PathEdit edit(drawing, "Hide Covered Lines");
  std::vector<SegmentId> cut_for_overlap;
  std::size_t segments = drawing.size();
  std::size_t done = 0;
  std::vector<CurveSpan> spans;
  for (const IndexRange path : paths) {
    covers.advance_to(path);
    const Chain whole = chain_of(drawing, path);
    Chain kept;
    bool is_cut = false;

    for (const Line& line : whole) {
      report(progress, done, paths.size());
      list_spans(line, spans);
      const std::vector<LinePart> parts = covers.visible_parts_of(spans);
      is_cut = is_cut || !is_whole_line(parts);
      append_parts(line, parts, unit, kept);
    }
    ++done;
    if (!is_cut) continue;
    ++(kept.empty() ? hidden.paths_removed : hidden.paths_cut);
    segments = segments + kept.size() - whole.size();
    check_segment_count(static_cast<double>(segments));
    cut_for_overlap.push_back(whole.front().id);
    if (whole.size() == 1) merge_across_seam(kept, unit);
    edit.replace(path, std::move(kept));
  }
  hidden.edit = std::move(edit).finish();
  hidden.edit.keeps_fills_of = std::move(cut_for_overlap);
  return hidden;
}

}  // namespace linepick::plot
