// DXF: read as text or binary, R12 to 2018, and written as 2007 text. See docs/formats.md.
#pragma once

#include <string_view>

#include <linepick/io/output.hpp>
#include <linepick/io/reading.hpp>

namespace linepick {

ReadResult read_dxf(std::string_view bytes, const ReadOptions& options = {});
LossReport write_dxf(const Drawing& drawing, Output& out);

}  // namespace linepick
