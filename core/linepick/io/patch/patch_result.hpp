// A source with a drawing's changes in it, and the check that it reads back as that drawing.
#pragma once

#include <linepick/io/patch/source.hpp>

namespace linepick {

struct PatchResult {
  std::string bytes;
  LossReport losses{};  // what the file could only approximate

  // The drawing's segments, each in one list. The file has each list's in that order.
  std::vector<std::vector<SegmentId>> orders{};
  // What it is to be read with: the drawing's own, but for the losses.
  Properties properties{};
  // A DXF's broad polylines have butt ends and mitres. It is a loss only where that shows.
  bool caps_may_differ = false;
  // Thawing a DXF's layer lets the lines of the blocks on it go to their own.
  bool lines_may_change_layer = false;
  // A map has only centre lines on layers, in no order. These stand in for all of the above.
  std::optional<std::vector<Segment>> centre_lines{};
};

// Throws an Error that says what differs. `back` has been read from the spliced bytes.
void check_read_back(const Drawing& back, const Drawing& drawing, const PatchResult& patched);

// The source as it would be read with these bytes.
SharedSource read_again(const Source& source, std::string bytes, const Progress& progress);
// The same, taking the bytes at their word about their size.
SharedSource read_as_stated(const Source& source, std::string bytes, const Progress& progress);

}  // namespace linepick
