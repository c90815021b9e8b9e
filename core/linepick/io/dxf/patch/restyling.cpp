#include <linepick/io/dxf/patch/restyling.hpp>

#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>

namespace linepick::dxf {
namespace {

// Returns the code of the tag after which a new style tag goes. Style tags belong to the subclass
// AcDbEntity, so they must come before the shape's subclass marker.
int code_before_style(const EditableRecord& entity) {
  return entity.has(8) ? 8 : (entity.has(100) ? 100 : 0);
}

bool same_lengths(const SharedDashes& one, const SharedDashes& other) {
  if (!one || !other) return one == other;
  return std::ranges::equal(one->lengths(), other->lengths(), [&](double length, double wanted) {
    return std::abs(length - wanted) <= 1e-12 * other->period();
  });
}

}  // namespace

EntityBasis basis_of(const EditableRecord& entity, const TargetLayer& layer,
                     bool has_vertex_widths) {
  const Record record = entity.record();
  const std::uint8_t inherited = record.integer(440) == opacity_by_block ? 255 : layer.opacity;
  return {pen_of(record), layer.pen, own_opacity_of(record).value_or(inherited),
          entity_type_named(record.type), has_vertex_widths};
}

void set_layer(CompoundEntity& entity, const TargetLayer& layer) {
  EditableRecord& head = entity.head;
  // The file has no layer for hidden lines. Group 60 makes the entity itself invisible.
  if (layer.is_hidden) return head.set(60, 1, code_before_style(head));
  head.set_unless_default({.code = 60, .default_value = 0}, 0);
  if (head.text(8, "0") != layer.name) head.set(8, layer.name, code_before_style(head));
  for (EditableRecord& member : entity.members) {
    if (member.has(8)) member.set(8, layer.name);
  }
}

void keep_linetype(EditableRecord& entity, const TargetLayer& from, const TargetLayer& to) {
  if (same_ignoring_case(entity.text(6, "ByLayer"), "ByLayer") && !from.linetype.empty() &&
      !same_ignoring_case(from.linetype, to.linetype))
    entity.set(6, from.linetype, code_before_style(entity));
}

void set_pen(EditableRecord& entity, const EntityPlan& plan) {
  const CadPen old = pen_of(entity.record());
  const CadPen& pen = plan.pen;
  if (pen.color_index != old.color_index || pen.true_color != old.true_color) {
    entity.remove({420, 430});  // the true colour, and its name in a colour book
    entity.set_unless_default({.code = 62, .default_value = CadPen::color_by_layer},
                              pen.color_index, code_before_style(entity));
    if (pen.true_color) entity.set(420, *pen.true_color, /*after=*/62);
  }
  if (plan.opacity) entity.set(440, transparency_for(*plan.opacity), code_before_style(entity));
  if (pen.lineweight != old.lineweight) entity.set(370, pen.lineweight, code_before_style(entity));
}

const Linetype* LinetypeAssigner::linetype_named(std::string_view name) const {
  const auto found = added_.find(file_.contents.key_of(name));
  return found != added_.end() ? &found->second : file_.contents.linetype_named(name);
}

const Linetype* LinetypeAssigner::linetype_on(const EditableRecord& entity,
                                              const TargetLayer& layer) const {
  const std::string_view own = entity.text(6, "ByLayer");
  return linetype_named(same_ignoring_case(own, "ByLayer") ? layer.linetype : own);
}

SharedDashes LinetypeAssigner::dashes_of(const EditableRecord& entity,
                                         const TargetLayer& layer) const {
  const Linetype* const linetype = linetype_on(entity, layer);
  return linetype != nullptr ? dashes_on(entity.record(), *linetype, scale_, /*offset=*/{})
                             : nullptr;
}

void define_linetype(PatchedFile& file, std::string_view name, const SharedDashes& dashes) {
  EditableRecord record = file.new_table_record("LTYPE", "AcDbLinetypeTableRecord", name);
  const std::vector<double> lengths = dashes ? dashes->lengths() : std::vector<double>();
  for (Field& field : file.syntax.fields([&](Output& out) { write_pattern(lengths, out); })) {
    // Group 74, which marks a shape or a text in the pattern, came with R13.
    if (field.code != 74 || file.is_at_least(AcadVersion::r13))
      record.fields.push_back(std::move(field));
  }
  file.add_to_table("LTYPE", record.bytes());
}

std::string LinetypeAssigner::add_linetype(const std::string& name, const SharedDashes& dashes) {
  define_linetype(file_, name, dashes);
  added_[file_.contents.key_of(name)] = {dashes};
  return name;
}

// Returns a linetype with these dashes. It tries LINEPICK_1, LINEPICK_2 and so on, until one
// matches or a name is free to be defined.
std::string LinetypeAssigner::name_for(const SharedDashes& wanted) {
  if (!wanted) return std::string(file_.solid_linetype());
  std::vector<double> lengths = wanted->lengths();
  for (double& length : lengths)
    length = scale_ == 1 ? length : without_float_noise(length / scale_);
  const auto [known, is_new] = names_.try_emplace(lengths);
  if (!is_new) return known->second;

  const SharedDashes stated = Dashes::of(std::move(lengths));
  for (;;) {
    const std::string name = fmt::format("{}{}", own_linetype, ++last_number_);
    const Linetype* const taken = linetype_named(name);
    if (taken == nullptr) return known->second = add_linetype(name, stated);
    // The file has this linetype already. Later entities may be able to use it.
    if (taken->dashes) names_.try_emplace(taken->dashes->lengths(), name);
    if (same_lengths(taken->dashes, stated)) return known->second = name;
  }
}

void LinetypeAssigner::set(EditableRecord& entity, const TargetLayer& layer,
                           const StrokeDetail& stroke, OwnData& own) {
  const SharedDashes& wanted = stroke.dashes;
  // A linetype that the file does not define is kept, unless the user has since chosen dashes.
  const bool replaces_undefined_linetype =
      !stroke.has_unknown_dashes && linetype_on(entity, layer) == nullptr;
  if (const auto present = dashes_of(entity, layer);
      replaces_undefined_linetype || !same_lengths(present, wanted)) {
    // From R13 on, an entity can scale its linetype (group 48). Failing that, it gets another (6).
    const double factor = present && wanted ? wanted->period() / present->period() : 0;
    if (factor > 0 && file_.is_at_least(AcadVersion::r13) &&
        same_lengths(present->scaled(factor), wanted)) {
      const double scale = entity.number(48, 1);
      entity.set(48, without_float_noise(factor * (scale > 0 ? scale : 1)),
                 code_before_style(entity));
    } else {
      entity.set(6, name_for(wanted), code_before_style(entity));
      if (wanted) entity.remove({48});
    }
    if (wanted && entity.type().ends_with("polyline"))
      entity.set(70, entity.integer(70) | continuous_dashes_flag);
  }
  const auto dashes = dashes_of(entity, layer);
  const bool starts_right =
      !dashes || std::abs(dashes->offset() - wanted->offset()) <= 1e-12 * wanted->period();
  own.dash_offset = starts_right ? std::nullopt : std::optional(wanted->offset());
}

}  // namespace linepick::dxf
