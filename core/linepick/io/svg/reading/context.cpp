#include <linepick/io/svg/reading/context.hpp>

#include <linepick/io/svg/extensions/hatch_attribute.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// A paint that is taken from the shape that a marker is on is none if that shape's is.
bool is_none(const SvgPaint& paint, const ElementContext& context) {
  switch (paint.kind) {
    case SvgPaint::Kind::context_stroke: return context.marked_stroke.alpha == 0;
    case SvgPaint::Kind::context_fill: return context.marked_fill.alpha == 0;
    default: return paint.kind == SvgPaint::Kind::none;
  }
}

}  // namespace

void ContextResolver::enter(const Element& element, ElementContext& context) {
  context.style = styles_.compute(element, context.style, length_basis_of(context));
  context.transform = context.transform * context.style.transform;
  if (root_.is_native && !is_shape(element.tag))
    context.transform = without_rounded_scale(context.transform);
  context.opacity *= context.style.opacity;
  context.displayed =
      context.displayed && (context.style.displayed || element.tag == TagName::symbol);
  context.has_no_lines =
      context.has_no_lines ||
      (element.tag == TagName::g && element[Attribute::linepick_group] == group_role::backdrop);
  context.has_applied_clip = context.has_unsupported_clip = false;
  if (context.style.clipped || context.style.masked) enter_clip(element, context);
}

// The x and y of a `use` are part of its transform, and so move its clip too.
void ContextResolver::enter_clip(const Element& element, ElementContext& context) {
  Transform user_space = context.transform;
  if (element.tag == TagName::use)
    user_space = user_space * translation_of_use(element, length_basis_of(context));
  const ComputedStyle& style = context.style;
  const ClippedElement clipped{element, style, user_space, length_basis_of(context),
                               root_.properties.unit};
  const auto apply = [&](const Element* definition, TagName kind) {
    // Other programs ignore a reference to the wrong kind of element, so that hides nothing.
    const bool is_right_kind = definition != nullptr && definition->tag == kind;
    auto clips =
        is_right_kind ? clip_reader_.within(context.clips.get(), *definition, clipped) : nullptr;
    (clips ? context.has_applied_clip : context.has_unsupported_clip) = true;
    context.may_be_hidden =
        context.may_be_hidden || (is_right_kind && !clips) || style.is_clipped_by_a_css_shape;
    if (clips) context.clips = std::move(clips);
  };
  if (style.clipped) apply(style.clip, TagName::clip);
  if (style.masked) apply(style.mask, TagName::mask);
}

Box ContextResolver::enter_viewport(const Element& element, const Element* use,
                                    ElementContext& context) const {
  LengthReader own(element, length_basis_of(context));
  LengthReader outer(use != nullptr ? *use : element, length_basis_of(context));
  const Point size{outer.horizontal(Attribute::width)
                       .value_or(own.horizontal(Attribute::width).value_or(context.viewport.x)),
                   outer.vertical(Attribute::height)
                       .value_or(own.vertical(Attribute::height).value_or(context.viewport.y))};
  if (size.x <= 0 || size.y <= 0) return {};

  const Point corner = own.point(Attribute::x, Attribute::y);
  const Box window{corner, corner + size};
  if (!context.style.overflows)
    context.clips =
        ClipReader::within(context.clips.get(), window, context.transform, root_.properties.unit);
  context.transform = context.transform * Transform::translation(corner);

  const auto view_box = parse_view_box(element[Attribute::view_box]);
  context.viewport = view_box ? view_box->size : size;
  if (view_box) {
    context.transform = context.transform *
                        fit_view_box(*view_box, size, element[Attribute::preserve_aspect_ratio]);
  }
  return window;
}

Color ContextResolver::plain_color_of(const SvgPaint& paint, const ElementContext& context) {
  switch (paint.kind) {
    case SvgPaint::Kind::none: return {.alpha = 0};
    case SvgPaint::Kind::context_stroke: return context.marked_stroke;
    case SvgPaint::Kind::context_fill: return context.marked_fill;
    default: return styles_.color_of(paint, context.style);
  }
}

Color ContextResolver::color_of(const SvgPaint& paint, double opacity,
                                const ElementContext& context) {
  const Color color = plain_color_of(paint, context);
  if (opacity * context.opacity == 1) return color;
  return with_alpha(color, to_byte(color.alpha / 255.0 * opacity * context.opacity));
}

double ContextResolver::width_of(const Element& shape, const ElementContext& context) const {
  const ComputedStyle& style = context.style;
  const double stated =
      style.stroke_width.in_px(length_basis_of(context).diagonal(), length_basis_of(context));
  // `linepick:hairline` records the width that stood in for a hairline. If the stated width differs
  // from it, someone has changed the width on purpose.
  const auto recorded = shape.find(Attribute::linepick_hairline);
  const auto stand_in = recorded ? parse_number(*recorded) : std::nullopt;
  if (style.hairline || (stand_in && std::abs(*stand_in - stated) <= 1e-3 * stated)) return 0;
  if (style.non_scaling_stroke) return stated * root_.px;

  // A transform that is not uniform widens a line according to its direction. A path would then
  // have many widths, and fall into pieces when saved. So only a `line` gets its true width, and
  // all other shapes get the mean.
  const double mean = context.transform.mean_scale();
  if (shape.tag != TagName::line || context.transform.keeps_circles_round()) return stated * mean;
  LengthReader lengths(shape, length_basis_of(context));
  const Point direction =
      lengths.point(Attribute::x2, Attribute::y2) - lengths.point(Attribute::x1, Attribute::y1);
  const double stretched = length(context.transform.of_vector(direction));
  return stated * mean * (stretched > 0 ? mean * length(direction) / stretched : 1);
}

