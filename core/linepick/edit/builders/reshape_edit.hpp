// Builds an edit that changes the geometry or the widths of lines, and leaves each where it is in
// its path and in the paint order. This is cheaper than a `PathEdit`, because it touches only the
// lines that change. The caller must keep joined ends together.
#pragma once

#include <string>
#include <vector>

#include <linepick/edit/builders/path_edit.hpp>

namespace linepick {

class ReshapeEdit {
 public:
  ReshapeEdit(const Drawing& drawing, std::string name, std::size_t expected_segments = 0);

  // This is the quick form, for a line that is straight before and after.
  void set(SegmentId id, const Segment& segment) { edit_.set(id, segment); }
  // Gives the drawing's line with this id its new form, whether straight or curved. Throws an Error
  // if the drawing would have too many segments.
  void set(const Line& line);

  Edit finish() &&;

 private:
  const Drawing& drawing_;
  Edit edit_;
  std::vector<Line> resized_;  // the lines whose number of segments changes
  std::size_t resized_segments_ = 0;
};

}  // namespace linepick
