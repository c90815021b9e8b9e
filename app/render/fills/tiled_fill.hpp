// Divides a fill into rectangular *tiles*, each of which lists only the edges that matter to its
// own pixels. A shader can then find any pixel's winding numbers by itself, so fills need no
// stencil buffer, and go into the same draw call as the strokes between them.
//
// The fill's bounding box is halved, as in a k-d tree, until a tile's pixels times its edges are
// few enough. Windings are counted along rows from the left. So an edge to the right of a tile is
// dropped, and a chain of edges to its left becomes one vertical edge, or only a constant if it
// passes the whole tile. A tile with no edges is then wholly inside or outside. The cost is about
// O(e log p) for e edges and p pixels.
//
// Edges end on whole sample rows (shaders/fill_shading.glsl), so that all of this is exact.
#pragma once

#include <linepick/model/objects/paint.hpp>

#include "render/fills/fill_outline.hpp"
#include "render/painting/glsl.hpp"

namespace linepick {

class TiledFill {
 public:
  struct Tile {
    int left, top, right, bottom;  // in pixels
    int winding = 0;               // what every sample has before the edges are added
    IndexRange edges{};

    double area() const { return static_cast<double>(right - left) * (bottom - top); }
  };

  // `target` is all of the target's pixels. Edges are cut to that and not to the part that is being
  // painted, so that a partial repaint gives the same pixels as a full one.
  explicit TiledFill(const Box& target) : target_(target) {}

  // Replaces the tiles by those that cover the outline's inside within the region, which must be in
  // whole pixels.
  void build(const FillOutline& outline, FillRule rule, const Box& region);
  // A gradient's colours are multiplied by the alpha of `color`. `mapping` is that of the drawing.
  void set_paint(Color color, const Gradient* gradient, const PixelMapping& mapping);

  std::span<const Tile> tiles() const { return tiles_; }
  std::span<const glsl::vec4> edges_of(const Tile& tile) const {
    return std::span(tile_edges_).subspan(tile.edges.first, tile.edges.size());
  }
  FillRule rule() const { return rule_; }
  Color color() const { return color_; }
  // Returns the texels that `gradient_color` reads, or none for a plain colour.
  std::span<const glsl::vec4> gradient() const { return gradient_; }

 private:
  void add_edge(FillOutline::Edge edge);
  // Takes a tile with its parent's edges and winding, and returns it with its own.
  Tile with_own_edges(Tile tile);
  void subdivide(const Tile& inherited);

  Box target_;
  FillRule rule_ = FillRule::nonzero;
  // The outline's edges, followed by those of each tile on the way down to the present one.
  std::vector<glsl::vec4> stack_;
  std::vector<Tile> tiles_;
  std::vector<glsl::vec4> tile_edges_;
  Color color_;
  std::vector<glsl::vec4> gradient_;
};

}  // namespace linepick
