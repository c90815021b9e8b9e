// CSV, a row a segment: x1,y1,x2,y2,width,cap,color,layer,path. See docs/formats.md.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

// Of the map, only the watcher is used.
ReadResult read_csv(std::string_view bytes, const ReadOptions& options = {},
                    SourceMap* map = nullptr);
LossReport write_csv(const Drawing& drawing, Output& out);

namespace csv {

// A spreadsheet takes a cell that starts like this for a formula, unless an apostrophe comes first.
// A name that starts with an apostrophe gets one more, so that reading can always take one away.
constexpr bool needs_apostrophe(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r'").find(text[first]) != std::string_view::npos;
}

}  // namespace csv

}  // namespace linepick
