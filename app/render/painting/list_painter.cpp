#include "render/painting/list_painter.hpp"

#include <algorithm>

#include <linepick/model/objects/frames.hpp>

namespace linepick {

ListPainter::ListPainter(DisplayList list, const RenderOptions& options, const Box& region,
                         const PixelMapping& mapping, double opacity)
    : list_(std::move(list)), options_(options), tessellator_(options, region, mapping) {
  if (!list_.paints_objects || options.distance_field ||
      options.content == RenderOptions::Content::lines)
    return;
  const Drawing& drawing = list_.context->drawing();
  if (options.outline_view ? has_content(drawing) : drawing.objects() != nullptr || opacity < 1)
    objects_.emplace(list_, options, region, mapping, opacity);
}

bool ListPainter::is_done() const {
  return next_ == list_.count && !translucent_ && pending_.empty() &&
         (!objects_ || objects_->is_finished());
}

bool ListPainter::apply_style() {
  Segment& segment = item_.span.chord;
  if (options_.content == RenderOptions::Content::fills) return false;
  const bool hides_boundaries = !objects_ && list_.paints_objects && !options_.distance_field;
  if (hides_boundaries && is_boundary(list_.context->drawing(), item_.id)) return false;
  if (objects_) {
    if (!objects_->has_strokes()) return false;
    segment.style.color = objects_->in_layer(segment.style.color);
    if (options_.paper != Paper::automatic)
      tessellator_.keep_true_colors(objects_->is_over_a_fill(midpoint(segment.a, segment.b)));
  }
  if (options_.outline_view) {
    segment.style = {.width = 0, .color = with_alpha(segment.style.color, 255)};
    item_.detail = &default_stroke;
  }
  // A segment that is in no path (path 0), but may become several primitives, gets a path number of
  // its own, so that they are joined and blended as one path.
  if (segment.path == 0 && (item_.span.is_curved() || item_.detail->is_tapered() ||
                            (item_.detail->dashes && segment.style.color.alpha < 255)))
    segment.path = UINT32_MAX - static_cast<std::uint32_t>(next_);
  return true;
}

void ListPainter::step(BatchBuilder& out) {
  if (!pending_.empty()) {
    out.add(pending_.back());
    return pending_.pop_back();
  }
  if (objects_ && objects_->has_work()) return objects_->step(out);
  if (next_ == list_.count) return translucent_ ? end_pass(out) : objects_->finish();

  const bool is_listed = list_.fetch(next_, item_);
  if (is_listed && objects_ && !objects_->is_in_current_run(item_.id))
    return translucent_ ? end_pass(out) : objects_->enter_run_of(item_.id);
  if (is_listed && apply_style()) {
    const Segment& segment = item_.span.chord;
    if (translucent_) {
      if (segment.path != translucent_->path || segment.style.color != translucent_->color)
        return end_pass(out);
    } else if (is_in_translucent_path(segment) && !options_.distance_field) {
      if (!out.begin_translucent_path()) return;
      translucent_ = TranslucentPath{next_, segment.path, segment.style.color};
    }
    add_item(out);
  }
  ++next_;
}

void ListPainter::end_pass(BatchBuilder& out) {
  out.end_pass();
  if (out.pass() == BatchBuilder::Pass::color) {
    next_ = translucent_->first;
  } else {
    translucent_.reset();
  }
}

void ListPainter::add_item(BatchBuilder& out) {
  if (!tessellator_.is_single_stroke(item_)) {
    tessellator_.tessellate(item_, *list_.context, pending_);
    std::ranges::reverse(pending_);
  } else if (const auto stroke = tessellator_.build_single_stroke(item_)) {
    out.add(*stroke);
  }
}

}  // namespace linepick
