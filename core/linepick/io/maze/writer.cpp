// Writes a drawing as a micromouse maze in text; reader.cpp shows the format. The walls are the
// visible lines on the layers that are marked as walls. It finds the lattice, the square grid whose
// points (posts) the walls end on, and draws each wall into a grid of characters. All other lines,
// and walls that are off the lattice, are reported as lost.
#include <linepick/io/maze/maze_builder.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/lattice.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// Each cell takes eight bytes of text, so this limits the file to 200 MB.
constexpr double max_maze_cells = 25'000'000;

// The maze's characters, with the top row first. Positions are given in cells from the lattice's
// origin, and `posts` is the box round the outermost posts.
class MazeText {
 public:
  MazeText(const Box& posts, bool y_up, const MazeTextStyle& text_style)
      : posts_(posts), y_up_(y_up), text_style_(text_style) {
    if (posts.size().x * posts.size().y > max_maze_cells)
      throw Error(
          fmt::format("it would be {:.0f} x {:.0f} cells, and a maze may have up to 25,000,000",
                      posts.size().x, posts.size().y));
    const auto columns = static_cast<std::size_t>(posts.size().x);
    std::string bare_posts(1, text_style.post);
    while (bare_posts.size() < maze_cell_chars * columns)
      bare_posts.append("   ") += text_style.post;
    rows_.assign(2 * static_cast<std::size_t>(posts.size().y) + 1,
                 std::string(bare_posts.size(), ' '));
    for (std::size_t row = 0; row < rows_.size(); row += 2) rows_[row] = bare_posts;
  }

  // Draws the wall at the middle of each side of a cell that it covers.
  void add(const LatticeWall& wall) {
    const Point step = (wall.max - wall.min) / wall.cells();
    for (double cell = 0.5; cell < wall.cells(); ++cell)
      put(wall.min + step * cell, step.y == 0 ? "---" : "|");
  }

  // Centres the text on `place`, which must be the middle of a cell or of one of its sides.
  void put(Point place, std::string_view text) {
    const double down = y_up_ ? posts_.max.y - place.y : place.y - posts_.min.y;
    const auto column = static_cast<std::size_t>(maze_cell_chars * (place.x - posts_.min.x));
    rows_[static_cast<std::size_t>(2 * down)].replace(column - text.size() / 2, text.size(), text);
  }

  void write(Output& out) const {
    for (const std::string& row : rows_) {
      const bool is_ended = text_style_.ends_last_line || &row != &rows_.back();
      out.print("{}{}{}", text_style_.indent, row, is_ended ? text_style_.line_end : "");
      out.advance(1, rows_.size());
    }
  }

 private:
  Box posts_;
  bool y_up_;
  const MazeTextStyle& text_style_;
  std::vector<std::string> rows_;
};

Point to_cells(Point place, const Grid& lattice) {
  return (place - lattice.origin) / lattice.spacing;
}

Point middle_of_cell(Point place, const Grid& lattice) {
  const Point in_cells = to_cells(place, lattice);
  return {std::floor(in_cells.x) + 0.5, std::floor(in_cells.y) + 0.5};
}

// Marks the start and the goal of the token, the disc that stands for the micromouse robot. A maze
// may have several goal cells, but the token has only one goal. All of the cells that were read are
// written again, provided that the token's goal is still in one of them.
void put_start_and_goals(const Drawing& drawing, const Grid& lattice, const Box& posts,
                         MazeText& maze_text, LossReport& losses) {
  const Token& token = *drawing.properties().token;
  const Point start = middle_of_cell(token.start, lattice);
  std::vector<Point> goals;
  for (const Point goal : drawing.setup().maze.goal_cells)
    goals.push_back(middle_of_cell(goal, lattice));
  if (!token.goal) goals.clear();
  if (token.goal && std::ranges::count(goals, middle_of_cell(*token.goal, lattice)) == 0)
    goals = {middle_of_cell(*token.goal, lattice)};

  bool token_fits = posts.contains(start);
  for (const Point goal : goals) {
    if (posts.contains(goal)) maze_text.put(goal, "G");
    token_fits = token_fits && posts.contains(goal) && goal != start;
  }
  // A file that left the start to the contest's rule, the bottom left cell, goes on doing so.
  const Point bottom_left{posts.min.x + 0.5,
                          drawing.properties().y_up ? posts.min.y + 0.5 : posts.max.y - 0.5};
  const bool omits_start = drawing.setup().maze.text_style.start_is_implied &&
                           start == bottom_left && token_fits && !goals.empty();
  if (posts.contains(start) && !omits_start) maze_text.put(start, "S");
  if (token_fits) return;
  losses.add(Loss::token);
  losses.add_notice("A start and a goal must each be in a cell of its own");
}

