// Works out how a table is laid out: its separator, where its data starts, and what its columns
// are.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <linepick/model/unit.hpp>

namespace linepick::csv {

enum class Column : std::size_t { x1, y1, x2, y2, width, end_width, cap, color, layer, path };

constexpr std::size_t index_of(Column column) {
  return static_cast<std::size_t>(column);
}

inline constexpr std::array<std::string_view, 10> column_names{
    "x1", "y1", "x2", "y2", "width", "end_width", "cap", "color", "layer", "path"};

inline constexpr std::size_t absent = SIZE_MAX;

struct TableLayout {
  char separator = ',';
  std::size_t title_rows = 0;
  bool has_header = false;
  std::size_t column_count = column_names.size() - 1;  // how many columns the header has
  std::vector<std::size_t> unknown_positions{};        // of the columns that are not ours
  std::array<std::optional<Unit>, 6> units{};          // that the header gives the numbers
  std::size_t unknown_units = 0;
  std::vector<std::string> notices{};
  // Where each column is. SIZE_MAX for one that is absent, as the end width is without a header.
  std::array<std::size_t, column_names.size()> positions{0, 1, 2, 3, 4, absent, 5, 6, 7, 8};

  std::size_t operator[](Column column) const { return positions[index_of(column)]; }
};

// Throws an Error if the text is not a table of segments.
TableLayout find_layout(std::string_view text);

bool is_header(std::span<const std::string> cells);

}  // namespace linepick::csv
