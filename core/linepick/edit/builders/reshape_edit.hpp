// Builds an edit that gives lines new shapes, and leaves them where they are in their paths. Ends
// that are joined must be kept together.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>

namespace linepick {

class ReshapeEdit {
 public:
  // `count` is about how many segments will change.
  ReshapeEdit(const Drawing& drawing, std::string name, std::size_t count = 0);

  // For a line that is straight, and stays so.
  void set(SegmentId id, const Segment& segment) { edit_.set(id, segment); }
  // For any line. Throws an Error past the limit on segments.
  void set(const Line& piece);

  Edit finish() &&;

 private:
  const Drawing& drawing_;
  Edit edit_;
  std::vector<Line> recounted_;  // those that take more segments than before, or fewer
  std::size_t recounted_segments_ = 0;
};

}  // namespace linepick