void report_what_a_maze_lacks(const Drawing& drawing, double pitch, LossReport& losses) {
  const Properties& properties = drawing.properties();
  const auto is_near = [](double one, double other) {
    return std::abs(one - other) < 1e-6 * other;
  };
  if (properties.page) losses.add(Loss::page);
  if (drawing.setup().underlay) losses.add(Loss::picture);
  losses.add(Loss::layer_details, properties.layers.size() - 1);
  if (properties.unit == Unit::none ||
      !is_near(convert(pitch, properties.unit, Unit::mm), maze_pitch))
    losses.add_notice("A maze's file has no pitch, so it will open at 180 mm");
  if (properties.token &&
      !is_near(properties.token->radius / pitch, maze_token_radius / maze_pitch))
    losses.add_notice("It does not keep the token's size");
}

}  // namespace

LossReport write_maze(const Drawing& drawing, Output& out) {
  LossReport losses;
  std::vector<SegmentId> ids = drawing.visible_ids();
  losses.add(Loss::hidden_lines, drawing.size() - ids.size());
  losses.add(Loss::no_walls,
             std::erase_if(ids, [&](SegmentId id) { return !is_a_wall(drawing, id); }));
  const Grid lattice = lattice_of(drawing, ids).value_or(Grid{});

  std::vector<LatticeWall> walls;
  Box posts;
  std::optional<Point> first_off_lattice;
  for (const SegmentId id : ids) {
    if (const auto wall = on_lattice(lattice, drawing, id)) {
      walls.push_back(*wall);
      posts.include(Box{wall->min, wall->max});
      const Style& style = drawing[id].style;
      // Every wall reads back black, and with the standard width.
      const double width_in_cells = style.width / lattice.spacing;
      if (style.color != Color{} || std::abs(width_in_cells - maze_wall_width / maze_pitch) > 1e-6)
        losses.add(Loss::looks);
    } else if (starts_line(drawing, id)) {
      losses.add(Loss::off_lattice);
      first_off_lattice = first_off_lattice.value_or(midpoint(drawing[id].a, drawing[id].b));
    }
  }
  // A whole side of the maze may have no walls, in which case its corners were recorded on reading.
  for (const Point post : drawing.setup().maze.open_corners) {
    const Point in_cells = to_cells(post, lattice);
    posts.include(Point{std::round(in_cells.x), std::round(in_cells.y)});
  }
  if (posts.empty() || std::min(posts.size().x, posts.size().y) == 0)
    throw Error("its walls enclose no cell of a lattice, so it is no maze");
  if (!drawing.setup().grid && losses.count(Loss::off_lattice) > walls.size())
    throw Error(
        "most of its lines are on no lattice, so it is no maze; a grid of its own would say where "
        "the posts are");
  if (first_off_lattice)
    losses.add_notice(fmt::format("The first wall off the lattice is at {:.6g}, {:.6g}",
                                  first_off_lattice->x, first_off_lattice->y));

  MazeText maze_text(posts, drawing.properties().y_up, drawing.setup().maze.text_style);
  for (const LatticeWall& wall : walls) maze_text.add(wall);
  if (drawing.properties().token) put_start_and_goals(drawing, lattice, posts, maze_text, losses);
  maze_text.write(out);
  report_what_a_maze_lacks(drawing, lattice.spacing, losses);
  return losses;
}

}  // namespace linepick
