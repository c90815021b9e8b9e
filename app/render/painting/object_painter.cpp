#include "render/painting/object_painter.hpp"

#include <algorithm>

#include "render/fills/hatch_lines.hpp"
#include "render/gl.hpp"
#include "render/painting/list_painter.hpp"

namespace linepick {
namespace {

// Each layer takes as much memory as the target. Translucent objects that are nested deeper than
// this are painted directly, in their own translucent colours.
constexpr std::size_t max_opacity_layers = 6;
// The canvas keeps faint lines visible by raising their alpha, which a fainter layer than this
// would undo.
constexpr float min_legible_opacity = 0.3F;

}  // namespace

ObjectPainter::ObjectPainter(const DisplayList& list, const RenderOptions& options,
                             const Box& region, const PixelMapping& mapping, double opacity)
    : context_(list.context),
      drawing_(context_->drawing()),
      shapes_(list.shapes),
      options_(options),
      region_(region),
      mapping_(mapping),
      outer_opacity_(opacity),
      outline_(region),
      fill_(options.size().box()),
      content_painter_(options, region, mapping) {}

ObjectPainter::~ObjectPainter() = default;

bool ObjectPainter::is_in_current_run(SegmentId id) const {
  if (membership_of(drawing_, id) != membership_) return false;
  if (run_.empty()) return true;
  const Segment& last = drawing_[run_.back()];
  return drawing_[id].layer == last.layer && drawing_[id].order <= last.order;
}

[[gnu::noinline]] bool ObjectPainter::is_over_a_fill(Point point) const {
  if (options_.outline_view) return false;
  const auto is_solid = [&](SegmentId id) {
    const Object& shape = object_of(drawing_, id);
    return covers_the_paper(shape) && !(shape.content && options_.hides_content);
  };
  if (!run_.empty() && is_solid(run_.front())) return true;
  if (shapes_ == nullptr || shapes_->size() == 0) return false;
  return shapes_->any_of(Box{point, point}, [&](SegmentId first) {
    return is_solid(first) && drawing_.contains(first) && drawing_.layer_of(first).visible;
  });
}

[[gnu::noinline]] void ObjectPainter::enter_run_of(SegmentId id) {
  const Membership membership = membership_of(drawing_, id);
  leave_run(membership.object);
  membership_ = membership;
  const Object& shape = object_with_id(drawing_, membership.object);
  if (options_.outline_view) {
    has_strokes_ = !membership.is_boundary;
    if (shape.content) paint_fill(run_of(drawing_, id));
    has_work_ = !tasks_.empty();
    return;
  }
  list_layers_for(membership.object);
  change_to_wanted_layers();

  has_strokes_ = is_stroked(drawing_, id);
  if (shape.fill || shape.markers || shape.stroke_gradient) run_ = run_of(drawing_, id);
  if (fill_inside(drawing_, id) != nullptr)
    shape.strokes_under_fill ? void(deferred_fill_ = run_) : paint_fill(run_);
  if (shape.stroke_gradient && has_strokes_) open_layer();
  has_work_ = !tasks_.empty();
}

[[gnu::noinline]] void ObjectPainter::finish() {
  leave_run(no_object);
  wanted_layers_.clear();
  change_to_wanted_layers();
  is_finished_ = true;
  has_work_ = !tasks_.empty();
}

void ObjectPainter::leave_run(ObjectId next_object) {
  const std::span<const SegmentId> run = std::exchange(run_, {});
  if (run.empty()) return;
  const Object& shape = object_of(drawing_, run.front());
  if (shape.stroke_gradient && has_strokes_) paint_stroke_gradient(*shape.stroke_gradient);
  // A boundary's fill waits for the shape's lines, if they come next.
  const bool lines_follow = membership_->is_boundary && next_object == membership_->object;
  if (!deferred_fill_.empty() && !lines_follow) paint_fill(std::exchange(deferred_fill_, {}));
  if (!shape.markers) return;
  tasks_.emplace_back([this, run, opacity = opacity_](BatchBuilder&) {
    markers_ = place_markers(drawing_, run);
    std::ranges::reverse(markers_);
    marker_opacity_ = opacity;
  });
}

void ObjectPainter::list_layers_for(ObjectId id) {
  const bool keeps_lines_legible = options_.paper != Paper::automatic && !has_shapes(drawing_);
  const float min_opacity = keeps_lines_legible ? min_legible_opacity : 1.0F / 255;
  wanted_layers_.clear();
  for (ObjectId outer = id; outer != no_object;) {
    const Object& object = object_with_id(drawing_, outer);
    if (object.opacity < 1 && object.opacity >= min_opacity) wanted_layers_.push_back({outer});
    outer = object.parent;
  }
  std::ranges::reverse(wanted_layers_);
  wanted_layers_.resize(std::min(wanted_layers_.size(), max_opacity_layers));
  const Object& shape = object_with_id(drawing_, id);
  if (!shape.clip || !shape.clips_strokes) return;
  // The clip goes outside the shape's own opacity, so that its neighbours can share the layer.
  const bool has_own_layer = !wanted_layers_.empty() && wanted_layers_.back().object == id;
  wanted_layers_.insert(wanted_layers_.end() - (has_own_layer ? 1 : 0), {.clip = shape.clip.get()});
}

void ObjectPainter::change_to_wanted_layers() {
  const auto opacity_of = [&](OpenLayer layer) {
    return object_with_id(drawing_, layer.object).opacity;
  };
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(layers_, wanted_layers_).in1 -
                                               layers_.begin());
  for (; layers_.size() > shared; layers_.pop_back()) {
    const OpenLayer layer = layers_.back();
    layer.clip != nullptr ? close_clipped_layer(*layer.clip)
                          : close_layer(LayerBlend::over, opacity_of(layer));
  }
  while (layers_.size() < wanted_layers_.size()) {
    layers_.push_back(wanted_layers_[layers_.size()]);
    open_layer();
  }
  opacity_ = outer_opacity_;
  for (const OpenLayer layer : layers_) opacity_ *= opacity_of(layer);
}

