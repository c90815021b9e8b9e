// Detects how a table of segments is laid out: its separator, where its data starts, and which
// column is which.
//
// Each separator is tried on the first hundred rows. The one that finds the earliest header wins.
// With no header, the first that finds a row of numbers wins, and the columns are taken to be in
// the order in which linepick writes them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <linepick/model/unit.hpp>

namespace linepick::csv {

// The four coordinates come first, and then the two widths. The tables below go by this order.
enum class Column : std::size_t { x1, y1, x2, y2, width, end_width, cap, color, layer, path };

constexpr std::size_t index_of(Column column) {
  return static_cast<std::size_t>(column);
}

inline constexpr std::array<std::string_view, 10> column_names{
    "x1", "y1", "x2", "y2", "width", "end_width", "cap", "color", "layer", "path"};

inline constexpr std::size_t absent = SIZE_MAX;

struct TableLayout {
  char separator = ',';
  std::size_t title_rows = 0;  // how many rows come before the header or the data
  bool has_header = false;
  std::size_t column_count = column_names.size() - 1;  // with a header, its number of cells
  std::vector<std::size_t> unknown_positions{};        // of the headings that are not recognised
  std::array<std::optional<Unit>, 6> units{};  // of the first six Columns, if the header says
  std::size_t unknown_units = 0;       // how many headings state a unit that is not recognised
  std::vector<std::string> notices{};  // sentences that tell the user what was assumed
  // The position of each Column in a row, or `absent`. The defaults apply if there is no header.
  std::array<std::size_t, column_names.size()> positions{0, 1, 2, 3, 4, absent, 5, 6, 7, 8};

  std::size_t operator[](Column column) const { return positions[index_of(column)]; }
};

// Throws an Error if the text is not a table of segments.
TableLayout find_layout(std::string_view text);

// A row is a header if it names at least two of x1, y1, x2 and y2.
bool is_header(std::span<const std::string> cells);

}  // namespace linepick::csv
