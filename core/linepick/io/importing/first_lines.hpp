// Reads the start of a big file, for the loading preview.
//
// A reader parses all of a file before it gives any lines. To show something sooner, the first
// bytes are cut back to the last complete element, closed off as a valid file, and read as usual.
#pragma once

#include <optional>
#include <string>

#include <linepick/io/formats.hpp>

namespace linepick {

// Returns the lines in the first bytes of a file, or nothing if they cannot be read by themselves.
std::optional<Drawing> first_lines(const Format& format, std::string start,
                                   const ReadOptions& options);

// These are the formats' `close_truncated` functions, which turn `start` into a valid file. The
// last suits any format that has one record on each line.
void close_truncated_svg(std::string& start, const Progress& progress);
void close_truncated_dxf(std::string& start, const Progress& progress);
void drop_partial_line(std::string& start, const Progress& progress);

}  // namespace linepick