void ObjectPainter::open_layer() {
  tasks_.emplace_back([](BatchBuilder& out) { out.open_layer(); });
}

void ObjectPainter::close_layer(LayerBlend blend, float opacity) {
  tasks_.emplace_back([=](BatchBuilder& out) { out.close_layer(blend, opacity); });
}

void ObjectPainter::close_clipped_layer(const Clip& clip) {
  // The masks need to cover only what has been painted, which is known once the task runs.
  const auto painted = std::make_shared<Box>();
  tasks_.emplace_back([painted](BatchBuilder& out) { *painted = out.painted_in_layer(); });
  for (const auto& area : clip.areas) {
    open_layer();
    for (const FilledShape& shape : area->shapes()) {
      if (shape.erases) open_layer();
      tasks_.emplace_back([this, &clip, &shape, painted](BatchBuilder&) {
        if (painted->empty()) return;
        outline_.trace(shape.edges, mapping_.through(clip.to_drawing));
        build_tiles(shape.rule, *painted, Color{});
      });
      if (shape.erases) close_layer(LayerBlend::keep_outside);
    }
    close_layer(LayerBlend::keep_inside);
  }
  close_layer(LayerBlend::over);
}

void ObjectPainter::paint_fill(std::span<const SegmentId> run) {
  const Object& shape = object_of(drawing_, run.front());
  if (shape.is_background && options_.omits_background) return;
  if (shape.content && (options_.hides_content || !content_painter_.reaches_region(*shape.content)))
    return;
  const bool has_own_clip = shape.clip && (!shape.clips_strokes || options_.outline_view);
  if (has_own_clip) open_layer();
  Fill fill = *shape.fill;
  if (const auto color = context_->changed_fill_color(run.front()))
    fill = {.color = *color, .rule = fill.rule, .pattern = fill.pattern};
  if (shape.content) {
    paint_content(*shape.content, fill);
  } else {
    if (options_.dims_all_but_lines) fill = dimmed(fill, options_.paper);
    fill.color = in_layer(fill.color);
    tasks_.emplace_back([this, run, fill](BatchBuilder&) { build_fill(run, fill); });
  }
  if (has_own_clip) close_clipped_layer(*shape.clip);
}

