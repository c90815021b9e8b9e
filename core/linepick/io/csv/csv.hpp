// Reads and writes CSV, with one row for each segment: x1,y1,x2,y2,width,cap,color,layer,path.
// docs/formats.md has the rules.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// A CSV file is never saved in place, so the only member of `map` that is used is the callback that
// shows the drawing while it loads.
ReadResult read_csv(std::string_view bytes, const ReadOptions& options = {},
                    SourceMap* map = nullptr);
LossReport write_csv(const Drawing& drawing, Output& out);
// Makes a valid file of the first bytes of one, by dropping the incomplete last row.
void close_truncated_csv(std::string& start, const Progress& progress);

namespace csv {

// Whether a spreadsheet would take the text for a formula, which a leading apostrophe prevents.
// Text that already starts with an apostrophe gets another, so that reading can undo the escape.
constexpr bool needs_apostrophe(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r'").find(text[first]) != std::string_view::npos;
}

}  // namespace csv

}  // namespace linepick
