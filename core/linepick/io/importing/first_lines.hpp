// A reader goes through all of a file before it draws any of it. The start of the file can be
// shown long before that.
#pragma once

#include <linepick/io/formats.hpp>

namespace linepick {

// The lines in the first bytes of a file. Absent if those cannot be read without the rest.
std::optional<Drawing> first_lines(const Format& format, std::string start,
                                   const ReadOptions& options);

}  // namespace linepick
