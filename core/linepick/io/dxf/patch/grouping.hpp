// Makes a patched file's groups agree with the drawing's.
//
// An INSERT stands for its own group and for those of its nested blocks, as long as those are as
// they were read. Every other group is a GROUP object, including that of an INSERT which has been
// exploded. A GROUP that the file has keeps its name and any members that are not in the drawing,
// such as text.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/dxf/patch/references.hpp>
#include <linepick/io/patch/save_plan.hpp>

namespace linepick::dxf {

// An entity of model space that a save has written.
struct WrittenEntity {
  std::uint64_t handle;
  SegmentId segment;  // one of those that it stands for
  bool is_an_insert = false;
};

// Whether these segments, which are all of one INSERT or of one copy of it, are still grouped just
// as its blocks are nested.
bool keeps_block_groups(const Source& source, const Drawing& drawing,
                        std::span<const SegmentId> ids);
// Does the same for the segments that were read from a part, and are still in the drawing.
bool keeps_block_groups(const Source& source, const Drawing& drawing, PartIndex part);

// Adds, changes and removes GROUP objects, and notes in `links` what must point back at them.
void patch_groups(PatchedFile& file, const SavePlan& plan, std::span<const WrittenEntity> written,
                  RecordLinks& links, LossReport& losses);

}  // namespace linepick::dxf
