// Numbers as spreadsheets and people write them: 1234.5, 1234,5, 1,234.5, 1.234,5 and 1 234,5.
#pragma once

#include <optional>
#include <string_view>

namespace linepick::csv {

struct CellNumber {
  double value = 0;
  char mark = 0;  // the decimal mark that it was read with: '.', ',' or 0 for none
  // Set when the mark could as well be grouping thousands, as in 1,234.
  std::optional<double> if_grouped{};
};

std::optional<CellNumber> parse_cell_number(std::string_view text);

}  // namespace linepick::csv
