#include "samples.hpp"

#include <linepick/io/maze/maze.hpp>
#include <linepick/model/drawing_builder.hpp>

namespace linepick {
namespace {

constexpr Color ink{0x1d, 0x27, 0x33};
constexpr Color teal{0x1f, 0x9e, 0x95};
constexpr Color gold{0xf0, 0xb2, 0x3a};
constexpr Color coral{0xe8, 0x5d, 0x4f};

// Draws three wide lines of equal length with different caps, each under its centre line.
void draw_caps(DrawingBuilder& builder) {
  builder.add_layer({"Caps"});
  double y = 24;
  for (const auto& [cap, color] :
       {std::pair{Cap::butt, teal}, std::pair{Cap::round, gold}, std::pair{Cap::square, coral}}) {
    builder.style = {12, cap, color};
    builder.polyline({{24, y}, {96, y}});
    builder.style = {0.5, Cap::round, ink};
    builder.polyline({{24, y}, {96, y}});
    y += 18;
  }
  builder.style = {0, Cap::butt, ink};
  for (const double x : {24, 96}) builder.polyline({{x, 13}, {x, 71}});
}

void draw_widths(DrawingBuilder& builder) {
  builder.add_layer({"Widths"});
  double x = 18;
  for (const double width : {0.0, 0.1, 0.2, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0, 2.8, 4.0, 5.6, 8.0}) {
    builder.style = {width, Cap::round, ink};
    x += width / 2;
    builder.polyline({{x, 112 - width / 2}, {x + 8, 82 + width / 2}});
    x += 4.1 + width / 2;
  }
}

void draw_paths(DrawingBuilder& builder) {
  builder.add_layer({"Paths"});
  builder.style = {7, Cap::round, with_alpha(teal, 150)};
  builder.polyline({{20, 144}, {36, 126}, {52, 144}, {68, 126}, {84, 144}, {100, 126}});
  builder.style = {7, Cap::square, with_alpha(coral, 150)};
  builder.polyline({{20, 126}, {36, 144}, {52, 126}, {68, 144}, {84, 126}, {100, 144}});

  // This wave is one path, whose width grows and then shrinks.
  builder.style = {0, Cap::round, ink};
  builder.move_to({120, 137});
  for (int step = 1; step <= 360; ++step) {
    builder.style.width = std::round(10 + 400 * direction_at(step * 0.5).y) / 100;
    builder.line_to({120 + step * 0.29, 137 + 8 * direction_at(step * 3).y});
  }
}

// Draws a ring of 96 pins, with a string from each pin n to pin 3n.
void draw_string_art(DrawingBuilder& builder) {
  builder.add_layer({"Strings"});
  const auto pin = [](int number) {
    return Point{172, 66} + direction_at(number * (360.0 / 96)) * 52;
  };
  builder.style = {0.2, Cap::round, with_alpha(ink, 200)};
  for (int number = 1; number < 96; ++number) {
    // The string from pin 48, like that from pin 0, would end where it starts.
    if (number != 48) builder.polyline({pin(number), pin(3 * number)});
  }
  builder.style = {2.5, Cap::round, gold};
  builder.move_to(pin(0));
  for (int number = 1; number < 96; ++number) builder.line_to(pin(number));
  builder.close();
}

Drawing make_widths_and_caps() {
  DrawingBuilder builder;
  builder.properties = {.unit = Unit::mm, .page = Page{{0, 0}, {240, 160}}};
  draw_caps(builder);
  draw_paths(builder);
  draw_string_art(builder);
  draw_widths(builder);

  return std::move(builder).finish();
}

constexpr std::array all_samples{
    SampleDrawing{"Widths and Caps", make_widths_and_caps},
    SampleDrawing{"Maze", [] { return generate_maze(16, 11, /*seed=*/2); }}};

}  // namespace

std::span<const SampleDrawing> samples() {
  return all_samples;
}

}  // namespace linepick
