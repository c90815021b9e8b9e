// A batch is what a rasteriser draws in one go: strokes and tiles of fills and pictures in paint
// order, and the commands between them that open and close offscreen layers.
#pragma once

#include <bit>

#include "render/painting/glsl.hpp"
#include "render/strokes/primitives.hpp"

namespace linepick {

// A tile of a fill (fills/tiled_fill.hpp) or of a picture. It takes the place of a `StrokeInstance`
// in a batch, so its last three members are the same.
struct TileInstance {
  float left, top, right, bottom;
  // These are indices into the batch's `fill_data`. For a fill, the first is that of a texel which
  // holds the number of edges, the winding number, and 1 for the even-odd rule. The edges follow
  // it. For a picture, it is where the tile's premultiplied pixels start, row by row and four to a
  // texel.
  float first_texel;
  float gradient_texel;  // or else `plain_tile` or `picture_tile` (shaders/stroke_flags.glsl)
  Color color;           // a picture uses only the alpha
  std::uint16_t flags = stroke_flags::fill_tile;
  std::uint16_t depth_index = 0;
};

// Says how a layer is combined with the one below it.
enum class LayerBlend : std::uint8_t {
  over,
  keep_inside,   // the lower one stays only where this one is opaque
  keep_outside,  // the lower one stays only where this one is transparent
  recolor,       // the lower one keeps its shape, and takes this one's colours
};

// Opens a transparent layer, which all that follows is drawn into, or closes the topmost one.
struct LayerCommand {
  std::size_t position = 0;  // how many of the batch's primitives come before it
  bool opens = false;
  // The rest is for closing.
  LayerBlend blend = LayerBlend::over;
  float opacity = 1;
  Box pixels{};  // the whole pixels that are blended, and then cleared in the closed layer
};

struct PrimitiveBatch {
  static constexpr std::size_t max_primitives = 4096;
  static constexpr std::size_t max_clip_planes = (UINT16_MAX + 1) >> stroke_flags::clip_index_shift;

  std::vector<StrokeInstance> primitives{};  // some may be tiles
  // Index 0 is for the strokes that are not clipped.
  std::vector<ClipPlanes> clip_planes{ClipPlanes{}};
  std::vector<glsl::vec4> fill_data{};
  std::vector<LayerCommand> layer_commands{};
  // Whether each pixel is blended only once for each `depth_index`, so that a translucent path is
  // no darker where it overlaps itself.
  bool tests_depth = false;
  bool clears_depth = false;  // before anything is drawn

  // Calls `draw(first, last)` for each range of primitives, and `obey` for each command between.
  template <class Draw, class Obey>
  void replay(Draw draw, Obey obey) const {
    std::size_t first = 0;
    for (const LayerCommand& command : layer_commands) {
      if (command.position > first) draw(first, command.position);
      first = command.position;
      obey(command);
    }
    if (primitives.size() > first) draw(first, primitives.size());
  }
};

}  // namespace linepick
