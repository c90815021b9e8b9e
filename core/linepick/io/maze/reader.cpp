// Reads a maze from text. Rows of posts alternate with rows of cells. S marks the start, G a goal,
// and a dot a wall that is not known. Remarks may come before and after the maze.
//
//     +---+ . +
//     | S   G |
//     +---+---+
#include <fmt/core.h>

#include <linepick/io/maze/maze_builder.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// A post is a corner of the cells, where walls may end.
bool is_post(char c) {
  return c == '+' || to_lower(c) == 'o';
}

// A title or a remark is a line that has none of a maze's posts and walls.
bool is_remark(std::string_view line) {
  line = trim(line);
  const bool has_posts = line.size() > maze_cell_chars && is_post(line[0]) &&
                         is_post(line[maze_cell_chars]) && !is_letter(line[1]);
  return !has_posts && !line.starts_with('|') && !line.ends_with('|') &&
         line.find("---+") == std::string_view::npos && line.find("---o") == std::string_view::npos;
}

class MazeReader {
 public:
  explicit MazeReader(const ReadOptions& options) : maze_(options.unit.value_or(Unit::mm)) {}

  void read_line(std::string_view line) {
    const bool blank = trim(line).empty();
    // A blank line of full width, where cells are expected, is a row of cells with no walls.
    if (blank && (!expects_cells_ || line.size() < indent_ + width_)) return;
    const bool may_be_outside = width_ == 0 || expects_cells_;
    if (!blank && may_be_outside && is_remark(line) && !has_only_marks(line)) {
      ended_ = width_ > 0;
      return losses_.add(Loss::notes);
    }
    if (ended_ && blank) return;
    if (ended_) throw Error("the maze goes on after a line that is not part of it");
    if (width_ == 0) read_first_line(line);

    const std::string_view row = line.substr(std::min(indent_, line.size()), width_);
    if (row.size() < width_ || trim(row) != trim(line)) {
      throw Error(fmt::format(
          "the maze is ragged: this line should be {} characters long, like the first, and is {}",
          indent_ + width_, line.size()));
    }
    expects_cells_ ? read_cells(row) : read_posts(row);
    expects_cells_ = !expects_cells_;
    ends_with_blank_cells_ = blank;
  }

  // `text` is the whole file, from which the style of its line ends is taken.
  ReadResult finish(std::string_view text) && {
    if (!expects_cells_ && !ends_with_blank_cells_)
      throw Error("the maze ends without its last row of posts");
    if (rows_ == 0) throw Error("the maze has no row of cells");
    // By the contest's rules, the mouse starts at the bottom left.
    text_style_.start_is_implied = !goals_.empty() && !start_;
    if (text_style_.start_is_implied) start_ = MazeCell{0, rows_ - 1};
    if (text.find("\r\n") != std::string_view::npos) text_style_.line_end = "\r\n";
    text_style_.ends_last_line = text.ends_with('\n') || text.ends_with('\r');
    return {std::move(maze_).finish({width_ / maze_cell_chars, rows_}, start_, goals_,
                                    std::move(text_style_)),
            std::move(losses_)};
  }

  bool found_a_maze() const { return width_ > 0; }

 private:
  // Whether the line could be a row of cells. One with no outer walls would otherwise pass for a
  // remark.
  bool has_only_marks(std::string_view line) const {
    return width_ > 0 && line.find_first_not_of(" |.SGsg") == std::string_view::npos;
  }

  void read_first_line(std::string_view line) {
    indent_ = line.find_first_not_of(" \t");
    width_ = trim(line).size();
    text_style_.indent = line.substr(0, indent_);
    text_style_.post = line[indent_];
    if (width_ <= maze_cell_chars || width_ % maze_cell_chars != 1) {
      throw Error("a row of posts must be whole cells of four characters, as in +---+---+");
    }
  }

  [[noreturn]] void refuse(std::string_view found, std::size_t at,
                           std::string_view expected) const {
    throw Error(fmt::format("column {} has {} where a maze has {}", indent_ + at + 1,
                            excerpt(found), expected));
  }

  void read_posts(std::string_view row) {
    for (std::size_t at = 0; at < width_; at += maze_cell_chars) {
      if (!is_post(row[at])) refuse(row.substr(at, 1), at, "a post, + or o");
      const std::string_view wall = row.substr(at + 1, maze_cell_chars - 1);
      if (wall == "---") {
        maze_.wall_above({at / maze_cell_chars, rows_});
      } else if (wall.find_first_not_of(" .") != std::string_view::npos) {
        refuse(wall, at + 1, "---, a dot or spaces");
      } else if (!trim(wall).empty()) {
        losses_.add(Loss::unknown_walls);
      }
    }
  }

  void read_cells(std::string_view row) {
    for (std::size_t at = 0; at < width_; at += maze_cell_chars) {
      const MazeCell cell{at / maze_cell_chars, rows_};
      if (row[at] == '|') {
        maze_.wall_left_of(cell);
      } else if (row[at] == '.') {
        losses_.add(Loss::unknown_walls);
      } else if (row[at] != ' ') {
        refuse(row.substr(at, 1), at, "|, a dot or a space");
      }

      const std::string mark = to_lower(trim(row.substr(at + 1, maze_cell_chars - 1)));
      if (mark == "s") {
        if (start_) throw Error("there is a second start, S");
        start_ = cell;
      } else if (mark == "g") {
        goals_.push_back(cell);
      } else if (!mark.empty()) {
        refuse(row.substr(at + 1, maze_cell_chars - 1), at + 1, "S, G or spaces");
      }
    }
    ++rows_;
  }

  MazeBuilder maze_;
  MazeTextStyle text_style_;
  LossReport losses_;
  std::size_t indent_ = 0;
  std::size_t width_ = 0;  // in characters; 0 until the first row of posts has been read
  std::size_t rows_ = 0;
  bool expects_cells_ = false;          // the next row is one of cells, and not of posts
  bool ends_with_blank_cells_ = false;  // the last row was blank, so may just be trailing space
  bool ended_ = false;                  // a remark has followed the maze
  std::optional<MazeCell> start_;
  std::vector<MazeCell> goals_;
};

}  // namespace

ReadResult read_maze(std::string_view bytes, const ReadOptions& options, SourceMap* /*map*/) {
  check_is_text(bytes);
  MazeReader reader(options);
  LineReader lines(without_byte_order_mark(bytes));
  try {
    while (const auto line = lines.next()) {
      reader.read_line(*line);
      report(options.progress, bytes.size() - lines.bytes_left(), bytes.size());
    }
    if (reader.found_a_maze()) return std::move(reader).finish(bytes);
  } catch (const Error& error) {
    throw error_on_line(lines.number(), error.what());
  }
  throw error_on_line(
      1, "this is not a text maze, which starts with a row of posts such as +---+---+");
}

}  // namespace linepick
