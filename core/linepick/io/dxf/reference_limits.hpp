// Counts what a file's block references would expand to, without expanding them.
#pragma once

#include <linepick/io/dxf/contents.hpp>

namespace linepick::dxf {

// Throws an Error if they pass a limit, or a block holds itself.
void check_references(const Contents& contents);

}  // namespace linepick::dxf
