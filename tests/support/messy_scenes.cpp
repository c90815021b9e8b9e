// Generates each kind of random drawing with gaps and doubled lines.
#include "support/messy_scenes.hpp"

#include <linepick/io/importing/importer.hpp>

#include "support/curves.hpp"

namespace linepick::test {
namespace {

class Hand {
 public:
  explicit Hand(unsigned seed)
      : dice_(seed), pens_(dice_.one_in(2) ? 1 : 3), one_width_(dice_.one_in(2)) {
    for (const char* name : {"Cut", "Score"}) builder_.add_layer({name});
  }

  // Lines between the posts of a small lattice, so that many repeat, overlap or nearly meet.
  void lattice() {
    const double shake = std::array{0.01, 0.15, 0.6, 2.0}[dice_.below(4)];
    const auto near_a_post = [&] {
      const Point post{static_cast<double>(dice_.below(5)), static_cast<double>(dice_.below(5))};
      return post * 10 + (dice_.one_in(2) ? dice_.step(shake) : Point{});
    };
    for (int path = 0; path < 30; ++path) {
      start(near_a_post());
      for (std::size_t i = 0; i <= dice_.below(3); ++i)
        builder_.line_to(dice_.one_in(5) ? builder_.position() + dice_.step(shake) : near_a_post());
    }
    // Enough faultless lines that Fix's later rounds search only near its changes.
    for (int i = dice_.one_in(4) ? 300 : 0; i > 0; --i)
      builder_.polyline({{100.0 + 5 * i, 0}, {100.0 + 5 * i, 9}});
  }

  // Nearly parallel, unevenly spaced, and each within reach of the next.
  void bundle() {
    const double width = dice_.between(0.1, 3);
    const double tilt = dice_.one_in(2) ? 0 : dice_.between(0, 0.3);
    const bool staggered = dice_.one_in(2);
    const Point along = direction_at(dice_.one_in(2) ? 0 : dice_.between(0, 360));
    for (std::size_t line = 3 + dice_.below(8); line > 0; --line) {
      const double offset = dice_.between(0, width);
      const auto end = [&](double x) {
        const Point aside = perpendicular(along) * (offset + dice_.between(0, tilt));
        return along * (x + (staggered ? dice_.between(0, 40) : 0)) + aside;
      };
      start(end(0));
      builder_.line_to(end(45));
    }
  }

  // Specks and short lines, all within a few gaps.
  void tangle() {
    const double size = dice_.between(2, 12);
    for (std::size_t path = 3 + dice_.below(10); path > 0; --path) {
      start(dice_.point(size));
      for (std::size_t i = 0; i <= dice_.below(3); ++i)
        builder_.line_to(builder_.position() + (dice_.one_in(8) ? Point{} : dice_.step(size / 2)));
    }
  }

  // Arcs of nearly one circle, each with chords of its own.
  void curves() {
    const double radius = dice_.between(2, 40);
    for (std::size_t arc = 2 + dice_.below(3); arc > 0; --arc) {
      const Point centre = dice_.step(dice_.one_in(2) ? 0.1 : 1.5);
      const double step = dice_.between(4, 20);
      double degrees = dice_.between(0, 360);
      start(centre + direction_at(degrees) * radius);
      for (std::size_t i = 3 + dice_.below(25); i > 0; --i)
        builder_.line_to(centre + direction_at(degrees += step) * radius);
    }
  }

  Drawing finish() && { return std::move(builder_).finish(); }

 private:
  void start(Point point) {
    const std::size_t pen = dice_.below(pens_);
    builder_.layer = pen == 1 ? 1 : 0;
    builder_.style = {one_width_ ? 0.5 : std::array{0.0, 0.5, 6.0}[dice_.below(3)],
                      one_width_ ? Cap::butt : static_cast<Cap>(dice_.below(3)),
                      pen == 2 ? Color{255, 0, 0} : Color{}};
    builder_.move_to(point);
  }

  Dice dice_;
  std::size_t pens_;
  bool one_width_;
  DrawingBuilder builder_;
};

}  // namespace

Drawing messy_scene(unsigned seed) {
  Hand hand(seed);
  (hand.*std::array{&Hand::lattice, &Hand::bundle, &Hand::tangle, &Hand::curves}[seed % 4])();
  return std::move(hand).finish();
}

Drawing messy_curves(unsigned seed) {
  Dice dice(seed);
  const auto draw = [&](Importer& importer, const Progress& /*progress*/) {
    DrawingBuilder& builder = importer.builder;
    builder.properties.unit = Unit::mm;
    builder.style.width = 0.2;
    const double shake = std::array{0.0, 1e-5, 0.1, 0.8}[dice.below(4)];
    const auto add = [&](const Curve& curve) {
      importer.transform = Transform::translation(dice.one_in(2) ? Point{} : dice.step(shake));
      importer.move_to(curve.from);
      importer.curve_to(curve);
      builder.close_if_at_start();
    };
    for (int family = 0; family < 3; ++family) {
      const Point place = dice.point(80);
      const Curve whole = dice.one_in(3) ? curve_of(Arc::of_circle(place, dice.between(3, 15)))
                                         : random_curve(dice, place, 25);
      if (dice.one_in(2)) add(whole);
      double reached = 0;
      for (std::size_t left = 1 + dice.below(3); left > 0; --left) {
        const double from = dice.one_in(2) ? reached : dice.between(0, 1);
        reached = dice.between(0, 1);
        add(part_of(whole, from, reached));
        if (!dice.one_in(2)) continue;
        const Point miss = dice.step(shake);
        builder.polyline(
            {whole.at(dice.one_in(2) ? reached : dice.between(0, 1)) + miss, dice.point(80)});
      }
    }
  };
  return Importer::run({}, {}, draw).drawing;
}

}  // namespace linepick::test
