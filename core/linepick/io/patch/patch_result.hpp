// What a format's patcher returns, and the safety check on it. A patcher applies a drawing's
// changes to its source, which is the file as it was read. Before anything is written to disk the
// patched bytes are read back and compared with the drawing, so a fault in a patcher makes the save
// fail and cannot corrupt the user's file.
#pragma once

#include <linepick/io/patch/source.hpp>

namespace linepick {

struct PatchResult {
  std::string bytes;
  LossReport losses{};  // what the file could only approximate

  // The order in which the file should hold the drawing's segments. Each segment is in one list.
  // The file follows the order within each list, but may interleave the lists.
  std::vector<std::vector<SegmentId>> orders{};
  // The properties that the file should read back with: the drawing's, less any reported losses.
  Properties properties{};
  // DXF's wide polylines always have butt caps and mitred joins. That is reported as a loss only
  // where it shows, so the check must allow for it elsewhere.
  bool caps_may_differ = false;
  // A DXF hatch has only the even-odd rule and no clip, so it may need other edges for one area.
  bool fills_may_differ = false;
  // The lines of a block on a frozen DXF layer are read onto that layer. Once it is thawed, they
  // read back on their own layers.
  bool lines_may_change_layer = false;
  // A tabletop map holds only centre lines on layers, in no order. If this is set, the check
  // compares these lines and ignores the members above.
  std::optional<std::vector<Segment>> centre_lines{};
};

// Throws an Error that says what differs. `read_back` was read from the patched bytes.
void check_read_back(const Drawing& read_back, const Drawing& drawing, const PatchResult& patched);

// Reads `bytes` as a new source, with the format, the unit and the dpi that `source` was read with.
SharedSource read_again(const Source& source, std::string bytes, const Progress& progress);
// Does the same, but uses only the unit and size that `bytes` state.
SharedSource read_as_stated(const Source& source, std::string bytes, const Progress& progress);

}  // namespace linepick