void ObjectPainter::paint_content(const Content& content, const Fill& fill) {
  const ContentPaint paint{
      .color = fill.color,
      .gradient = (options_.dims_all_but_lines ? dimmed(fill, options_.paper) : fill).gradient,
      .layer_opacity = opacity_,
      .is_over_a_fill = options_.paper_under_text() != Paper::automatic &&
                        is_over_a_fill(content.to_drawing(content.bounds().centre()))};
  tasks_.emplace_back(
      [this, &content, paint](BatchBuilder& out) { content_painter_.start(content, paint, out); });
}

// The strokes have been painted into a layer of their own.
void ObjectPainter::paint_stroke_gradient(const Gradient& gradient) {
  tasks_.emplace_back([this, &gradient](BatchBuilder& out) {
    outline_.trace(out.painted_in_layer());
    build_tiles(FillRule::nonzero, region_, Color{}, &gradient);
    out.open_layer();
  });
  close_layer(LayerBlend::recolor);
  close_layer(LayerBlend::over);
}

void ObjectPainter::build_fill(std::span<const SegmentId> run, const Fill& fill) {
  outline_.trace(drawing_, run, mapping_);
  fill.pattern ? build_hatch(fill)
               : build_tiles(fill.rule, region_, fill.color, fill.gradient.get());
}

void ObjectPainter::build_hatch(const Fill& fill) {
  const PixelMapping mapping = mapping_.through(fill.pattern->to_drawing);
  const PrimitiveBuilder builder(options_, region_, mapping);
  const Color color = LineColors(options_.paper).of(fill.color, /*width=*/0, /*density=*/1);
  const double tint = for_each_hatch_line(
      *fill.pattern, outline_, fill.rule, mapping, region_, [&](Point from, Point to) {
        const Segment hairline{from, to, {0, from == to ? Cap::round : Cap::butt}};
        if (const auto stroke = builder.build(hairline, color, /*may_abut=*/false))
          hatch_lines_.push_back(*stroke);
      });
  if (tint > 0)
    build_tiles(fill.rule, region_,
                with_alpha(color, static_cast<std::uint8_t>(color.alpha * tint)));
}

void ObjectPainter::build_tiles(FillRule rule, const Box& region, Color color,
                                const Gradient* gradient) {
  fill_.build(outline_, rule, region);
  fill_.set_paint(color, gradient, mapping_);
  next_tile_ = 0;
}

void ObjectPainter::start_marker(const PlacedMarker& placed) {
  const PixelMapping mapping = mapping_.through(placed.to_drawing);
  if (!mapping.inverse() ||
      mapping.bounds_of(placed.marker->bounds).grown(1).overlap(region_).empty())
    return;
  // A marker is painted in its true colours, as a fill is.
  const RenderOptions options{.camera = options_.camera, .pictures = options_.pictures};
  marker_painter_ = std::make_unique<ListPainter>(list_whole_drawing(*placed.marker->content),
                                                  options, region_, mapping, marker_opacity_);
}

[[gnu::noinline]] void ObjectPainter::step(BatchBuilder& out) {
  if (next_tile_ < fill_.tiles().size()) {
    out.add(fill_, next_tile_++);
  } else if (!content_painter_.is_done()) {
    content_painter_.step(out);
  } else if (!hatch_lines_.empty()) {
    out.add(hatch_lines_.back());
    hatch_lines_.pop_back();
  } else if (marker_painter_) {
    marker_painter_->is_done() ? marker_painter_.reset() : marker_painter_->step(out);
  } else if (!markers_.empty()) {
    start_marker(markers_.back());
    markers_.pop_back();
  } else if (!tasks_.empty()) {
    tasks_.front()(out);
    tasks_.pop_front();
  } else {
    has_work_ = false;
  }
}

}  // namespace linepick
