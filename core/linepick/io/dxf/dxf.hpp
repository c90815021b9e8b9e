// DXF: read as text or binary, R12 to 2018, and written as 2007 or R12 text. See docs/formats.md.
#pragma once

#include <string_view>

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

ReadResult read_dxf(std::string_view bytes, const ReadOptions& options = {},
                    SourceMap* map = nullptr);
LossReport write_dxf(const Drawing& drawing, Output& out);
LossReport write_dxf_r12(const Drawing& drawing, Output& out);
PatchResult patch_dxf(const Source& source, const Drawing& drawing, const Progress& progress);

}  // namespace linepick
