#include <linepick/io/csv/layout.hpp>

#include <utility>

#include <linepick/io/csv/numbers.hpp>
#include <linepick/io/csv/rows.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/io/text.hpp>

namespace linepick::csv {
namespace {

using Cells = std::span<const std::string>;

// Commas come last, because they turn up inside cells too, as decimal marks.
constexpr std::array separators{'\t', ';', '|', ','};
constexpr std::size_t most_title_rows = 100;
constexpr std::size_t required_columns = 4;

// "X 1", "x_1" and "x1 (mm)" all name x1.
std::optional<std::size_t> column_named(std::string_view heading) {
  std::string name = detail::to_lower(heading.substr(0, heading.find_first_of("([")));
  std::erase_if(name, [](char c) { return !detail::is_letter(c) && !detail::is_digit(c); });
  if (name == "thickness" || name == "strokewidth" || name == "linewidth") name = "width";
  if (name == "colour") name = "color";
  const auto* const found = std::ranges::find(column_names, name);
  if (found == column_names.end()) return std::nullopt;
  return found - column_names.begin();
}

Layout with_header(Layout layout, Cells header) {
  layout.has_header = true;
  layout.width = header.size();
  layout.places.fill(SIZE_MAX);
  for (std::size_t place = 0; place < header.size(); ++place) {
    const auto column = column_named(header[place]);
    if (!column) {
      if (!header[place].empty()) ++layout.extra_columns;
    } else if (std::exchange(layout.places[*column], place) != SIZE_MAX) {
      throw Error("two columns are both " + std::string(column_names[*column]));
    }
  }
  for (std::size_t column = 0; column < required_columns; ++column) {
    if (layout.places[column] != SIZE_MAX) continue;
    throw Error("the header has no column " + std::string(column_names[column]));
  }
  return layout;
}

bool looks_like_a_number(const std::string& cell) {
  try {
    return read_number(cell).has_value();
  } catch (const Error&) {
    return true;  // but past the limits, which the reader will say
  }
}

std::size_t leading_numbers(Cells cells) {
  return static_cast<std::size_t>(std::ranges::count_if(
      cells.first(std::min(cells.size(), required_columns)), looks_like_a_number));
}

// Where the table starts, if the cells are parted by one separator.
struct Start {
  Layout layout;
  std::size_t line;
  std::vector<std::string> header{};
};

// A header settles it. Failing that, the data starts at the first row that is half numbers: one
// with a fault in it must get its error, and not be passed over as a title.
std::optional<Start> start_with(std::string_view text, char separator) {
  std::optional<Start> found;
  Rows rows(text, separator);
  for (std::size_t row = 0; row < most_title_rows && rows.next(); ++row) {
    const Start here{{.separator = separator, .title_rows = row}, rows.line()};
    if (is_header(rows.cells()))
      return Start{here.layout, here.line, {rows.cells().begin(), rows.cells().end()}};
    const std::size_t numbers = leading_numbers(rows.cells());
    if (numbers >= 2 && !found) found = here;
    if (numbers == required_columns) break;
  }

  return found;
}

// Columns with other names may be in another order, so they are not guessed at.
void refuse_unknown_header(std::string_view text, const Layout& layout) {
  Rows rows(text, layout.separator);
  for (std::size_t row = 0; row < layout.title_rows; ++row) rows.next();
  if (rows.cells().size() < required_columns || rows.cell(0).starts_with('#')) return;
  throw detail::error_on_line(rows.line(), "the header must name the columns x1, y1, x2 and y2");
}

}  // namespace

bool is_header(Cells cells) {
  return std::ranges::count_if(cells, [](const std::string& cell) {
           return column_named(cell).value_or(required_columns) < required_columns;
         }) >= 2;
}

Layout find_layout(std::string_view text) {
  detail::check_is_text(text);
  // Split the wrong way, a later row's text may look like a header too, so the earliest wins.
  const auto rank = [](const Start& start) { return start.header.empty() ? SIZE_MAX : start.line; };
  std::optional<Start> best;
  for (const char separator : separators) {
    auto start = start_with(text, separator);
    if (start && (!best || rank(*start) < rank(*best))) best = std::move(start);
  }
  if (!best) {
    throw Error("line 1: found neither a header with x1, y1, x2 and y2 nor a row of four numbers");
  }
  if (best->header.empty()) {
    refuse_unknown_header(text, best->layout);
    return best->layout;
  }
  try {
    return with_header(best->layout, best->header);
  } catch (const Error& error) {
    throw detail::error_on_line(best->line, error.what());
  }
}

}  // namespace linepick::csv
