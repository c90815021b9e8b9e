// Paints all of a drawing's objects (model/objects/object.hpp) except their strokes: fills,
// markers, clips, the gradients of strokes, and opacity. It has a `ContentPainter` paint texts,
// pictures and annotations, which are all that it paints in the outline view.
//
// A `ListPainter` tells it each time that the segments go on to another run. It then queues the
// tasks that end the last run and begin the new one, and those are done a step at a time.
//
// Whatever applies to several primitives at once is done with an offscreen layer. A translucent
// object is painted into one, which is then blended in. A clip is painted into a second one, which
// masks the first, and a stroke's gradient recolours it in the same way. Neighbouring runs share a
// layer for as long as they can, and only the pixels that were painted are blended.
#pragma once

#include <deque>
#include <functional>

#include <linepick/model/objects/shape_index.hpp>

#include "render/colors.hpp"
#include "render/content/content_painter.hpp"
#include "render/painting/batch_builder.hpp"
#include "render/painting/display_list.hpp"

namespace linepick {

class ListPainter;

class ObjectPainter {
 public:
  // The arguments are as for `ListPainter`.
  ObjectPainter(const DisplayList& list, const RenderOptions& options, const Box& region,
                const PixelMapping& mapping, double opacity);
  // The tasks refer to the painter, so it cannot be moved.
  ObjectPainter(const ObjectPainter&) = delete;
  ObjectPainter& operator=(const ObjectPainter&) = delete;
  ~ObjectPainter();

  // Segments must be given in paint order, but any may be left out.
  bool is_in_current_run(SegmentId id) const;
  // These two may be called only when there is no work.
  void enter_run_of(SegmentId id);
  void finish();

  bool has_work() const { return has_work_; }
  bool is_finished() const { return is_finished_ && !has_work_; }
  // Adds at most one primitive to the batch.
  void step(BatchBuilder& out);

  // The rest is about the current run.
  bool has_strokes() const { return has_strokes_; }
  // Returns the colour without the opacity that the open layers will apply.
  Color in_layer(Color color) const { return without_opacity(color, opacity_); }
  // Whether the run is of a filled shape, or the point is within the bounds of a fill or a picture.
  bool is_over_a_fill(Point point) const;

 private:
  using Task = std::function<void(BatchBuilder&)>;

  // A layer that stays open from run to run. It is either for an object's opacity or for a clip.
  struct OpenLayer {
    ObjectId object = no_object;
    const Clip* clip = nullptr;

    friend bool operator==(const OpenLayer&, const OpenLayer&) = default;
  };

  // Lists the layers that the object is painted in, outermost first, into `wanted_layers_`.
  void list_layers_for(ObjectId id);
  // These queue tasks.
  void leave_run(ObjectId next_object);
  void change_to_wanted_layers();
  void open_layer();
  void close_layer(LayerBlend blend, float opacity = 1);
  void close_clipped_layer(const Clip& clip);
  void paint_fill(std::span<const SegmentId> run);
  void paint_content(const Content& content, const Fill& fill);
  void paint_stroke_gradient(const Gradient& gradient);

  // These do the work of tasks.
  void build_fill(std::span<const SegmentId> run, const Fill& fill);
  void build_hatch(const Fill& fill);
  // Tiles `outline_`.
  void build_tiles(FillRule rule, const Box& region, Color color,
                   const Gradient* gradient = nullptr);
  void start_marker(const PlacedMarker& placed);

  std::shared_ptr<const PathContext> context_;
  const Drawing& drawing_;
  const ShapeIndex* shapes_;  // may be null
  RenderOptions options_;
  Box region_;
  PixelMapping mapping_;
  double outer_opacity_;

  std::optional<Membership> membership_;      // of the current run
  std::span<const SegmentId> run_;            // empty unless it has a fill, markers or a gradient
  std::span<const SegmentId> deferred_fill_;  // a run whose fill goes over its shape's strokes
  bool has_strokes_ = true;
  std::vector<OpenLayer> layers_;
  std::vector<OpenLayer> wanted_layers_;
  double opacity_ = 1;  // what the open layers apply, together with the outer ones

  bool has_work_ = false;
  bool is_finished_ = false;
  std::deque<Task> tasks_;
  // What the latest task has made, and is not in a batch yet.
  FillOutline outline_;
  TiledFill fill_;
  std::size_t next_tile_ = 0;
  std::vector<StrokeInstance> hatch_lines_;
  std::vector<PlacedMarker> markers_;  // in reverse order
  double marker_opacity_ = 1;
  std::unique_ptr<ListPainter> marker_painter_;
  ContentPainter content_painter_;
};

}  // namespace linepick
