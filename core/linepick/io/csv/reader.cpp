// Reads a table's rows as segments, once table_layout.hpp has found its separator and columns.
// Consecutive rows form a path if they have the same path name and layer, and touch end to end.
#include <unordered_map>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/csv/numbers.hpp>
#include <linepick/io/csv/row_reader.hpp>
#include <linepick/io/csv/table_layout.hpp>
#include <linepick/io/importing/importer.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::csv {
namespace {

constexpr std::array number_columns{Column::x1, Column::y1,    Column::x2,
                                    Column::y2, Column::width, Column::end_width};

// Refuses a file with too many rows quickly, by counting its lines before any is parsed.
void check_row_count(std::string_view text) {
  constexpr std::size_t shortest_row = 8;  // the bytes in "0,0,0,0" and a line end
  if (text.size() < shortest_row * max_segments) return;
  std::size_t rows = 0;
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::string_view row = take_until(text, '\n');
    if (!row.empty() && (is_digit(row.front()) || row.front() == '-')) ++rows;
    if (rows <= max_segments) continue;
    throw error_on_line(line, fmt::format("the rows pass the limit of {}", max_segments_in_words));
  }
}

class TableReader {
 public:
  TableReader(std::string_view text, const ReadOptions& options)
      : text_(text),
        options_(options),
        layout_(find_layout(text)),
        rows_(text, layout_.separator) {}

  ReadResult read(const PreviewCallback& show_preview) && {
    resolve_units();
    for (const std::string& notice : layout_.notices) losses_.add_notice(notice);
    losses_.add(Loss::notes, layout_.title_rows);
    losses_.add(Loss::unit, layout_.unknown_units);
    try {
      for (std::size_t row = 0; rows_.next(); ++row) {
        if (row >= layout_.title_rows) read_row();
        if (row % 4096 != 0) continue;
        report(options_.progress, text_.size() - rows_.bytes_left(), text_.size());
        if (show_preview) show_preview(builder_, {});
      }
      if (rows_.ended_in_quotes()) throw Error("a quote is never closed");
    } catch (const Error& error) {
      throw error_on_line(rows_.line(), error.what());
    }
    builder_.close_if_at_start();
    const std::size_t filled_unknown_columns = unknown_columns_ - layout_.unknown_positions.size();
    losses_.add(Loss::columns, filled_unknown_columns + unnamed_columns_);
    Drawing drawing = std::move(builder_).finish();
    drawing.attach(nullptr, build_stroke_table(strokes_, drawing));
    return {std::move(drawing), std::move(losses_)};
  }

 private:
  std::string_view cell(Column column) const { return rows_.cell(layout_[column]); }

  // Sets the drawing's unit and each column's scale. The unit is the one in the options, or else
  // that of the first coordinate column that states one, or else that of the width.
  void resolve_units() {
    const auto coordinates = std::span(layout_.units).first(4);
    const auto first = std::ranges::find_if(coordinates, &std::optional<Unit>::has_value);
    const Unit stated = first != coordinates.end() ? **first : Unit::none;
    const Unit unit = builder_.properties.unit = options_.unit.value_or(stated);
    for (std::size_t column = 0; column < scales_.size(); ++column) {
      const Unit own = layout_.units[column].value_or(stated);
      scales_[column] = own == stated || unit == Unit::none ? 1 : convert(1, own, unit);
    }
    const auto width_unit = layout_.units[index_of(Column::width)];
    // An end width that states no unit has the unit of the width.
    if (!layout_.units[index_of(Column::end_width)])
      scales_[index_of(Column::end_width)] = scales_[index_of(Column::width)];
    if (unit == Unit::none && width_unit)
      losses_.add_notice("Only the width has a unit, so it is taken to be that of the ends too");
    if (unit == Unit::none && !options_.unit) builder_.properties.unit = width_unit.value_or(unit);
  }

  [[noreturn]] void refuse(Column column, std::string_view complaint) const {
    const std::string_view name = column_names[index_of(column)];
    if (cell(column).empty()) throw Error(fmt::format("{} is missing", name));
    throw Error(fmt::format("{} is {}, which {}", name, excerpt(cell(column)), complaint));
  }

  void read_row() {
    if (!parse_cell_number(cell(Column::x1))) {
      if (is_header(rows_.cells())) return check_repeated_header();
      if (is_comment(rows_.cell(0))) return losses_.add(Loss::notes);
    }
    if (rows_.cells().size() > layout_.column_count) note_extra_cells();
    // An unknown column is a loss only if it holds something. Such columns are removed from this
    // list, and `read` counts how many have gone.
    std::erase_if(layout_.unknown_positions,
                  [&](std::size_t position) { return !rows_.cell(position).empty(); });

    const Point a{number(Column::x1), number(Column::y1)};
    const Point b{number(Column::x2), number(Column::y2)};
    const LayerId layer = layer_named(cell(Column::layer));
    const bool continues_path = !path_name_.empty() && cell(Column::path) == path_name_ &&
                                a == builder_.position() && layer == path_layer_;
    if (!continues_path) {
      builder_.close_if_at_start();
      builder_.move_to(a);
      path_name_ = cell(Column::path);
      if (!path_name_.empty() && !is_running_number(path_name_)) losses_.add(Loss::names);
      path_layer_ = layer;
    } else if (cap() != builder_.style.cap) {
      losses_.add(Loss::caps);
    }
    builder_.layer = layer;
    builder_.style = {.width = 0, .cap = cap(), .color = color()};
    const double start_width = width(Column::width, /*otherwise=*/1);
    StrokeDetail stroke;
    set_widths(builder_.style, stroke, {start_width, width(Column::end_width, start_width)});
    strokes_.set_from(static_cast<SegmentId>(builder_.size()), stroke);
    builder_.line_to(b);
  }

