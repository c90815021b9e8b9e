// The input of a paint job: a list of segments in paint order. They are a drawing's own, or those
// that a gesture in progress, such as a drag, would leave. A *line* is straight or curved, and a
// curved one is stored as several segments, which are its chords.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <linepick/editor/workspace/preview.hpp>
#include <linepick/model/objects/shape_index.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick {

// A segment of the drawing, or of a line that a gesture has reshaped.
struct DisplaySegment {
  CurveSpan span;  // the segment, with any curve that it is a chord of
  const StrokeDetail* detail = &default_stroke;  // its taper, dashes and mitre limit
  SegmentId id = no_segment;                     // of the segment, or of the reshaped line
  const Line* reshaped = nullptr;                // null for a segment of the drawing
  std::uint32_t chord_index = 0;                 // within the reshaped line
};

// A drawing as seen through a gesture's preview. It answers the questions about a segment that
// depend on the rest of its path: the shapes of its joins, and where its dashes fall.
class PathContext {
 public:
  using Predicate = std::function<bool(SegmentId)>;

  // The `reshaped` lines, which must be sorted by id, replace the drawing's lines of the same id.
  // `change` restyles the segments for which `is_changed` is true.
  explicit PathContext(const Drawing& drawing, std::vector<Line> reshaped = {},
                       const UniformChange& change = {}, Predicate is_changed = {})
      : drawing_(&drawing),
        reshaped_(std::move(reshaped)),
        change_(change),
        is_changed_(std::move(is_changed)),
        ruler_(drawing) {}

  const Drawing& drawing() const { return *drawing_; }
  // Returns the colour that the gesture gives to the fill of the segment's shape, if any.
  std::optional<Color> changed_fill_color(SegmentId id) const;

  // Leaves out the joins with these neighbours, because another texture draws them.
  void omit_joins_with(Predicate is_drawn_elsewhere) {
    is_drawn_elsewhere_ = std::move(is_drawn_elsewhere);
  }

  DisplaySegment segment(SegmentId id) const;
  // Does the same as `segment`, but writes into `item`.
  void fetch(SegmentId id, DisplaySegment& item) const {
    item.span = span_of(*drawing_, id);
    item.detail = &detail_of(*drawing_, id);
    item.id = id;
    item.reshaped = nullptr;
    if (is_changed_ && is_changed_(id)) item.span.chord.style = change_(item.span.chord.style);
  }

  // Returns the caps and joins at the two ends, or nothing if the segment's own caps describe its
  // ends.
  std::optional<EndShapes> end_shapes_of(const DisplaySegment& item) const;
  // Returns how far along its path the segment lies. This is quickest when asked in paint order.
  PathRange path_range_of(const DisplaySegment& item);

 private:
  StrokedSpan stroked(const DisplaySegment& item) const;
  std::optional<NextLine> find_neighbour(const DisplaySegment& item, End end) const;
  void adjust_joins(const DisplaySegment& item, EndShapes& end_shapes) const;

  const Drawing* drawing_;
  std::vector<Line> reshaped_;
  UniformChange change_;
  Predicate is_changed_;
  Predicate is_drawn_elsewhere_;
  PathRuler ruler_;
};

// The segments are fetched one at a time as they are painted, so making a list costs little.
struct DisplayList {
  // The context may be null if `Tessellator::is_single_stroke` is true of every segment.
  std::shared_ptr<PathContext> context{};
  std::size_t count = 0;
  // Writes the segment at an index, or returns false if that is to be skipped. Returning the
  // segment by value instead would add a tenth to the time of a repaint.
  std::function<bool(std::size_t, DisplaySegment&)> fetch{};
  // If this is set, the segments are the context's drawing's own, and their fills, markers, clips
  // and groups are painted with them. Any one segment of a run brings the whole of its fill.
  // Otherwise every segment is stroked, even a boundary.
  bool paints_objects = false;
  // Says which lines lie over fills, and so keep their true colours on any paper. It may be null.
  const ShapeIndex* shapes = nullptr;
};

// Lists segments of the context's drawing. `id_at` returns the id for an index, or `no_segment` to
// skip it.
template <class IdAt>
DisplayList list_by_id(PathContext context, std::size_t count, IdAt id_at) {
  const auto shared = std::make_shared<PathContext>(std::move(context));
  return {shared, count, [shared, id_at = std::move(id_at)](std::size_t i, DisplaySegment& item) {
            const SegmentId id = id_at(i);
            if (id == no_segment) return false;
            shared->fetch(id, item);
            return true;
          }};
}

// Lists all that is on the visible layers, with its objects.
DisplayList list_whole_drawing(const Drawing& drawing);

// Returns the list with the segments of the lines added at its end.
DisplayList append_lines(DisplayList list, std::vector<Line> lines);

}  // namespace linepick
