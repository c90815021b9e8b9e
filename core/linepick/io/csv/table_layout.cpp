#include <linepick/io/csv/table_layout.hpp>

#include <utility>

#include <fmt/core.h>

#include <linepick/io/csv/numbers.hpp>
#include <linepick/io/csv/row_reader.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::csv {
namespace {

using Cells = std::span<const std::string>;

// The order is that of preference. Commas and spaces come last, since they also occur inside cells.
constexpr std::array separators{'\t', ';', '|', ',', ' '};
constexpr std::size_t max_title_rows = 100;
constexpr std::size_t required_columns = 4;  // x1, y1, x2 and y2

struct Heading {
  std::string_view name;
  std::string_view unit;
};

std::optional<Unit> parse_unit_word(std::string_view word) {
  const std::string name = to_lower(trim(word));
  constexpr auto beginnings =
      std::to_array<std::pair<std::string_view, Unit>>({{"inch", Unit::in},
                                                        {"\"", Unit::in},
                                                        {"feet", Unit::ft},
                                                        {"foot", Unit::ft},
                                                        {"pixel", Unit::px},
                                                        {"point", Unit::pt},
                                                        {"millimet", Unit::mm},
                                                        {"centimet", Unit::cm},
                                                        {"met", Unit::m}});
  for (const auto& [beginning, unit] : beginnings) {
    if (name.starts_with(beginning)) return unit;
  }
  return name == "none" ? std::nullopt : unit_named(name);
}

// Separates the name from the unit in "x1 (mm)", "x1 [mm]" or "x1_mm".
Heading split_heading(std::string_view heading) {
  if (const std::size_t bracket = heading.find_first_of("(["); bracket != std::string_view::npos)
    return {heading.substr(0, bracket),
            heading.substr(bracket + 1, heading.find_first_of(")]") - bracket - 1)};
  const std::size_t last = heading.find_last_of(" _/");
  if (last == std::string_view::npos || !parse_unit_word(heading.substr(last + 1)))
    return {heading, {}};
  return {heading.substr(0, last), heading.substr(last + 1)};
}

// Returns the index of the Column that a heading names. "X 1", "x_1" and "x1 (mm)" all name x1.
std::optional<std::size_t> column_named(std::string_view heading) {
  std::string name = to_lower(split_heading(heading).name);
  std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c); });
  if (name == "thickness" || name == "strokewidth" || name == "linewidth") name = "width";
  if (name == "startwidth" || name == "width1") name = "width";
  if (name == "endwidth" || name == "endthickness" || name == "width2") name = "end_width";
  if (name == "colour") name = "color";
  const auto* const found = std::ranges::find(column_names, name);
  if (found == column_names.end()) return std::nullopt;
  return found - column_names.begin();
}

// Fills in the columns' positions and units from the header. Throws an Error if a column is named
// twice, or a coordinate has no column.
TableLayout with_header(TableLayout layout, Cells header) {
  layout.has_header = true;
  layout.column_count = header.size();
  layout.positions.fill(absent);
  for (std::size_t position = 0; position < header.size(); ++position) {
    const auto column = column_named(header[position]);
    if (!column) {
      layout.unknown_positions.push_back(position);
      continue;
    }
    if (std::exchange(layout.positions[*column], position) != absent)
      throw Error("two columns are both " + std::string(column_names[*column]));
    const std::string_view unit = split_heading(header[position]).unit;
    if (*column >= layout.units.size() || unit.empty()) continue;
    layout.units[*column] = parse_unit_word(unit);
    if (layout.units[*column]) continue;
    ++layout.unknown_units;
    layout.notices.push_back("The heading " + excerpt(header[position]) +
                             " names no unit that is known here");
  }
  for (std::size_t column = 0; column < required_columns; ++column) {
    if (layout.positions[column] != absent) continue;
    throw Error("the header has no column " + std::string(column_names[column]));
  }
  return layout;
}

bool looks_like_a_number(const std::string& cell) {
  try {
    return parse_cell_number(cell).has_value();
  } catch (const Error&) {
    return true;  // a number, but past the limits, which the reader will report
  }
}

// Returns how many of the first four cells are numbers.
std::size_t leading_numbers(Cells cells) {
  return static_cast<std::size_t>(std::ranges::count_if(
      cells.first(std::min(cells.size(), required_columns)), looks_like_a_number));
}

// Where the table starts, if a given separator is assumed. `header` is empty if there is none.
struct TableStart {
  TableLayout layout;
  std::size_t line;
  std::vector<std::string> header{};
};