double ContextResolver::scale_of_dashes(const ElementContext& context) const {
  return context.style.non_scaling_stroke ? root_.px : context.transform.mean_scale();
}

// If the shape has a `pathLength`, its dashes are scaled as if it were that long.
SharedDashes ContextResolver::dashes_of(const Element& shape, const ElementContext& context) {
  const ComputedStyle& style = context.style;
  if (!style.dashes) return nullptr;
  double scale = scale_of_dashes(context);
  if (const double stated = NumberScanner(shape[Attribute::path_length]).number().value_or(0);
      stated > 0) {
    PlacedOutline outline({}, Unit::none);
    draw_shape(shape, length_basis_of(context), outline);
    scale *= outline.length() / stated;
  }
  const double whole = length_basis_of(context).diagonal();
  const double offset = style.dash_offset.in_px(whole, length_basis_of(context)) * scale;
  const std::array measures{scale, whole, style.font_size, offset};
  if (last_dashes_.stated != style.dashes || last_dashes_.measures != measures) {
    std::vector<double> lengths;
    for (const Length& length : *style.dashes)
      lengths.push_back(length.in_px(whole, length_basis_of(context)) * scale);
    last_dashes_ = {style.dashes, measures, Dashes::of(std::move(lengths), offset)};
  }
  return last_dashes_.dashes;
}

ShapeStyle ContextResolver::resolve_shape_style(const Element& shape,
                                                const ElementContext& context) {
  const ComputedStyle& style = context.style;
  const bool has_stroke = !is_none(style.stroke, context);
  const bool has_fill = !is_none(style.fill, context);
  const Color stroke = has_stroke ? color_of(style.stroke, style.stroke_opacity, context) : Color{};
  const Color fill = has_fill ? color_of(style.fill, style.fill_opacity, context) : Color{};
  const bool filled = has_fill && fill.alpha > 0 && shape.tag != TagName::line;
  const bool stroked = has_stroke && style.stroke_width.value > 0 && (stroke.alpha > 0 || !filled);
  ShapeStyle full_style{
      {{stroked ? width_of(shape, context) : 0, context.mixed_path_cap.value_or(style.cap),
        stroked ? stroke : fill, style.join},
       {.dashes = dashes_of(shape, context)}},
      stroked,
      filled};
  full_style.set_miter_limit(style.miter_limit);
  return full_style;
}

std::optional<Fill> ContextResolver::resolve_fill(const Element& shape,
                                                  const ElementContext& context,
                                                  const std::optional<Box>& bounds) {
  const SvgPaint& paint = context.style.fill;
  if (shape.tag == TagName::line) return std::nullopt;
  Fill fill{plain_color_of(paint, context), context.style.fill_rule};
  if (paint.server != nullptr && is_a_gradient(paint.server->tag)) {
    const GradientPaint read =
        gradients_.read(*paint.server, shape, context.transform, length_basis_of(context), bounds);
    if (const auto* const plain = std::get_if<Color>(&read)) {
      fill.color = *plain;
    } else {
      fill.gradient = std::get<std::shared_ptr<const Gradient>>(read);
      fill.color.alpha = 255;
    }
  } else if (auto hatch = paint.server != nullptr
                              ? parse_hatch_attribute((*paint.server)[Attribute::linepick_hatch])
                              : std::nullopt) {
    paint.server->was_read = true;
    hatch->to_drawing =
        context.transform *
        parse_transform((*paint.server)[Attribute::paint_transform]).value_or(Transform{});
    fill.pattern = std::make_shared<const HatchPattern>(std::move(*hatch));
  } else if (paint.kind == SvgPaint::Kind::server && !paint.has_fallback) {
    // A pattern is painted plain. It is most often lines or dots, which a light tint resembles.
    constexpr Color tint{128, 128, 128, 96};
    if (paint.server == nullptr || paint.server->tag != TagName::definition) return std::nullopt;
    fill.color = tint;
  }
  fill.color.alpha =
      to_byte(fill.color.alpha / 255.0 * context.style.fill_opacity * context.opacity);
  if (fill.color.alpha == 0) return std::nullopt;
  return fill;
}

std::shared_ptr<const Gradient> ContextResolver::resolve_stroke_gradient(
    const Element& shape, const ElementContext& context) {
  const Element* const server = context.style.stroke.server;
  if (server == nullptr || !is_a_gradient(server->tag)) return nullptr;
  const GradientPaint read =
      gradients_.read(*server, shape, context.transform, length_basis_of(context));
  const auto* const gradient = std::get_if<std::shared_ptr<const Gradient>>(&read);
  return gradient != nullptr ? *gradient : nullptr;
}

}  // namespace linepick::svg
