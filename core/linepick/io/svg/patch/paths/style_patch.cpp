#include <linepick/io/svg/patch/paths/style_patch.hpp>

#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/patch/placing.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// `paint` is the stroke or the fill, which must be the one that the shape is read by.
bool set_color(Draft& draft, Attribute paint, Attribute opacity, Color wanted) {
  const auto color = [&] { return draft.look().style.color; };
  const Color present = color();
  if (present == wanted) return true;
  if (faded(present, wanted.alpha) != wanted) draft.declare(paint, hex_of(wanted));
  if (color() == wanted) return true;

  const double share = wanted.alpha / 255.0;
  const Context context = draft.context();
  if (share > context.opacity && context.style.opacity < 1) draft.declare(Attribute::opacity, "1");
  const double around = draft.context().opacity;
  draft.declare(opacity, fmt::format("{:.4g}", around > share ? share / around : 1));
  // The paint itself may be translucent.
  if (color() != wanted) draft.declare(paint, hex_of(wanted));
  return color() == wanted;
}

void set_width(Draft& draft, double wanted, double hairline) {
  draft.remove(Attribute::own_hairline);
  if (draft.context().style.hairline) draft.declare(Attribute::inkscape_stroke, "none");
  draft.declare(Attribute::stroke_width, "1");
  const double scale = draft.look().style.width;
  const double brief = tidied(wanted / scale);
  const std::string stated =
      wanted == 0 ? fmt::format("{:.2g}", hairline / scale)
                  : fmt::format("{}", brief * scale == wanted ? brief : wanted / scale);
  draft.declare(Attribute::stroke_width, stated);
  if (wanted == 0) draft.set(Attribute::own_hairline, stated);
}

void set_dashes(Draft& draft, const SharedDashes& wanted) {
  const LineComparer alike(draft.markup().root().native ? 0 : 1e-13, 0);
  const auto is_right = [&] { return alike.same_dashes(draft.look().detail.dashes, wanted); };
  if (is_right()) return;
  if (!wanted) return draft.declare(Attribute::stroke_dasharray, "none");
  draft.remove(Attribute::path_length);
  const double scale = draft.markup().contexts().scale_of_dashes(draft.context());
  const SharedDashes present = draft.look().detail.dashes;
  if (!present || !alike.same_dashes(Dashes::of(present->lengths(), wanted->offset()), wanted))
    draft.declare(Attribute::stroke_dasharray, dash_array_text(*wanted, scale));
  if (is_right()) return;
  const double offset = scale == 1 ? wanted->offset() : tidied(wanted->offset() / scale);
  if (offset != 0 || draft.context().style.dash_offset.value != 0)
    draft.declare(Attribute::stroke_dashoffset, fmt::format("{}", offset));
}

// All of it but its paint and its width.
void set_form(Draft& draft, const FullStyle& wanted) {
  const Look look = draft.look();
  declare_caps_and_joins(wanted, CapsAndJoins::of(look), [&](Attribute property, auto value) {
    draft.declare(property, fmt::format("{}", value));
  });
  if (look.detail.dashes || wanted.detail.dashes) set_dashes(draft, wanted.detail.dashes);
}

}  // namespace

bool set_taper(Draft& draft, const FullStyle& wanted) {
  const ComputedStyle style = draft.context().style;
  draft.remove(Attribute::own_hairline);
  if (style.stroke.kind != Paint::Kind::none) draft.declare(Attribute::stroke, "none");
  if (style.has_markers()) draft.declare(Attribute::marker, "none");
  if (style.fill.kind != Paint::Kind::plain || !draft.look().filled) {
    draft.declare(Attribute::fill, hex_of(wanted.style.color));
  }
  // The outline of a path that bends crosses itself.
  if (draft.inherited_or_declared(Attribute::fill_rule) != "nonzero")
    draft.declare(Attribute::fill_rule, "nonzero");
  set_form(draft, wanted);
  return set_fill(draft, wanted.style.color);
}

bool set_stroke(Draft& draft, const FullStyle& full, double hairline) {
  const Style& wanted = full.style;
  Look look = draft.look();
  if (!look.stroked) {
    const ComputedStyle style = draft.context().style;
    draft.declare(Attribute::stroke, hex_of(wanted.color));
    if (style.stroke_width.value <= 0) draft.declare(Attribute::stroke_width, "1");
    if (style.stroke_opacity == 0) draft.declare(Attribute::stroke_opacity, "1");
    look = draft.look();
  }
  const double allowed = draft.markup().root().native ? 0 : 1e-13 * wanted.width;
  if (std::abs(look.style.width - wanted.width) > allowed) set_width(draft, wanted.width, hairline);
  set_form(draft, full);
  return look.style.color == wanted.color ||
         set_color(draft, Attribute::stroke, Attribute::stroke_opacity, wanted.color);
}

bool set_fill(Draft& draft, Color wanted) {
  return set_color(draft, Attribute::fill, Attribute::fill_opacity, wanted);
}

void set_undecorated(Draft& draft) {
  const ComputedStyle style = draft.context().style;
  if (style.fill.kind != Paint::Kind::none) draft.declare(Attribute::fill, "none");
  if (style.dashes) draft.declare(Attribute::stroke_dasharray, "none");
  if (style.has_markers()) draft.declare(Attribute::marker, "none");
}

}  // namespace linepick::svg
