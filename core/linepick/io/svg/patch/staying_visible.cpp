#include <linepick/io/svg/patch/staying_visible.hpp>

#include <linepick/io/svg/clips.hpp>
#include <linepick/io/svg/patch/copies.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {
namespace {

// Gradients and patterns take this from the one that they refer to.
bool is_in_user_units(const Tree& tree, const Element* server) {
  for (int hops = 0; server != nullptr && hops < 4; ++hops) {
    if (const auto units = server->find(Attribute::paint_units)) return *units == "userSpaceOnUse";
    server = tree.target_of((*server)[Attribute::href]);
  }
  return false;
}

}  // namespace

void Extent::include(const Drawing& drawing, SegmentId id, const Transform& to_user_space) {
  centre_lines.include(Box::around(to_user_space(drawing[id].a), to_user_space(drawing[id].b)));
  half_width = std::max(half_width, drawing[id].style.width * to_user_space.mean_scale() / 2);
}

void widen_filter(Draft& draft, const Extent& lines) {
  const Context context = draft.context();
  const Element* const filter = context.style.filter;
  if (filter == nullptr || filter->tag != Tag::filter || lines.centre_lines.empty()) return;
  Markup& markup = draft.markup();
  Box region = region_of(*filter, lines.centre_lines, markup.contexts().rulers_of(context));
  const Box ink = lines.centre_lines.grown(lines.half_width);
  if (region.contains(ink.min) && region.contains(ink.max) &&
      std::min(region.size().x, region.size().y) > 0)
    return;

  region.include(ink.grown(length(ink.size()) / 10));
  const std::string id = define_copy(markup, *filter, [&](Draft& copy) {
    copy.set(Attribute::filter_units, "userSpaceOnUse");
    using enum Attribute;
    for (const auto& [attribute, value] : {std::pair{x, region.min.x},
                                           {y, region.min.y},
                                           {width, region.size().x},
                                           {height, region.size().y}})
      copy.set(attribute, tidied(value));
  });
  draft.declare(Attribute::filter, url_of(id));
}

bool replace_unpaintable_stroke(Draft& draft, const Extent& lines) {
  const ComputedStyle style = draft.context().style;
  const Point size = lines.centre_lines.size();
  if (style.stroke.server == nullptr ||
      is_in_user_units(draft.markup().tree(), style.stroke.server) ||
      std::min(size.x, size.y) > 1e-9 * length(size))
    return false;
  draft.declare(Attribute::stroke,
                hex_of(draft.markup().contexts().styler().color_of(style.stroke, style)));
  return true;
}

}  // namespace linepick::svg
