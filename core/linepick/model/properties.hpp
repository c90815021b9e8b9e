// A drawing's properties: its unit, page, layers and token, which is a disc that the user moves
// among the lines to test what fits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/cad_pen.hpp>
#include <linepick/model/unit.hpp>

namespace linepick {

namespace detail {

// What the file that a layer was read from said about it, kept so that a save can say it again.
struct LayerSource {
  std::optional<LayerId> origin{};  // the id that the layer had when it was read
  std::optional<CadLayer> cad{};    // a DXF layer's colour, lineweight and way of being hidden
  // The layer stands for an SVG group that has no name, or for ungrouped shapes. Programs write
  // such groups only to hold a style, so they do not separate one machine operation from another.
  bool is_unnamed = false;

  friend bool operator==(const LayerSource&, const LayerSource&) = default;
};

}  // namespace detail

struct Layer {
  std::string name;
  bool visible = true;
  bool locked = false;
  // How deeply the layer is nested. Its parent is the nearest earlier layer in the list that has a
  // smaller depth.
  std::size_t depth = 0;
  bool is_a_wall = true;  // its lines stop the token, while they are visible
  // Whether it is sent to a plotter or a cutter. If this is absent, its name and its parent decide.
  std::optional<bool> output{};
  detail::LayerSource source{};

  bool editable() const { return visible && !locked; }

  // Only what every layered format can store is compared, so that a layer equals itself after it
  // has been saved and read back.
  friend bool operator==(const Layer& one, const Layer& other) {
    return one.name == other.name && one.visible == other.visible && one.locked == other.locked;
  }
};

// The page is stored as a corner and a size, as files state it, so that saving and reading it back
// introduces no rounding.
struct Page {
  Point corner{};  // the one with the least x and y
  Point size{};

  Box box() const { return {corner, corner + size}; }
  friend bool operator==(const Page&, const Page&) = default;
};

// A disc that can be moved about the drawing, and that cannot pass through walls. `goal` is the
// place that it should be able to reach from `start`.
struct Token {
  Point start{};
  double radius = 1;
  std::optional<Point> goal{};

  friend bool operator==(const Token&, const Token&) = default;
};

struct Properties {
  Unit unit = Unit::none;
  bool y_up = false;
  std::optional<Page> page{};
  std::optional<Token> token{};
  std::vector<Layer> layers{};  // bottom first; a drawing always has at least one

  friend bool operator==(const Properties&, const Properties&) = default;
};

}  // namespace linepick