  // Whether a path's name merely continues the count 0, 1, 2... that the writer produces. Any other
  // name carries information, and is reported as lost.
  bool is_running_number(std::string_view name) {
    const auto number = parse_number(name);
    const double step = number.value_or(-1) - path_number_;
    path_number_ = number.value_or(path_number_);
    return step == 0 || step == 1;
  }

  // Files that were concatenated repeat their header. That is accepted if it never differs.
  void check_repeated_header() {
    const std::vector<std::string> header(rows_.cells().begin(), rows_.cells().end());
    if (header_.empty()) header_ = header;
    if (!std::ranges::equal(header, header_, same_ignoring_case)) {
      throw Error("a second table, with other columns, starts here");
    }
  }

  void note_extra_cells() {
    if (layout_.has_header && layout_.separator == ',' &&
        parse_cell_number(rows_.cell(layout_.column_count))) {
      throw Error(
          "the row has more numbers than the header has columns; decimal commas need "
          "quotes, or semicolons between the cells");
    }
    unnamed_columns_ = std::max(unnamed_columns_, rows_.cells().size() - layout_.column_count);
  }

  double number(Column column) { return number_as_written(column) * scales_[index_of(column)]; }

  // A number such as 1,234 is ambiguous, so it takes the decimal mark of the file's other numbers.
  double number_as_written(Column column) {
    const auto read = parse_cell_number(cell(column));
    if (!read) refuse(column, "is not a number");
    if (!read->if_grouped) return read->value;

    if (!decimal_mark_) decimal_mark_ = find_decimal_mark();
    if (*decimal_mark_ != 0) return *decimal_mark_ == read->mark ? read->value : *read->if_grouped;
    // If no number settles it, a file with semicolons has decimal commas, and any other has points.
    if ((read->mark == ',') == (layout_.separator == ';')) return read->value;
    refuse(column,
           fmt::format("could be {} or {}; write one more decimal place, or no thousands mark",
                       read->value, *read->if_grouped));
  }

  // Returns the decimal mark of the first number that has only one reading, or else 0.
  char find_decimal_mark() const {
    RowReader rows(text_, layout_.separator);
    for (std::size_t row = 0; rows.next(); ++row) {
      for (const Column column : number_columns) {
        const auto read = parse_cell_number(rows.cell(layout_[column]));
        if (row >= layout_.title_rows && read && read->mark != 0 && !read->if_grouped)
          return read->mark;
      }
    }
    return 0;
  }

  double width(Column column, double otherwise) {
    const double value = cell(column).empty() ? otherwise : number(column);
    if (value < 0) refuse(column, "is negative");
    return value + 0.0;  // turns -0 into 0
  }

  Cap cap() const {
    if (cell(Column::cap).empty()) return Cap::round;
    const auto named = cap_named(trim(cell(Column::cap)));
    if (!named) refuse(Column::cap, "is not butt, round or square");
    return *named;
  }

  Color color() const {
    const std::string_view text = cell(Column::color);
    if (text.empty()) return {};
    auto parsed = parse_color(text);
    if (!parsed && text.size() >= 6) parsed = parse_color('#' + std::string(text));
    if (!parsed) refuse(Column::color, "is not a colour such as red or #ff0000");
    return *parsed;
  }

  LayerId layer_named(std::string_view name) {
    if (name.starts_with('\'') && needs_apostrophe(name.substr(1))) name.remove_prefix(1);
    if (name.empty()) name = "Layer 1";
    const auto [entry, is_new] = layers_.try_emplace(std::string(name));
    if (is_new) {
      if (!decode(name, "UTF-8"))
        refuse(Column::layer, "is not UTF-8; save the file as \"CSV UTF-8\"");
      entry->second = builder_.add_layer({entry->first});
    }
    return entry->second;
  }

  std::string_view text_;
  const ReadOptions& options_;
  TableLayout layout_;
  RowReader rows_;
  std::size_t unknown_columns_ = layout_.unknown_positions.size();
  std::array<double, number_columns.size()> scales_{};  // from each column's unit to the drawing's
  DrawingBuilder builder_;
  StrokeRuns strokes_;
  LossReport losses_;
  std::vector<std::string> header_;   // the first header row that was met
  std::size_t unnamed_columns_ = 0;   // the most cells that a row has had beyond the header
  std::optional<char> decimal_mark_;  // found when it is first needed
  std::unordered_map<std::string, LayerId> layers_;
  std::string path_name_;
  double path_number_ = 0;  // the last path name that was a number
  LayerId path_layer_ = 0;
};

}  // namespace
}  // namespace linepick::csv

namespace linepick {

void close_truncated_csv(std::string& start, const Progress& /*progress*/) {
  start.resize(start.find_last_of("\r\n") + 1);
}

ReadResult read_csv(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  csv::check_row_count(bytes);
  return csv::TableReader(without_byte_order_mark(bytes), options)
      .read(map != nullptr ? map->show_preview : nullptr);
}

}  // namespace linepick
