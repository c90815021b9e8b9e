#include <linepick/io/svg/patch/paths/style_patch.hpp>

#include <fmt/core.h>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// Tries the paint, then the opacities, and then the paint again, until the draft reads as `wanted`.
// `paint` is `stroke` or `fill`, whichever gives the shape its colour when it is read.
bool set_color(ElementDraft& draft, Attribute paint, Attribute opacity, Color wanted) {
  const auto color = [&] { return draft.shape_style().style.color; };
  const Color present = color();
  if (present == wanted) return true;
  if (with_alpha(present, wanted.alpha) != wanted) draft.declare(paint, hex_of(wanted));
  if (color() == wanted) return true;

  declare_opacity(draft, opacity, wanted.alpha);
  // The paint's own colour may have an alpha, which an opaque one must then replace.
  if (color() != wanted) draft.declare(paint, hex_of(wanted));
  return color() == wanted;
}

void set_width(ElementDraft& draft, double wanted, double hairline) {
  draft.remove(Attribute::linepick_hairline);
  if (draft.context().style.hairline) draft.declare(Attribute::inkscape_stroke, "none");
  // A trial width of 1 shows what the reader multiplies widths by.
  draft.declare(Attribute::stroke_width, "1");
  const double scale = draft.shape_style().style.width;
  // The width is stated with fewer digits if those still read back exactly.
  const double short_width = without_float_noise(wanted / scale);
  const std::string stated =
      wanted == 0 ? fmt::format("{:.2g}", hairline / scale)
                  : fmt::format("{}", short_width * scale == wanted ? short_width : wanted / scale);
  draft.declare(Attribute::stroke_width, stated);
  if (wanted == 0) draft.set(Attribute::linepick_hairline, stated);
}

void set_dashes(ElementDraft& draft, const SharedDashes& wanted) {
  // A file of linepick's own must read back exactly. Any other is allowed a rounding error.
  const LineComparer comparer(draft.markup().root().is_native ? 0 : LineComparer::rounding_error,
                              0);
  const auto is_right = [&] {
    return comparer.same_dashes(draft.shape_style().detail.dashes, wanted);
  };
  if (is_right()) return;
  if (!wanted) return draft.declare(Attribute::stroke_dasharray, "none");
  draft.remove(Attribute::path_length);
  const double scale = draft.markup().contexts().scale_of_dashes(draft.context());
  const SharedDashes present = draft.shape_style().detail.dashes;
  if (!present || !comparer.same_dashes(Dashes::of(present->lengths(), wanted->offset()), wanted))
    draft.declare(Attribute::stroke_dasharray, dash_array_text(*wanted, scale));
  if (is_right()) return;
  const double offset =
      scale == 1 ? wanted->offset() : without_float_noise(wanted->offset() / scale);
  if (offset != 0 || draft.context().style.dash_offset.value != 0)
    draft.declare(Attribute::stroke_dashoffset, fmt::format("{}", offset));
}

void set_caps_joins_and_dashes(ElementDraft& draft, const FullStyle& wanted) {
  const ShapeStyle present = draft.shape_style();
  declare_caps_and_joins(wanted, CapsAndJoins::of(present), [&](Attribute property, auto value) {
    draft.declare(property, fmt::format("{}", value));
  });
  if (present.detail.dashes || wanted.detail.dashes) set_dashes(draft, wanted.detail.dashes);
}

}  // namespace

bool set_taper(ElementDraft& draft, const FullStyle& wanted) {
  const ComputedStyle style = draft.context().style;
  draft.remove(Attribute::linepick_hairline);
  if (style.stroke.kind != SvgPaint::Kind::none) draft.declare(Attribute::stroke, "none");
  if (style.has_markers()) draft.declare(Attribute::marker, "none");
  if (style.fill.kind != SvgPaint::Kind::plain || !draft.shape_style().filled) {
    draft.declare(Attribute::fill, hex_of(wanted.style.color));
  }
  // The outline crosses itself where the path bends, and the even-odd rule would leave holes there.
  if (draft.inherited_or_declared(Attribute::fill_rule) != "nonzero")
    draft.declare(Attribute::fill_rule, "nonzero");
  set_caps_joins_and_dashes(draft, wanted);
  return set_color(draft, Attribute::fill, Attribute::fill_opacity, wanted.style.color);
}

bool set_stroke(ElementDraft& draft, const FullStyle& wanted_style, double hairline) {
  const Style& wanted = wanted_style.style;
  ShapeStyle present = draft.shape_style();
  if (!present.stroked) {
    const ComputedStyle style = draft.context().style;
    draft.declare(Attribute::stroke, hex_of(wanted.color));
    if (style.stroke_width.value <= 0) draft.declare(Attribute::stroke_width, "1");
    if (style.stroke_opacity == 0) draft.declare(Attribute::stroke_opacity, "1");
    present = draft.shape_style();
  }
  const double allowed =
      draft.markup().root().is_native ? 0 : LineComparer::rounding_error * wanted.width;
  if (std::abs(present.style.width - wanted.width) > allowed)
    set_width(draft, wanted.width, hairline);
  set_caps_joins_and_dashes(draft, wanted_style);
  return present.style.color == wanted.color ||
         set_color(draft, Attribute::stroke, Attribute::stroke_opacity, wanted.color);
}

void declare_opacity(ElementDraft& draft, Attribute property, std::uint8_t alpha) {
  const double wanted = alpha / 255.0;
  const ElementContext context = draft.context();
  if (alpha > to_byte(context.opacity) && context.style.opacity < 1)
    draft.declare(Attribute::opacity, "1");
  const double applied = draft.context().opacity;
  draft.declare(property, fmt::format("{:.4g}", applied > wanted ? wanted / applied : 1));
}

void set_undecorated(ElementDraft& draft) {
  const ComputedStyle style = draft.context().style;
  if (style.fill.kind != SvgPaint::Kind::none) draft.declare(Attribute::fill, "none");
  if (style.dashes) draft.declare(Attribute::stroke_dasharray, "none");
  if (style.has_markers()) draft.declare(Attribute::marker, "none");
}

}  // namespace linepick::svg
