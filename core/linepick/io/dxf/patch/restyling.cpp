#include <linepick/io/dxf/patch/restyling.hpp>

#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/io/patch/placing.hpp>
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

namespace {

bool same_lengths(const SharedDashes& one, const SharedDashes& other) {
  if (!one || !other) return one == other;
  return std::ranges::equal(one->lengths(), other->lengths(), [&](double length, double wanted) {
    return std::abs(length - wanted) <= 1e-12 * other->period();
  });
}

}  // namespace

const Linetype* Dashing::linetype_named(std::string_view name) const {
  const auto found = added_.find(file_.contents.key_of(name));
  return found != added_.end() ? &found->second : file_.contents.linetype_named(name);
}

const Linetype* Dashing::linetype_on(const Entity& entity, const Destination& layer) const {
  const std::string_view own = entity.text(6, "ByLayer");
  return linetype_named(same_ignoring_case(own, "ByLayer") ? layer.linetype : own);
}

SharedDashes Dashing::dashes_of(const Entity& entity, const Destination& layer) const {
  const Linetype* const linetype = linetype_on(entity, layer);
  return linetype != nullptr ? dashes_on(entity.record(), *linetype, scale_, {}) : nullptr;
}

void define_linetype(PatchedFile& file, std::string_view name, const SharedDashes& dashes) {
  Entity record = file.new_table_record("LTYPE", "AcDbLinetypeTableRecord", name);
  const std::vector<double> lengths = dashes ? dashes->lengths() : std::vector<double>();
  for (Field& field : file.syntax.fields([&](Output& out) { write_pattern(lengths, out); })) {
    if (field.code != 74 || file.is_from(Version::r13)) record.fields.push_back(std::move(field));
  }
  file.add_to_table("LTYPE", record.bytes());
}

std::string Dashing::add_linetype(const std::string& name, const SharedDashes& dashes) {
  define_linetype(file_, name, dashes);
  added_[file_.contents.key_of(name)] = {dashes};
  return name;
}

std::string Dashing::name_for(const SharedDashes& wanted) {
  if (!wanted) return file_.is_from(Version::r2000) ? "Continuous" : "CONTINUOUS";
  std::vector<double> lengths = wanted->lengths();
  for (double& length : lengths) length = scale_ == 1 ? length : tidied(length / scale_);
  const auto [known, is_new] = names_.try_emplace(lengths);
  if (!is_new) return known->second;

  const SharedDashes stated = Dashes::of(std::move(lengths));
  for (;;) {
    const std::string name = fmt::format("{}{}", own_linetype, ++last_number_);
    const Linetype* const taken = linetype_named(name);
    if (taken == nullptr) return known->second = add_linetype(name, stated);
    if (taken->dashes) names_.try_emplace(taken->dashes->lengths(), name);
    if (same_lengths(taken->dashes, stated)) return known->second = name;
  }
}

void Dashing::set(Entity& entity, const Destination& layer, const StrokeDetail& stroke,
                  OwnData& own) {
  const SharedDashes& wanted = stroke.dashes;
  const bool is_now_known = !stroke.has_unknown_dashes && linetype_on(entity, layer) == nullptr;
  if (const auto present = dashes_of(entity, layer);
      is_now_known || !same_lengths(present, wanted)) {
    const double factor = present && wanted ? wanted->period() / present->period() : 0;
    if (factor > 0 && file_.is_from(Version::r13) &&
        same_lengths(present->scaled(factor), wanted)) {
      const double scale = entity.number(48, 1);
      entity.set(48, tidied(factor * (scale > 0 ? scale : 1)), place_for_pen(entity));
    } else {
      entity.set(6, name_for(wanted), place_for_pen(entity));
      if (wanted) entity.remove({48});
    }
    if (wanted && entity.type().ends_with("polyline"))
      entity.set(70, entity.integer(70) | runs_on_flag);
  }
  const auto dashes = dashes_of(entity, layer);
  const bool starts_right =
      !dashes || std::abs(dashes->offset() - wanted->offset()) <= 1e-12 * wanted->period();
  own.dash_offset = starts_right ? std::nullopt : std::optional(wanted->offset());
}

}  // namespace linepick::dxf
