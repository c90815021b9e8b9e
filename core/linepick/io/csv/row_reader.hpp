// Splits CSV text into rows and cells with libcsv, one row at a time. Rows whose cells are all
// empty are skipped. If the separator is a space, several spaces count as one.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <csv.h>

#include <linepick/io/text/text.hpp>

namespace linepick::csv {

class RowReader {
 public:
  RowReader(std::string_view text, char separator);
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;
  ~RowReader() { csv_free(&parser_); }

  // Reads the next row. Returns false at the end of the text.
  bool next();
  // Reads that many rows, so that the last of them is the current one.
  void advance(std::size_t rows) {
    while (rows-- > 0) next();
  }
  // Whether the current row's first cell was in quotes.
  bool starts_with_a_quote() const { return starts_with_a_quote_; }
  // Whether the text ended inside a quoted cell. That last row is dropped.
  bool ended_in_quotes() const { return ended_in_quotes_; }

  // Returns the current row, without any empty cells at its end.
  std::span<const std::string> cells() const { return std::span(cells_).first(filled_); }
  std::string_view cell(std::size_t column) const {
    return column < filled_ ? std::string_view(cells_[column]) : std::string_view();
  }
  // Returns the number of the line on which the row starts. A quoted cell may span lines.
  std::size_t line() const { return line_; }
  std::size_t bytes_left() const { return lines_.bytes_left(); }

 private:
  void read_row();
  static void on_cell(void* text, std::size_t size, void* self);
  static void on_row(int ending, void* self);

  csv_parser parser_{};
  LineReader lines_;
  std::vector<std::string> cells_;  // reused from row to row, so it may be longer than the row
  std::size_t count_ = 0;           // how many cells the row has so far
  std::size_t filled_ = 0;          // how many there are up to the last that is not empty
  bool complete_ = false;
  bool starts_with_a_quote_ = false;
  bool ended_in_quotes_ = false;
  std::size_t line_ = 0;
};

}  // namespace linepick::csv
