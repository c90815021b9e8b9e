// The lines that a picture is painted from: a drawing's, as they are or as a gesture would have
// them.
#pragma once

#include <functional>

#include <linepick/editor/preview.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick {

// A segment of the drawing, or of a piece that a gesture has reshaped.
struct DisplaySegment {
  CurveSpan span;
  const StrokeDetail* detail = &usual_stroke;
  SegmentId id = no_segment;  // of the segment, or of the piece
  const Line* piece = nullptr;
  std::uint32_t index = 0;  // in the piece
};

// Answers what only a line's neighbours can tell. It is asked only about lines that need it.
class PathContext {
 public:
  using Test = std::function<bool(SegmentId)>;

  // `change` is made to the lines that `is_changed` names.
  explicit PathContext(const Drawing& drawing, std::vector<Line> reshaped = {},
                       const UniformChange& change = {}, Test is_changed = {})
      : drawing_(&drawing),
        reshaped_(std::move(reshaped)),
        change_(change),
        is_changed_(std::move(is_changed)),
        ruler_(drawing) {}

  // The joints with these lines are in another picture.
  void leave_joints_with(Test is_elsewhere) { is_elsewhere_ = std::move(is_elsewhere); }

  DisplaySegment line(SegmentId id) const;
  void fetch(SegmentId id, DisplaySegment& line) const {
    line.span = span_of(*drawing_, id);
    line.detail = &detail_of(*drawing_, id);
    line.id = id;
    line.piece = nullptr;
    if (is_changed_ && is_changed_(id)) line.span.chord.style = change_(line.span.chord.style);
  }

  std::optional<EndShapes> end_shapes_of(const DisplaySegment& line) const;
  // Lines are quickest asked about in paint order.
  Course course_of(const DisplaySegment& line);

 private:
  StrokedSpan stroked(const DisplaySegment& line) const;
  std::optional<NextLine> onward_from(const DisplaySegment& line, End end) const;
  void settle_joints(const DisplaySegment& line, EndShapes& end_shapes) const;

  const Drawing* drawing_;
  Test is_elsewhere_;
  std::vector<Line> reshaped_;  // in the order of their ids
  UniformChange change_;
  Test is_changed_;
  PathRuler ruler_;
};

// In paint order. `fetch` returns false for those that are to be passed over. It fills a line in,
// since to copy each one would add a tenth to the time of a picture.
struct DisplayList {
  std::shared_ptr<PathContext> context{};
  std::size_t count = 0;
  std::function<bool(std::size_t, DisplaySegment&)> fetch{};
};

// `before`, and then the pieces, of which it keeps a copy.
DisplayList followed_by(DisplayList before, std::vector<Line> pieces);

}  // namespace linepick
