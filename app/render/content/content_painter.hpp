// Paints a text, a picture or an annotation (model/content/content.hpp) for an `ObjectPainter`, a
// step at a time.
//
// Glyphs and an annotation's outlines become the same tiles and strokes as any other fills and
// lines, so they are sharp at any zoom. Consecutive outlines that have the same paint are painted
// as one: the letters of a joined script then show no seams, and translucent ones are no darker
// where they overlap.
#pragma once

#include <linepick/model/content/content.hpp>

#include "render/colors.hpp"
#include "render/content/outline_flattener.hpp"
#include "render/content/picture_painter.hpp"

namespace linepick {

struct ContentPaint {
  // These two are the shape's fill, which is the paint of all that has no colour of its own. The
  // alpha is also a picture's opacity.
  Color color{};
  std::shared_ptr<const Gradient> gradient{};
  // All of the colours include this factor, which is to be divided out because open layers apply
  // it.
  double layer_opacity = 1;
  bool is_over_a_fill = false;  // it then keeps its true colours on any paper
};

class ContentPainter {
 public:
  // `region` is in whole pixels, and `mapping` is that of the drawing.
  ContentPainter(const RenderOptions& options, const Box& region, const PixelMapping& mapping);

  // Whether any of the content may be in the region.
  bool reaches_region(const Content& content) const;
  // The content must outlive the painter, and the last one must be done.
  void start(const Content& content, const ContentPaint& paint, BatchBuilder& out);
  bool is_done() const {
    return !picture_ && stage_ == Stage::between_groups && next_outline_ == outlines_.size();
  }
  // Adds at most one primitive to the batch.
  void step(BatchBuilder& out);

 private:
  // How some outlines are painted. Those of a *group* are consecutive, and all have the same.
  struct OutlineStyle {
    std::optional<Color> color;
    std::optional<double> stroke_width;  // in pixels
    FillRule rule;

    friend bool operator==(const OutlineStyle&, const OutlineStyle&) = default;
  };

  struct ListedOutline {
    const Outline* outline;
    PixelMapping mapping;
    OutlineStyle style;
    std::size_t index;  // among all of the content's outlines, in sight or not
  };

  enum class Stage : std::uint8_t {
    between_groups,
    filling,
    before_stroking,
    stroking,
    // Strokes that take a gradient are painted into a layer, and these tiles then recolour that.
    recoloring,
  };

  void start_picture(const Content& content);
  void list(const PaintedOutline& outline, const PixelMapping& mapping, std::optional<Color> color);
  Color shown_color(const OutlineStyle& style) const;
  void start_group(BatchBuilder& out);
  void build_fill(std::span<const ListedOutline> group, BatchBuilder& out);
  void build_strokes(std::span<const ListedOutline> group, BatchBuilder& out);
  void step_strokes(BatchBuilder& out);

  RenderOptions options_;
  Box region_;
  PixelMapping mapping_;
  OutlineFlattener flattener_;

  // The current content.
  ContentPaint paint_;
  std::optional<PicturePainter> picture_;
  std::vector<ListedOutline> outlines_;  // those that may be in sight
  std::size_t outline_count_ = 0;
  std::size_t next_outline_ = 0;
  Paper legible_on_ = Paper::automatic;
  bool is_stale_ = false;

  // The current group.
  Stage stage_ = Stage::between_groups;
  const Gradient* gradient_ = nullptr;
  bool is_translucent_ = false;
  FillOutline edges_;
  TiledFill fill_;
  std::vector<StrokeInstance> strokes_;
  std::size_t next_primitive_ = 0;  // an index into the tiles or the strokes
};

}  // namespace linepick
