#include "render/content/content_painter.hpp"

namespace linepick {
namespace {

// This keeps each step short. Groups end at multiples of it, counting the outlines that are out of
// sight too, so that a partial repaint gives the same pixels as a full one.
constexpr std::size_t max_outlines_in_a_group = 64;

// These are costs in the unit of a batch's budget, which is a pixel of a stroke.
constexpr double cost_of_an_outline = 20;
constexpr double cost_of_a_point = 8;

// Such a text is legible on any paper as it is, and adjusting its colours would spoil that.
bool has_a_halo(const TypesetText& set, Color color) {
  return std::ranges::any_of(set.text.spans, [&](const TextSpan& span) {
    const Color fill = span.style.color.value_or(color);
    return span.style.stroke && fill.alpha > 0 && are_in_contrast(fill, span.style.stroke->color);
  });
}

}  // namespace

ContentPainter::ContentPainter(const RenderOptions& options, const Box& region,
                               const PixelMapping& mapping)
    : options_(options),
      region_(region),
      mapping_(mapping),
      edges_(region),
      fill_(options.size().box()) {}

bool ContentPainter::reaches_region(const Content& content) const {
  return !mapping_.through(content.to_drawing)
              .bounds_of(content.bounds())
              .overlap(region_.grown(1))
              .empty();
}

void ContentPainter::start(const Content& content, const ContentPaint& paint, BatchBuilder& out) {
  paint_ = paint;
  outlines_.clear();
  next_outline_ = outline_count_ = 0;
  const bool keeps_true_colors = paint.is_over_a_fill || content.picture ||
                                 (content.text && has_a_halo(*content.text, paint.color));
  legible_on_ = keeps_true_colors ? Paper::automatic : options_.paper_under_text();
  is_stale_ = options_.marks_stale_dimensions && content.dimension() != nullptr &&
              content.dimension()->is_stale;
  if (is_stale_ || options_.outline_view) paint_.gradient.reset();
  if (content.picture) return start_picture(content);

  // The outlines of one text all have the same transform.
  Transform last = content.to_drawing;
  PixelMapping mapping = mapping_.through(last);
  content.for_each_outline(
      [&](const PaintedOutline& outline, const Transform& to_drawing, std::optional<Color> color) {
        if (to_drawing != last) mapping = mapping_.through(last = to_drawing);
        list(outline, mapping, color);
      });
  out.spend(cost_of_an_outline * static_cast<double>(outline_count_));
}

void ContentPainter::start_picture(const Content& content) {
  const Picture& picture = *content.picture;
  const PixelMapping mapping = mapping_.through(content.to_drawing);
  if (!options_.outline_view) {
    const std::uint8_t opacity = without_opacity(paint_.color, paint_.layer_opacity).alpha;
    picture_ = PicturePainter::start(picture, opacity, options_, region_, mapping);
    if (picture_) return;
  }

  static const SharedOutline frame =
      std::make_shared<const Outline>(Outline::polygon({{0, 0}, {1, 0}, {1, 1}, {0, 1}}));
  static const SharedOutline diagonal =
      std::make_shared<const Outline>(Outline::polyline({{0, 0}, {1, 1}}));
  const Transform placing = Transform::onto(picture.window);
  list({frame, placing, {}, /*stroke_width=*/0}, mapping, placeholder_line);
  if (options_.outline_view) return;
  for (const Transform& turn : {Transform{}, Transform{{-1, 0}, {0, 1}, {1, 0}}})
    list({diagonal, placing * turn, {}, /*stroke_width=*/0}, mapping, placeholder_line);
  list({frame, placing}, mapping, placeholder_fill);
}

void ContentPainter::list(const PaintedOutline& outline, const PixelMapping& mapping,
                          std::optional<Color> color) {
  OutlineStyle style{color, outline.stroke_width, outline.rule};
  if (style.stroke_width) *style.stroke_width *= options_.outline_view ? 0 : mapping.scale();
  const PixelMapping placed = mapping.through(outline.placing);
  const Box reach =
      placed.bounds_of(outline.outline->bounds()).grown(style.stroke_width.value_or(0) / 2 + 1);
  const bool is_finite = std::isfinite(reach.size().x + reach.size().y);
  if (is_finite && !reach.overlap(region_).empty() && color.value_or(paint_.color).alpha > 0)
    outlines_.push_back({outline.outline.get(), placed, style, outline_count_});
  ++outline_count_;
}

Color ContentPainter::shown_color(const OutlineStyle& style) const {
  Color color = without_opacity(style.color.value_or(paint_.color), paint_.layer_opacity);
  if (options_.outline_view) color.alpha = 255;
  color = is_stale_ ? stale_color : legible_text_color(legible_on_, color);
  return options_.dims_all_but_lines ? dimmed(color, options_.paper) : color;
}

void ContentPainter::start_group(BatchBuilder& out) {
  const ListedOutline& first = outlines_[next_outline_];
  // Overlapping outlines would cancel each other under the even-odd rule.
  const bool may_join = first.style.stroke_width || first.style.rule == FillRule::nonzero;
  const std::size_t end_index =
      (first.index / max_outlines_in_a_group + 1) * max_outlines_in_a_group;
  const std::size_t start = next_outline_++;
  while (may_join && next_outline_ < outlines_.size() &&
         outlines_[next_outline_].index < end_index &&
         outlines_[next_outline_].style == first.style)
    ++next_outline_;

  const auto group = std::span(outlines_).subspan(start, next_outline_ - start);
  gradient_ = first.style.color ? nullptr : paint_.gradient.get();
  next_primitive_ = 0;
  first.style.stroke_width ? build_strokes(group, out) : build_fill(group, out);
}

void ContentPainter::build_fill(std::span<const ListedOutline> group, BatchBuilder& out) {
  edges_.clear();
  for (const ListedOutline& listed : group) {
    const FlatOutline& flat = flattener_.flatten(*listed.outline, listed.mapping, region_.grown(1));
    // Fonts differ in which way their contours run, and opposite ones would cancel where they meet.
    const bool is_reversed = (flat.signed_area < 0) != listed.mapping.is_reflected();
    flat.for_each_path([&](std::span<const Point> points, bool /*is_closed*/) {
      edges_.add_polygon(points, listed.mapping, is_reversed);
    });
  }
  out.spend(cost_of_a_point * static_cast<double>(edges_.edges().size()));
  fill_.build(edges_, group.front().style.rule, region_);
  fill_.set_paint(shown_color(group.front().style), gradient_, mapping_);
  stage_ = Stage::filling;
}

void ContentPainter::build_strokes(std::span<const ListedOutline> group, BatchBuilder& out) {
  const OutlineStyle& style = group.front().style;
  const Color own_color = shown_color(style);
  const Color color = thinned(own_color, *style.stroke_width, legible_on_);
  is_translucent_ = own_color.alpha < 255;
  const PrimitiveBuilder builder(options_, region_, PixelMapping());
  const Box reach = region_.grown(*style.stroke_width / 2 + 1);
  strokes_.clear();
  for (const ListedOutline& listed : group) {
    const FlatOutline& flat = flattener_.flatten(*listed.outline, listed.mapping, reach);
    out.spend(cost_of_a_point * static_cast<double>(flat.points.size()));
    flat.for_each_path([&](std::span<const Point> points, bool is_closed) {
      Segment chord{{}, listed.mapping.point(points[0]), {*style.stroke_width, Cap::round}};
      chord.path = 1;
      for (std::size_t i = 1; i < points.size(); ++i) {
        chord.a = std::exchange(chord.b, listed.mapping.point(points[i]));
        chord.joined_a = is_closed || i > 1;
        chord.joined_b = is_closed || i + 1 < points.size();
        if (const auto stroke = builder.build(chord, color, /*may_abut=*/!is_translucent_))
          strokes_.push_back(*stroke);
      }
    });
  }
  if (gradient_ != nullptr) out.open_layer();
  stage_ = Stage::before_stroking;
}

void ContentPainter::step_strokes(BatchBuilder& out) {
  if (next_primitive_ < strokes_.size()) return out.add(strokes_[next_primitive_++]);
  next_primitive_ = 0;
  if (is_translucent_) out.end_pass();
  if (out.pass() == BatchBuilder::Pass::color) return;
  stage_ = gradient_ != nullptr ? Stage::recoloring : Stage::between_groups;
  if (gradient_ == nullptr) return;
  edges_.trace(out.painted_in_layer());
  fill_.build(edges_, FillRule::nonzero, region_);
  fill_.set_paint(Color{}, gradient_, mapping_);
  out.open_layer();
}

void ContentPainter::step(BatchBuilder& out) {
  if (picture_) return picture_->is_done() ? picture_.reset() : picture_->step(out);
  switch (stage_) {
    case Stage::between_groups: return start_group(out);
    case Stage::before_stroking:
      if (!is_translucent_ || out.begin_translucent_path()) stage_ = Stage::stroking;
      return;
    case Stage::stroking: return step_strokes(out);
    case Stage::filling:
    case Stage::recoloring: break;
  }
  if (next_primitive_ < fill_.tiles().size()) return out.add(fill_, next_primitive_++);
  if (std::exchange(stage_, Stage::between_groups) == Stage::recoloring) {
    out.close_layer(LayerBlend::recolor);
    out.close_layer(LayerBlend::over);
  }
}

}  // namespace linepick
