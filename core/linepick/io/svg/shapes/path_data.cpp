#include <linepick/io/svg/shapes/path_data.hpp>

#include <utility>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {

// The work is done in the frame where the ellipse is a unit circle. There the centre lies on the
// chord's perpendicular bisector.
Arc to_centre_form(const EndpointArc& arc) {
  const Point untilted = Transform::rotation(-arc.rotation_degrees)((arc.from - arc.to) / 2);
  Point half_chord{untilted.x / arc.radii.x, untilted.y / arc.radii.y};
  // Radii that are too small to reach are scaled up until they just do.
  const double growth = std::max(length(half_chord), 1.0);
  half_chord = half_chord / growth;

  const double half = length(half_chord);
  // This is the distance from the chord's middle to the centre.
  const double rise = growth > 1 ? 0 : std::sqrt(std::max(1 - half * half, 0.0));
  const double side = arc.large == arc.increasing ? 1 : -1;
  const Point centre = perpendicular(half_chord) * (side * rise / half);
  const double minor = 2 * degrees_of({rise, half});
  const double sweep = arc.large ? 360 - minor : minor;

  Transform frame = Transform::rotation(arc.rotation_degrees) *
                    Transform::scaling(arc.radii.x * growth, arc.radii.y * growth);
  frame.origin = midpoint(arc.from, arc.to) + frame.of_vector(centre);
  return {frame, degrees_of(half_chord - centre), arc.increasing ? sweep : -sweep};
}

namespace {

class PathDataParser {
 public:
  PathDataParser(std::string_view data, PathSink& sink, PathGrammar grammar)
      : scanner_(data), sink_(sink), grammar_(grammar) {}

  // These give where the current command begins, and how far the text has been read.
  const char* command_start() const { return command_start_; }
  const char* position() const { return scanner_.rest().data(); }
  bool is_relative() const { return relative_; }

  bool run() {
    if (!scanner_.done() && to_lower(scanner_.peek()) != 'm') return false;
    char command = 'z';
    // Numbers with no letter repeat the command, except that they are lines after M, and an error
    // after Z.
    while (!scanner_.done()) {
      const char previous = command;
      command_start_ = position();
      if (is_letter(scanner_.peek())) {
        const char letter = scanner_.take();
        command = to_lower(letter);
        relative_ = letter == command;
      } else if (command == 'z') {
        return false;
      } else if (command == 'm') {
        command = 'l';
      }
      if (!draw(command, previous)) return false;
    }
    return true;
  }

 private:
  // Both commands are in lower case.
  bool draw(char command, char previous) {
    const Point mirrored = current_ * 2 - control_;
    switch (command) {
      case 'm': return move();
      case 'l': return line(point());
      case 'h': return line(along(&Point::x));
      case 'v': return line(along(&Point::y));
      case 'c': return cubic(point());
      case 's': return cubic(previous == 'c' || previous == 's' ? mirrored : current_);
      case 'q': return quadratic(point());
      case 't': return quadratic(previous == 'q' || previous == 't' ? mirrored : current_);
      case 'a': return arc();
      case 'o': return grammar_ == PathGrammar::extended && exact(take_exact_arc(scanner_));
      case 'b': return grammar_ == PathGrammar::extended && exact(take_exact_spline(scanner_));
      case 'z':
        if (previous != 'z') sink_.close();
        current_ = start_;
        return true;
      default: return false;
    }
  }

  // Relative steps that add up to the start, but for rounding, must end exactly on it.
  Point absolute(Point given) const {
    if (!relative_) return given;
    const Point point = current_ + given;
    const Point miss = point - start_;
    return dot(miss, miss) < 1e-24 * (dot(current_, current_) + dot(given, given)) ? start_ : point;
  }

  std::optional<Point> point() {
    const auto given = scanner_.point();
    return given ? std::optional(absolute(*given)) : std::nullopt;
  }

  std::optional<Point> along(double Point::* axis) {
    const auto value = scanner_.number();
    if (!value) return std::nullopt;
    Point given = relative_ ? Point{} : current_;
    given.*axis = *value;
    return absolute(given);
  }

  bool move() {
    const auto to = point();
    if (to) sink_.move_to(start_ = current_ = *to);
    return to.has_value();
  }

  bool line(std::optional<Point> to) {
    if (to) sink_.line_to(current_ = *to);
    return to.has_value();
  }

  bool cubic(std::optional<Point> first) {
    const auto second = point();
    const auto to = point();
    if (!first || !second || !to) return false;
    control_ = *second;
    return curve(Bezier{{current_, *first, *second, *to}}, *to);
  }

  bool quadratic(std::optional<Point> control) {
    const auto to = point();
    if (!control || !to) return false;
    control_ = *control;
    return curve(Bezier::quadratic(current_, *control, *to), *to);
  }

  bool arc() {
    const auto radii = scanner_.point();
    const auto tilt = scanner_.number();
    const auto large = scanner_.flag();
    const auto increasing = scanner_.flag();
    const auto to = point();
    if (!radii || !tilt || !large || !increasing || !to) return false;
    if (*to == current_) return true;
    if (radii->x == 0 || radii->y == 0) return line(to);

    const Point sizes{std::abs(radii->x), std::abs(radii->y)};
    return curve(to_centre_form({current_, *to, sizes, *tilt, *large, *increasing}), *to);
  }

  bool exact(std::optional<CurveShape> shape) {
    const auto to = point();
    return shape && to && curve(std::move(*shape), *to);
  }

  bool curve(CurveShape shape, Point to) {
    sink_.curve_to({std::move(shape), std::exchange(current_, to), to});
    return true;
  }

  NumberScanner scanner_;
  PathSink& sink_;
  PathGrammar grammar_;
  const char* command_start_ = nullptr;
  bool relative_ = false;
  Point current_;
  Point start_;
  Point control_;  // the previous curve's last control point, which S and T reflect
};

// Runs the parser, and notes its position in the text at each move and each drawing command.
class SubpathFinder : public PathSink {
 public:
  explicit SubpathFinder(std::string_view data)
      : parser_(data, *this, PathGrammar::svg), begin_(data.data()), body_(begin_) {}

  std::vector<SubpathText> find() && {
    parser_.run();
    return std::move(found_);
  }

  void move_to(Point point) override {
    if (std::exchange(is_open_, false)) begin_ = parser_.command_start();
    body_ = parser_.position();
    start_ = point;
    moved_relatively_ = parser_.is_relative();
  }
  void line_to(Point /*point*/) override { draw(); }
  void curve_to(const Curve& /*curve*/) override { draw(); }
  void close() override {
    draw();
    is_open_ = false;
    begin_ = body_ = parser_.position();
  }

 private:
  void draw() {
    if (!std::exchange(is_open_, true))
      found_.push_back({{begin_, body_}, {}, start_, moved_relatively_});
    found_.back().body = {body_, parser_.position()};
  }

  PathDataParser parser_;
  std::vector<SubpathText> found_;
  const char* begin_;  // the start of the current subpath's move
  const char* body_;   // the end of that move
  Point start_;
  bool moved_relatively_ = false;
  bool is_open_ = false;  // the current subpath has drawn something, and so is in `found_`
};

}  // namespace

std::vector<SubpathText> split_subpaths(std::string_view data) {
  return SubpathFinder(data).find();
}

bool draw_path_data(std::string_view data, PathSink& sink, PathGrammar grammar) {
  return trim(data) == "none" || PathDataParser(data, sink, grammar).run();
}

}  // namespace linepick::svg
