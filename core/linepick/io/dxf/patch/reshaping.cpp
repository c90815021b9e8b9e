#include <linepick/io/dxf/patch/reshaping.hpp>

#include <linepick/io/dxf/patch/moving.hpp>

namespace linepick::dxf {
namespace {

bool uses_object_space(const EditableRecord& entity) {
  const std::string type = entity.type();
  return type == "arc" || type == "circle" || (is_a_polyline(entity) && !is_3d_polyline(entity));
}

// Whether the tag is one that any type of entity may have, and so survives a change of type.
bool is_common(const Field& field) {
  constexpr std::array codes{0,   5,   6,   8,   48,  60,  62,  67,  284,
                             330, 347, 370, 380, 390, 410, 420, 430, 440};
  return field.is_auxiliary || std::ranges::count(codes, field.code) > 0 ||
         (field.code == 100 && trim(field.value) == "AcDbEntity");
}

// Copies the numbers of `shape` into an entity of the same type, except for its z coordinates
// (groups 30 and 31). Codes below 40 are coordinates, 100 is a subclass marker, and those from 210
// on are the extrusion direction.
void update_numbers(EditableRecord& entity, const std::vector<Field>& shape) {
  const auto is_unchanged = [&](const Field& field) {
    return field.code >= 30 || entity.number(field.code) == entity.syntax().tag_of(field).number();
  };
  if ((entity.type() == "line" || entity.type() == "point") &&
      std::ranges::all_of(shape, is_unchanged))
    return;
  const bool is_an_ellipse = entity.type() == "ellipse";
  for (const Field& field : shape) {
    const int code = field.code;
    if (code == 100 || code == 30 || code == 31 || (code >= 210 && !entity.has(code))) continue;
    const double value = entity.syntax().tag_of(field).number();
    const int after = code == 20 || code == 21 ? code - 10 : -1;
    // Points are set exactly, so that ends still meet. Other numbers, and all of an ellipse's, are
    // derived, so they keep their old text if they differ only by rounding.
    code < 40 && !is_an_ellipse ? entity.set(code, value, after)
                                : entity.set_computed(code, value, after);
  }
}

}  // namespace

// The z is group 38 of an LWPOLYLINE, 31 of a spline that has only fit points, and otherwise 30. In
// object space it is measured along the extrusion direction, whose own z is group 230.
double elevation_of(const CompoundEntity& entity) {
  const EditableRecord& head = entity.head;
  if (is_3d_polyline(head)) return entity.members.empty() ? 0 : entity.members.front().number(30);
  const double z = head.number(head.type() == "lwpolyline" ? 38 : 30, head.number(31));
  if (!uses_object_space(head)) return z;
  return lies_flat(head) ? z * std::copysign(1, head.number(230, 1)) : 0;
}

bool is_a_polyline(const EditableRecord& entity) {
  return entity.type().ends_with("polyline");
}

// A new entity has no shape to change, and a spline's lists of numbers are simply replaced.
bool Reshaper::can_change_in_place(const EditableRecord& entity, const EntityPlan& plan) const {
  const bool is_new = entity.range.size() == 0;
  if (is_new || plan.type == EntityType::spline || entity_type_named(entity.type()) != plan.type)
    return false;
  const auto is_curved = [&](SegmentId id) { return curve_at(drawing_, id) != nullptr; };
  if (is_3d_polyline(entity))
    return !plan.has_vertex_widths && std::ranges::none_of(plan.ids, is_curved);
  return lies_flat(entity) || plan.type == EntityType::line || plan.type == EntityType::point;
}

// Returns the tags of `write_shape`, in the entity's own coordinates.
std::vector<Field> Reshaper::make_shape_fields(EntityPlan& plan,
                                               const FileCoordinateMapper& to_file) const {
  EntityPlan placed{.ids = plan.ids,
                    .type = plan.type,
                    .from = to_file(plan.from),
                    .to = to_file(plan.to),
                    .own = plan.own};
  if (plan.curve) placed.curve = to_file(*plan.curve);
  std::vector<Field> fields = file_.syntax.fields([&](Output& out) { write_shape(placed, out); });
  plan.own = placed.own;
  return fields;
}

// Rebuilds the entity from its common tags, the new shape and its extended data. Its thickness
// (group 39) and its elevation are carried into the new shape.
void Reshaper::replace_shape(CompoundEntity& entity, EntityType type,
                             std::vector<Field> shape) const {
  EditableRecord& head = entity.head;
  const double elevation = elevation_of(entity);
  const bool has_thickness =
      head.has(39) && type != EntityType::ellipse && type != EntityType::spline;
  if (has_thickness) shape.insert(shape.begin() + 1, file_.syntax.field(39, head.number(39)));
  if (elevation != 0 && type == EntityType::lwpolyline)
    shape.push_back(file_.syntax.field(38, elevation));
  // An entity that had no subclass markers, as in R12, gets none.
  if (!head.has(100)) std::erase_if(shape, [](const Field& field) { return field.code == 100; });

  // An unchanged number keeps its text, so that a diff of the file shows only real changes.
  std::map<std::pair<int, double>, Field> old_numbers;
  for (const Field& field : head.fields) {
    if (!field.is_auxiliary && storage_of(field.code) == Storage::real && parse_number(field.value))
      old_numbers.try_emplace({field.code, *parse_number(field.value)}, field);
  }
  for (Field& field : shape) {
    if (field.code == 30 || (field.code == 31 && type != EntityType::ellipse))
      field = file_.syntax.field(field.code, elevation);
    if (storage_of(field.code) != Storage::real) continue;
    const auto old = old_numbers.find({field.code, file_.syntax.tag_of(field).number()});
    if (old != old_numbers.end()) field = old->second;
  }

  std::vector<Field> fields;
  std::ranges::copy_if(head.fields, std::back_inserter(fields), is_common);
  std::ranges::move(shape, std::back_inserter(fields));
  std::ranges::copy_if(head.fields, std::back_inserter(fields), [](const Field& field) {
    return field.code >= first_extended_code && !field.is_auxiliary;
  });
  head.fields = std::move(fields);
  if (entity_type_named(head.type()) != type) head.set(0, type_name(type));
  entity.members.clear();
}

void Reshaper::reshape(CompoundEntity& entity, EntityPlan& plan, const SourceVertices& old) {
  EditableRecord& head = entity.head;
  const bool in_place = can_change_in_place(head, plan);
  Transform plane = Transform::scaling(scale_, scale_);
  if (in_place && uses_object_space(head)) plane = plane * head.object_space().xy_plane();
  const FileCoordinateMapper to_file(plane);

  if (!in_place) {
    if (!lies_flat(head) || is_3d_polyline(head)) losses_.add(Loss::heights);
    replace_shape(entity, plan.type, make_shape_fields(plan, to_file));
  } else if (!is_a_polyline(head)) {
    update_numbers(head, make_shape_fields(plan, to_file));
  }
  if (is_a_polyline(head))
    set_vertices(entity, plan, planner_, in_place ? old : no_old_vertices_, to_file, file_);
}

}  // namespace linepick::dxf
