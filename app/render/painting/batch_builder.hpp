// Collects primitives into batches that are small enough to draw within a time slice, and keeps the
// state that lasts from one batch to the next: the open layers and the depth indices.
//
// A translucent path must blend into each pixel only once, even where it overlaps itself. So its
// primitives are added twice: a depth prepass records each pixel's greatest coverage, and a colour
// pass draws one fragment with that coverage (see shaders/stroke.frag). Each such path has a higher
// depth index than the last, so the depth buffer is cleared only when the indices run out.
#pragma once

#include "render/fills/tiled_fill.hpp"
#include "render/painting/batch.hpp"

namespace linepick {

class BatchBuilder {
 public:
  enum class Pass : std::uint8_t { only, depth, color };

  // `region` is the part of the target that is being painted, in whole pixels.
  BatchBuilder(const RenderOptions& options, const Box& region)
      : margin_(options.margin()), region_(region) {}

  // Starts a batch that may shade about this many pixels.
  void begin(double pixel_budget);
  // Nothing may be added to a full batch.
  bool is_full() const;
  const PrimitiveBatch& batch() const { return batch_; }

  void add(const StrokeInstance& stroke);
  void add(const Primitive& primitive);
  void add(const TiledFill& fill, std::size_t tile_index);
  // Adds a tile of a picture. The image must be the size of `pixels`.
  void add(const Image& image, const Box& pixels, std::uint8_t opacity);
  // Counts other work against the batch's budget, as if it shaded so many pixels.
  void spend(double cost) { pixel_budget_ -= cost; }

  // Returns false if the batch has to end first, and then makes it full.
  bool begin_translucent_path();
  // Goes from the depth prepass to the colour pass, or from that to the end of the path.
  void end_pass() { pass_ = pass_ == Pass::depth ? Pass::color : Pass::only; }
  Pass pass() const { return pass_; }

  void open_layer();
  void close_layer(LayerBlend blend, float opacity = 1);

  // These return the whole pixels that have been painted so far in the topmost layer, and in the
  // target itself.
  Box painted_in_layer() const;
  Box painted_in_target() const;

 private:
  bool is_out_of_depth_indices() const;
  void take_next_depth_index();
  void append(const StrokeInstance& primitive, const Box& bounds);

  double margin_;
  Box region_;
  PrimitiveBatch batch_;
  double pixel_budget_ = 0;  // how many more pixels this batch may shade
  // Where the batch has the gradient of the fill that is being added, if it has it yet.
  std::optional<std::size_t> gradient_texel_;

  Pass pass_ = Pass::only;
  std::uint16_t depth_index_ = 0;  // the last one taken, or 0 if none has been
  Box painted_;                    // in the topmost layer
  std::vector<Box> painted_below_;
};

}  // namespace linepick
