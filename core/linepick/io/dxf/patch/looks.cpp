#include <linepick/io/dxf/patch/looks.hpp>

#include <linepick/io/dxf/layers.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {
namespace {

// In the model, "by block" has no block to go by.
int lineweight_on(const Destination& layer, const Entity& entity) {
  const int own = pen_of(entity.record()).lineweight;
  return std::max(own == CadPen::lineweight_by_layer ? layer.pen.lineweight : own, 0);
}

}  // namespace

void Looks::set_layer(Compound& entity, const Destination& layer) {
  Entity& head = entity.head;
  if (layer.is_hidden) return head.set(60, 1, place_for_pen(head));
  head.set_unless(0, 60, 0);
  if (head.text(8, "0") != layer.name) head.set(8, layer.name, place_for_pen(head));
  for (Entity& member : entity.members) {
    if (member.has(8)) member.set(8, layer.name);
  }
}

void Looks::keep_linetype(Entity& entity, const Destination& from, const Destination& to) {
  if (same_ignoring_case(entity.text(6, "ByLayer"), "ByLayer") && !from.linetype.empty() &&
      !same_ignoring_case(from.linetype, to.linetype))
    entity.set(6, from.linetype, place_for_pen(entity));
}

void Looks::set_color(Entity& entity, const Destination& layer, Color color) {
  const auto gives_it = [&](const CadPen& pen) {
    return rgb_of(color_of(pen, layer.pen)) == rgb_of(color);
  };
  const bool has_true_colors = file_.is_from(Version::r2004);
  bool is_exact = true;
  if (!gives_it(pen_of(entity.record()))) {
    entity.remove({420, 430});
    if (gives_it({})) {
      entity.set_unless(CadPen::color_by_layer, 62, CadPen::color_by_layer);
    } else {
      const int index = indices_.of(color);
      entity.set(62, index, place_for_pen(entity));
      // Programs agree only on the first seven indexed colours.
      is_exact = gives_it({index});
      if (has_true_colors && (index > 7 || !is_exact)) entity.set(420, rgb_of(color), 62);
    }
  }
  if (own_opacity_of(entity.record())
          .value_or(entity.integer(440) == opacity_by_block ? 255 : layer.opacity) != color.alpha) {
    is_exact = false;
    if (has_true_colors) entity.set(440, transparency_for(color.alpha), place_for_pen(entity));
  }
  if (!is_exact && !has_true_colors) losses_.add(Loss::colors);
}

double Looks::width_of_pen(const Entity& entity, const Destination& layer) const {
  return width_of_lineweight(lineweight_on(layer, entity), unit_);
}

void Looks::use_a_listed_lineweight(Entity& entity) {
  if (entity.integer(370) <= 0) return;
  const double width = width_of_lineweight(entity.integer(370), Unit::mm);
  entity.set(370, lineweight_near(width, Unit::mm).value_or(broadest_lineweight));
}

bool Looks::is_too_broad(const Style& style) const {
  return file_.has_lineweights() ? !lineweight_for(style.width, style.cap, unit_) : style.width > 0;
}

void Looks::set_width(Entity& entity, const Destination& layer, double width, OwnData& own) const {
  const auto misses = [&] { return std::abs(width_of_pen(entity, layer) - width) > 1e-12 * width; };
  if (!misses()) return;
  const auto listed = file_.has_lineweights() ? lineweight_near(width, unit_) : 0;
  const int lineweight = listed.value_or(broadest_lineweight);
  if (lineweight != lineweight_on(layer, entity))
    entity.set(370, lineweight, place_for_pen(entity));
  if (misses()) own.width = width;
}

}  // namespace linepick::dxf
