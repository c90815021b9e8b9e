#include <linepick/io/csv/row_reader.hpp>

#include <new>

namespace linepick::csv {

RowReader::RowReader(std::string_view text, char separator) : lines_(text) {
  csv_init(&parser_, CSV_REPALL_NL);
  csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser_, std::size_t{1} << 16);
}

bool RowReader::next() {
  filled_ = 0;
  while (filled_ == 0 && lines_.bytes_left() > 0) read_row();
  return filled_ > 0;
}

// libcsv cannot be paused, so it is given one line at a time until it reports the end of a row.
void RowReader::read_row() {
  count_ = 0;
  complete_ = false;
  line_ = lines_.number() + 1;
  while (!complete_ && lines_.bytes_left() > 0) {
    const std::size_t left = lines_.bytes_left();
    const char* const start = lines_.next()->data();
    const std::size_t size = left - lines_.bytes_left();
    if (lines_.number() == line_) starts_with_a_quote_ = *start == '"';
    if (csv_parse(&parser_, start, size, on_cell, on_row, this) != size) throw std::bad_alloc();
  }
  if (complete_) return;
  // The text has ended within the row. In strict mode, libcsv reports a quote that is still open.
  csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
  ended_in_quotes_ = csv_fini(&parser_, on_cell, on_row, this) != 0;
  if (ended_in_quotes_) filled_ = 0;
}

void RowReader::on_cell(void* text, std::size_t size, void* self) {
  auto& rows = *static_cast<RowReader*>(self);
  // A run of spaces that lines up the columns counts as one separator.
  if (size == 0 && csv_get_delim(&rows.parser_) == ' ') return;
  if (rows.count_ == rows.cells_.size()) rows.cells_.emplace_back();
  rows.cells_[rows.count_++].assign(static_cast<const char*>(text), size);
  if (size > 0) rows.filled_ = rows.count_;
}

void RowReader::on_row(int /*ending*/, void* self) {
  static_cast<RowReader*>(self)->complete_ = true;
}

}  // namespace linepick::csv
