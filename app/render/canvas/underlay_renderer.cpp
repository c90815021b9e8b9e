#include "render/canvas/underlay_renderer.hpp"

#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

Drawing drawing_of_underlay(Underlay underlay, bool y_up) {
  underlay.pixels = {1, 1};  // a damaged picture may state no size, and painting needs none
  const Content content = underlay.content(y_up);
  const std::array corners = content.frame();
  DrawingBuilder builder;
  builder.polygon({corners[0], corners[1], corners[2], corners[3]});
  Drawing drawing = std::move(builder).finish();

  const ObjectId shape = object_id_limit(drawing);
  Edit edit{.name = "", .objects = {{shape, shape_holding(content, Color{})}}};
  for (const SegmentId id : drawing.paint_order())
    edit.members.push_back({id, {shape, /*bounds_the_fill=*/true}});
  drawing.exchange(edit);
  return drawing;
}

void UnderlayRenderer::update(const Drawing& drawing, const RenderOptions& options,
                              const GpuRasterizer& rasterizer, Deadline deadline) {
  const std::optional<Underlay> current =
      options.hides_content ? std::nullopt : drawing.setup().underlay;
  // The encoded picture is shared between copies of a drawing, so comparing pointers is enough.
  if (!current || !underlay_ || current->base64 != underlay_->base64) texture_.reset();
  const bool y_up = drawing.properties().y_up;
  const auto last = std::exchange(underlay_, current);
  if (!current) return;
  if (!last || last->base64 != current->base64 || last->place != current->place || y_up != y_up_) {
    texture_.cancel_job();
    texture_.invalidate_all();
    picture_ = drawing_of_underlay(*current, y_up_ = y_up);
  }
  // The picture is there to be traced, so it shows in the outline view and under a plot too.
  RenderOptions own = options;
  own.outline_view = false;
  own.content = RenderOptions::Content::everything;
  texture_.update(
      own, [this](const Box&) { return list_whole_drawing(picture_); }, rasterizer, deadline);
}

}  // namespace linepick