// The table starts at its header. With none, it starts at the first row in which two of the first
// four cells are numbers, so that a faulty first row is reported rather than skipped as a title.
std::optional<TableStart> find_table_start(std::string_view text, char separator) {
  std::optional<TableStart> found;
  RowReader rows(text, separator);
  for (std::size_t row = 0; row < max_title_rows && rows.next(); ++row) {
    const TableStart here{{.separator = separator, .title_rows = row}, rows.line()};
    if (is_header(rows.cells()))
      return TableStart{here.layout, here.line, {rows.cells().begin(), rows.cells().end()}};
    const std::size_t numbers = leading_numbers(rows.cells());
    if (numbers >= 2 && !found) found = here;
    if (numbers == required_columns) break;
  }

  return found;
}

// The statistics language R starts each row with a name that has no heading, so its rows are one
// cell longer than its header. The names are quoted, or are words, or are rising whole numbers.
bool rows_begin_with_names(std::string_view text, const TableLayout& layout) {
  constexpr std::size_t rows_to_judge_by = 100;
  RowReader rows(text, layout.separator);
  rows.advance(layout.title_rows + 1);
  double last_number = 0;
  std::size_t judged = 0;
  for (; judged < rows_to_judge_by && rows.next(); ++judged) {
    if (rows.cells().size() != layout.column_count + 1) return false;
    for (const std::size_t position : std::span(layout.positions).first(required_columns)) {
      if (!looks_like_a_number(rows.cells()[position + 1])) return false;
    }
    const std::string& name = rows.cells().front();
    if (rows.starts_with_a_quote() || (layout.positions[0] == 0 && !looks_like_a_number(name)))
      continue;
    // In a comma-separated file, an extra number more likely comes from a decimal comma.
    const bool is_a_row_number = layout.separator != ',' && !name.empty() && name.size() < 16 &&
                                 std::ranges::all_of(name, is_digit);
    if (!is_a_row_number || std::stod(name) <= last_number) return false;
    last_number = std::stod(name);
  }
  return judged > 0;
}

// Python's pandas library writes the header 0,1,2,3 for columns with no names, and that looks like
// a row of data.
bool first_row_counts_from_zero(std::string_view text, const TableLayout& layout) {
  RowReader rows(text, layout.separator);
  rows.advance(layout.title_rows + 1);
  for (std::size_t position = 0; position < rows.cells().size(); ++position) {
    if (rows.cell(position) != std::to_string(position)) return false;
  }
  return true;
}

// Throws if the last title row looks like a header with other names. Its columns may be in any
// order, so guessing could give a wrong drawing.
void refuse_unknown_header(std::string_view text, const TableLayout& layout) {
  RowReader rows(text, layout.separator);
  rows.advance(layout.title_rows);
  if (rows.cells().size() < required_columns || rows.cell(0).starts_with('#')) return;
  throw error_on_line(rows.line(), "the header must name the columns x1, y1, x2 and y2");
}

}  // namespace

bool is_header(Cells cells) {
  return std::ranges::count_if(cells, [](const std::string& cell) {
           return column_named(cell).value_or(required_columns) < required_columns;
         }) >= 2;
}

TableLayout find_layout(std::string_view text) {
  check_is_text(text);
  // With the wrong separator, a later row of text may look like a header, so the earliest wins.
  const auto rank = [](const TableStart& start) {
    return start.header.empty() ? SIZE_MAX : start.line;
  };
  std::optional<TableStart> best;
  for (const char separator : separators) {
    if (separator == ' ' && best) break;
    auto start = find_table_start(text, separator);
    if (start && (!best || rank(*start) < rank(*best))) best = std::move(start);
  }
  if (!best) {
    throw Error("line 1: found neither a header with x1, y1, x2 and y2 nor a row of four numbers");
  }
  if (best->header.empty()) {
    refuse_unknown_header(text, best->layout);
    if (first_row_counts_from_zero(text, best->layout)) {
      best->layout.notices.push_back(fmt::format(
          "Line {} is read as a line, but 0,1,2,3 may be a header: if so, change it to x1,y1,x2,y2",
          best->line));
    }
    return best->layout;
  }
  try {
    TableLayout layout = with_header(best->layout, best->header);
    if (!rows_begin_with_names(text, layout)) return layout;
    best->header.insert(best->header.begin(), "");
    layout = with_header(best->layout, best->header);
    layout.notices.emplace_back(
        "Its rows are one longer than its header, so each is taken to begin with a name");
    return layout;
  } catch (const Error& error) {
    throw error_on_line(best->line, error.what());
  }
}

}  // namespace linepick::csv
