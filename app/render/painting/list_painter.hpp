// Walks a display list, and turns it into primitives a step at a time, so that the work can be
// stopped after any step. It draws the strokes itself, and has an `ObjectPainter` add what their
// shapes and groups put before and after them.
#pragma once

#include "render/painting/object_painter.hpp"
#include "render/strokes/tessellator.hpp"

namespace linepick {

class ListPainter {
 public:
  // `region` is in whole pixels. The list's colours include the factor `opacity`, which is to be
  // divided out because a layer that is already open applies it.
  ListPainter(DisplayList list, const RenderOptions& options, const Box& region,
              const PixelMapping& mapping, double opacity = 1);

  bool is_done() const;
  // Adds at most one primitive to the batch, which must not be full.
  void step(BatchBuilder& out);
  // Replaces the list by a longer one that begins with the same segments.
  void extend(DisplayList list) { list_ = std::move(list); }

 private:
  // Consecutive segments of one translucent path that have the same colour.
  struct TranslucentPath {
    std::size_t first;  // an index into the list
    std::uint32_t path;
    Color color;
  };

  // Gives `item_` the style that it is painted with. Returns false if it is not painted.
  bool apply_style();
  // Goes back to the translucent path's first segment after its prepass, or else ends the path.
  void end_pass(BatchBuilder& out);
  void add_item(BatchBuilder& out);

  DisplayList list_;
  RenderOptions options_;
  Tessellator tessellator_;
  std::optional<ObjectPainter> objects_;  // absent if only lines are painted

  std::size_t next_ = 0;  // an index into the list
  DisplaySegment item_;
  std::optional<TranslucentPath> translucent_;
  // The primitives of the latest segment that are not in a batch yet, in reverse order.
  std::vector<Primitive> pending_;
};

}  // namespace linepick
