#include <linepick/io/svg/shapes/path_data.hpp>

#include <utility>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {

// In the frame where the ellipse is a unit circle, the centre lies on the chord's bisector.
Arc by_centre(const EndpointArc& arc) {
  const Point untilted = Transform::rotation(-arc.tilt_degrees)((arc.from - arc.to) / 2);
  Point half_chord{untilted.x / arc.radii.x, untilted.y / arc.radii.y};
  // Radii that are too small to reach are scaled up until they just do.
  const double growth = std::max(length(half_chord), 1.0);
  half_chord = half_chord / growth;

  const double half = length(half_chord);
  const double rise = growth > 1 ? 0 : std::sqrt(std::max(1 - half * half, 0.0));
  const double side = arc.large == arc.increasing ? 1 : -1;
  const Point centre = perpendicular(half_chord) * (side * rise / half);
  const double minor = 2 * degrees_of({rise, half});
  const double sweep = arc.large ? 360 - minor : minor;

  Transform frame = Transform::rotation(arc.tilt_degrees) *
                    Transform::scaling(arc.radii.x * growth, arc.radii.y * growth);
  frame.origin = midpoint(arc.from, arc.to) + frame.of_vector(centre);
  return {frame, degrees_of(half_chord - centre), arc.increasing ? sweep : -sweep};
}

namespace {

class PathReader {
 public:
  PathReader(std::string_view data, Pen& pen, Grammar grammar)
      : scanner_(data), pen_(pen), grammar_(grammar) {}

  // Where the command that is being drawn begins, and where it ends.
  const char* command_start() const { return command_start_; }
  const char* place() const { return scanner_.rest().data(); }
  bool is_relative() const { return relative_; }

  bool run() {
    if (!scanner_.done() && to_lower(scanner_.peek()) != 'm') return false;
    char command = 'z';
    while (!scanner_.done()) {
      const char previous = command;
      command_start_ = place();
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
  bool draw(char command, char previous) {
    const Point mirrored = here_ * 2 - control_;
    switch (command) {
      case 'm': return move();
      case 'l': return line(point());
      case 'h': return line(along(&Point::x));
      case 'v': return line(along(&Point::y));
      case 'c': return cubic(point());
      case 's': return cubic(previous == 'c' || previous == 's' ? mirrored : here_);
      case 'q': return quadratic(point());
      case 't': return quadratic(previous == 'q' || previous == 't' ? mirrored : here_);
      case 'a': return arc();
      case 'o': return grammar_ == Grammar::ours && exact(take_exact_arc(scanner_));
      case 'b': return grammar_ == Grammar::ours && exact(take_exact_spline(scanner_));
      case 'z':
        if (previous != 'z') pen_.close();
        here_ = start_;
        return true;
      default: return false;
    }
  }

  // Relative steps that add up to the start, but for rounding, must end exactly on it.
  Point absolute(Point given) const {
    if (!relative_) return given;
    const Point point = here_ + given;
    const Point miss = point - start_;
    return dot(miss, miss) < 1e-24 * (dot(here_, here_) + dot(given, given)) ? start_ : point;
  }

  std::optional<Point> point() {
    const auto given = scanner_.point();
    return given ? std::optional(absolute(*given)) : std::nullopt;
  }

  std::optional<Point> along(double Point::* axis) {
    const auto value = scanner_.number();
    if (!value) return std::nullopt;
    Point given = relative_ ? Point{} : here_;
    given.*axis = *value;
    return absolute(given);
  }

  bool move() {
    const auto to = point();
    if (to) pen_.move_to(start_ = here_ = *to);
    return to.has_value();
  }

  bool line(std::optional<Point> to) {
    if (to) pen_.line_to(here_ = *to);
    return to.has_value();
  }

  bool cubic(std::optional<Point> first) {
    const auto second = point();
    const auto to = point();
    if (!first || !second || !to) return false;
    control_ = *second;
    return curve(Bezier{{here_, *first, *second, *to}}, *to);
  }

  bool quadratic(std::optional<Point> control) {
    const auto to = point();
    if (!control || !to) return false;
    control_ = *control;
    return curve(Bezier::quadratic(here_, *control, *to), *to);
  }

  bool arc() {
    const auto radii = scanner_.point();
    const auto tilt = scanner_.number();
    const auto large = scanner_.flag();
    const auto increasing = scanner_.flag();
    const auto to = point();
    if (!radii || !tilt || !large || !increasing || !to) return false;
    if (*to == here_) return true;
    if (radii->x == 0 || radii->y == 0) return line(to);

    const Point sizes{std::abs(radii->x), std::abs(radii->y)};
    return curve(by_centre({here_, *to, sizes, *tilt, *large, *increasing}), *to);
  }

  bool exact(std::optional<Shape> shape) {
    const auto to = point();
    return shape && to && curve(std::move(*shape), *to);
  }

  bool curve(Shape shape, Point to) {
    pen_.curve_to({std::move(shape), std::exchange(here_, to), to});
    return true;
  }

  Scanner scanner_;
  Pen& pen_;
  Grammar grammar_;
  const char* command_start_ = nullptr;
  bool relative_ = false;
  Point here_;
  Point start_;
  Point control_;  // the last one of the last curve
};

class SubpathFinder : public Pen {
 public:
  explicit SubpathFinder(std::string_view data)
      : reader_(data, *this, Grammar::svg), begin_(data.data()), body_(begin_) {}

  std::vector<Subpath> find() && {
    reader_.run();
    return std::move(found_);
  }

  void move_to(Point point) override {
    if (std::exchange(is_open_, false)) begin_ = reader_.command_start();
    body_ = reader_.place();
    start_ = point;
    moved_relatively_ = reader_.is_relative();
  }
  void line_to(Point /*point*/) override { draw(); }
  void curve_to(const Curve& /*curve*/) override { draw(); }
  void close() override {
    draw();
    is_open_ = false;
    begin_ = body_ = reader_.place();
  }

 private:
  void draw() {
    if (!std::exchange(is_open_, true))
      found_.push_back({{begin_, body_}, {}, start_, moved_relatively_});
    found_.back().body = {body_, reader_.place()};
  }

  PathReader reader_;
  std::vector<Subpath> found_;
  const char* begin_;
  const char* body_;
  Point start_;
  bool moved_relatively_ = false;
  bool is_open_ = false;
};

}  // namespace

std::vector<Subpath> subpaths_of(std::string_view data) {
  return SubpathFinder(data).find();
}

bool draw_path_data(std::string_view data, Pen& pen, Grammar grammar) {
  return trim(data) == "none" || PathReader(data, pen, grammar).run();
}

}  // namespace linepick::svg
