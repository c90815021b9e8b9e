// Parses numbers as spreadsheets and people in different countries write them: 1234.5, 1234,5,
// 1,234.5, 1.234,5 and 1 234,5.
#pragma once

#include <optional>
#include <string_view>

namespace linepick::csv {

struct CellNumber {
  double value = 0;
  char mark = 0;  // the decimal mark that `value` assumes: '.', ',' or 0 for none
  // The other possible value, if the mark could equally be a thousands separator, as in 1,234.
  std::optional<double> if_grouped{};
};

std::optional<CellNumber> parse_cell_number(std::string_view text);

}  // namespace linepick::csv
