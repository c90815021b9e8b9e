// Collects the stroke details that a reader finds, for a drawing that is still being built.
#pragma once

#include <linepick/model/imported_attributes.hpp>
#include <linepick/model/stroke_table.hpp>

namespace linepick {

using ReadStrokes = RunLengthTable<StrokeDetail>;

// Null if all are usual. A path has the mitre limit and the dashes that it began with.
inline std::shared_ptr<const StrokeTable> table_of(const ReadStrokes& strokes,
                                                   const Drawing& drawing) {
  if (strokes.empty()) return nullptr;
  auto table = std::make_shared<StrokeTable>();
  for (SegmentId id = 0; id < drawing.id_limit(); ++id) {
    StrokeDetail detail = strokes[drawing[id].path == 0 ? id : drawing[id].path - 1];
    detail.taper = strokes[id].taper;
    if (!detail.is_usual()) table->set(id, detail);
  }
  return table;
}

}  // namespace linepick
