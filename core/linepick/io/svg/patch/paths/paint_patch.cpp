#include <linepick/io/svg/patch/paths/paint_patch.hpp>

#include <linepick/io/svg/patch/paths/style_patch.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/io/text/css_color.hpp>

namespace linepick::svg {
namespace {

// Whether the two map the unit square to the same place, as far as could ever be seen.
bool are_nearly_equal(const Transform& one, const Transform& other) {
  const double allowed = 1e-6 * one.largest_scale() + 1e-12 * length(one.origin);
  return std::ranges::all_of(Box{{0, 0}, {1, 1}}.corners(), [&](Point corner) {
    return distance(one(corner), other(corner)) <= allowed;
  });
}

bool is_same_gradient(const Gradient* one, const Gradient* other) {
  if (one == nullptr || other == nullptr) return one == other;
  return one->kind == other->kind && one->spread == other->spread && one->stops == other->stops &&
         distance(one->focus, other->focus) + std::abs(one->focus_radius - other->focus_radius) <
             1e-9 &&
         are_nearly_equal(one->to_drawing(), other->to_drawing());
}

// Opacity and the rule are left out, since they are other properties.
bool is_same_paint(const Fill& one, const Fill& other) {
  if (one.gradient || other.gradient)
    return is_same_gradient(one.gradient.get(), other.gradient.get());
  // A pattern's tile is only as large as the shape was, so it is always defined anew.
  return !one.pattern && !other.pattern &&
         with_alpha(one.color, 255) == with_alpha(other.color, 255);
}

bool is_same_clip(const Clip& one, const Clip& other) {
  const auto is_same_area = [&](const auto& area, const auto& other_area) {
    const auto edge_count = [](const FilledShape& shape) { return shape.edges.size(); };
    return std::ranges::equal(area->shapes(), other_area->shapes(), {}, edge_count, edge_count) &&
           are_nearly_equal(one.to_drawing * Transform::onto(area->region().bounds()),
                            other.to_drawing * Transform::onto(other_area->region().bounds()));
  };
  return std::ranges::equal(one.areas, other.areas, is_same_area);
}

}  // namespace

Transform to_user_space_of(ElementDraft& draft) {
  return FileCoordinateMapper(draft.context().transform).from_drawing();
}

bool set_fill(ElementDraft& draft, const Fill& wanted, const Box& bounds,
              Definitions& definitions) {
  const auto present = [&] {
    const ElementContext context = draft.context();
    if (context.style.fill.server != nullptr) draft.keep_geometry_packed();
    return draft.markup().contexts().resolve_fill(draft.element(), context);
  };
  const auto has_wanted_alpha = [&] {
    return present().value_or(Fill{.color = {.alpha = 0}}).color.alpha == wanted.color.alpha;
  };
  const auto declare_paint = [&] {
    draft.declare(Attribute::fill, definitions.paint_for(wanted, bounds, to_user_space_of(draft)));
  };

  if (draft.context().style.fill_rule != wanted.rule)
    draft.declare(Attribute::fill_rule, name_of(wanted.rule));
  if (const auto fill = present(); !fill || !is_same_paint(*fill, wanted)) declare_paint();
  if (has_wanted_alpha()) return true;
  declare_opacity(draft, Attribute::fill_opacity, wanted.color.alpha);
  // The paint's own colour may have an alpha, which an opaque one must then replace.
  if (!has_wanted_alpha()) declare_paint();
  return has_wanted_alpha();
}

void set_stroke_gradient(ElementDraft& draft, const Gradient* wanted, Color color,
                         Definitions& definitions) {
  const ElementContext context = draft.context();
  if (context.style.stroke.server != nullptr) draft.keep_geometry_packed();
  const auto present = draft.markup().contexts().resolve_stroke_gradient(draft.element(), context);
  if (is_same_gradient(present.get(), wanted)) return;
  draft.declare(Attribute::stroke, wanted != nullptr
                                       ? definitions.paint_for(*wanted, to_user_space_of(draft))
                                       : hex_of(color));
}

void set_clip(ElementDraft& draft, const Clip* wanted, Definitions& definitions) {
  const ElementContext context = draft.context();
  // A group's clip may yet be lifted off the element (rewrites/unclipping.hpp), so it cannot be
  // relied on.
  if (wanted != nullptr && context.clips && !draft.scope().context.clips &&
      is_same_clip(*context.clips->clip(), *wanted))
    return;
  if (context.has_applied_clip) draft.drop_clip();
  if (wanted == nullptr) return;
  for (const auto& [property, value] : definitions.properties_for(*wanted, to_user_space_of(draft)))
    draft.declare(property, value);
}

}  // namespace linepick::svg
