// The DXF format. It is read as text or binary, from R12 to 2018, and written as 2007 or R12 text.
// docs/formats.md says what is kept.
//
// syntax/ splits a file into tags and records, reading/ turns those into a drawing, writing/ plans
// the entities for a drawing and writes new files, and patch/ saves changes into the source, which
// is the file as it was opened.
#pragma once

#include <string_view>

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// If `map` is given, it records which bytes drew which lines, which `patch_dxf` needs.
ReadResult read_dxf(std::string_view bytes, const ReadOptions& options = {},
                    SourceMap* map = nullptr);
// These two write a new file, and report what it could not keep. The first writes version 2007.
LossReport write_dxf(const Drawing& drawing, Output& out);
LossReport write_dxf_r12(const Drawing& drawing, Output& out);
// Returns the source's bytes, changed only where the drawing has been edited.
PatchResult patch_dxf(const Source& source, const Drawing& drawing, const Progress& progress);
// Makes a valid file of the first bytes of one, by ending it before its incomplete last entity.
void close_truncated_dxf(std::string& start, const Progress& progress);

}  // namespace linepick
