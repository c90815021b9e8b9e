#include <linepick/io/dxf/patch/moving.hpp>

#include <linepick/geometry/curves/arc.hpp>
#include <linepick/io/dxf/reading/composites.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/patch/line_comparer.hpp>

namespace linepick::dxf {
namespace {

// Adds the amount to each tag with that code. A missing tag counts as 0, and is created. With
// `in_auxiliary`, it changes only existing auxiliary tags, such as those of an embedded object.
void add_to_all(EditableRecord& entity, int code, double amount, bool in_auxiliary = false) {
  if (amount == 0) return;
  if (!in_auxiliary && !entity.has(code)) return entity.set(code, amount, /*after=*/code - 10);
  const FileSyntax& syntax = entity.syntax();
  for (Field& field : entity.fields) {
    if (field.code != code || field.is_auxiliary != in_auxiliary) continue;
    field = syntax.field(code, without_float_noise(syntax.tag_of(field).number() + amount));
    field.is_auxiliary = in_auxiliary;
  }
}

// Moves each point whose x has that code. A missing first point (group 10) means the origin, so it
// is added, except to a spline that has only fit points.
void add_to_points(EditableRecord& entity, int code, Vector3 by) {
  const bool has_point = entity.has(code) || entity.has(code + 10);
  const bool defaults_to_origin = code == 10 && entity.type() != "spline";
  if (!has_point && !defaults_to_origin) return;
  add_to_all(entity, code, by.x);
  add_to_all(entity, code + 10, by.y);
  add_to_all(entity, code + 20, by.z);
}

Vector3 in_object_space(const EditableRecord& entity, Point by) {
  const Transform3 space = entity.object_space();
  return {dot(by, space.x_axis.xy()), dot(by, space.y_axis.xy()), dot(by, space.z_axis.xy())};
}

// A multi-line attribute also has a position in an embedded MTEXT, in world coordinates.
void translate_attribute(EditableRecord& attribute, Point by) {
  for (const int code : {10, 11}) add_to_points(attribute, code, in_object_space(attribute, by));
  add_to_all(attribute, 10, by.x, /*in_auxiliary=*/true);
  add_to_all(attribute, 20, by.y, /*in_auxiliary=*/true);
}

// Sets every occurrence of the point, because some programs write an alignment point twice.
void set_point(EditableRecord& entity, int code, Point place) {
  const std::array values{std::pair{code, without_float_noise(place.x)},
                          std::pair{code + 10, without_float_noise(place.y)}};
  for (const auto& [its_code, value] : values) {
    entity.set(its_code, value, /*after=*/its_code - 10);
    for (Field& field : entity.fields) {
      if (field.code == its_code && !field.is_auxiliary &&
          entity.syntax().tag_of(field).number() != value)
        field = entity.syntax().field(its_code, value);
    }
  }
}

// Updates the position (group 10), the alignment point (11) and the rotation (50) of an INSERT or
// an attribute. Returns the motion in its object coordinates.
Transform move_and_turn(EditableRecord& entity, const Transform& motion) {
  const Transform plane = entity.object_space().xy_plane();
  const Transform local = FileCoordinateMapper(plane).from_drawing() * motion * plane;
  for (const int code : {10, 11}) {
    if (code == 11 && !entity.has(code)) continue;
    set_point(entity, code, local(entity.vector(code).xy()));
  }
  const double degrees = degrees_of(local.of_vector(direction_at(entity.number(50))));
  entity.set_unless_default({.code = 50, .default_value = 0},
                            wrap_degrees(std::round(degrees * 1e12) / 1e12),
                            /*after=*/entity.has(30) ? 30 : 20);
  return local;
}

}  // namespace

bool lies_flat(const EditableRecord& entity) {
  return entity.object_space().z_axis.xy() == Point{};
}

bool is_3d_polyline(const EditableRecord& entity) {
  return entity.type() == "polyline" && (entity.integer(70) & polyline_3d_flag) != 0;
}

void translate(CompoundEntity& entity, Point by) {
  EditableRecord& head = entity.head;
  const std::string type = head.type();
  // These state their points in world coordinates. The composite types are MLINE and 3DFACE.
  const bool is_in_the_world = type == "line" || type == "point" || type == "ellipse" ||
                               type == "spline" || is_composite(type) || is_3d_polyline(head);
  const Vector3 offset = is_in_the_world ? Vector3{by.x, by.y} : in_object_space(head, by);
  if (type == "lwpolyline" || type == "polyline") {
    const int elevation_code = type == "polyline" ? 30 : 38;
    add_to_all(head, elevation_code, offset.z);
    if (type == "lwpolyline") add_to_points(head, 10, {offset.x, offset.y});
  } else {
    add_to_points(head, 10, offset);
  }
  // Group 11 is a point in these types. In an ELLIPSE it is a vector, and must not be moved.
  if (type == "line" || type == "spline" || is_composite(type)) add_to_points(head, 11, offset);
  if (type == "3dface") add_to_points(head, 12, offset);
  if (type == "3dface") add_to_points(head, 13, offset);
  for (EditableRecord& member : entity.members) {
    if (member.type() == "vertex") add_to_points(member, 10, {offset.x, offset.y});
    if (member.type() == "attrib") translate_attribute(member, by);
  }
}

void move_insert(CompoundEntity& insert, const Transform& motion) {
  if (is_translation(motion)) return translate(insert, motion.origin);
  EditableRecord& head = insert.head;
  const Transform local = move_and_turn(head, motion);
  const double scale = std::abs(local.mean_scale() - 1) < 1e-13 ? 1 : local.mean_scale();
  // A reflection negates the y scale (42) and the row spacing (45). The x scale is group 41, and
  // the column spacing 44.
  const double y_scale = std::copysign(scale, cross(local.x_axis, local.y_axis));
  const int after_position = head.has(30) ? 30 : 20;
  head.set_unless_default({.code = 42, .default_value = 1},
                          without_float_noise(head.number(42, 1) * y_scale), after_position);
  head.set_unless_default({.code = 41, .default_value = 1},
                          without_float_noise(head.number(41, 1) * scale), after_position);
  head.set_unless_default({.code = 44, .default_value = 0},
                          without_float_noise(head.number(44) * scale));
  head.set_unless_default({.code = 45, .default_value = 0},
                          without_float_noise(head.number(45) * y_scale));

  for (EditableRecord& member : insert.members) {
    if (member.type() != "attrib" || !lies_flat(member)) continue;
    const Point before = member.object_space()(member.vector(10)).xy();
    move_and_turn(member, motion);
    member.set_unless_default({.code = 40, .default_value = 0},
                              without_float_noise(member.number(40) * scale));
    // An embedded MTEXT is only shifted along with the attribute's start.
    add_to_all(member, 10, motion(before).x - before.x, /*in_auxiliary=*/true);
    add_to_all(member, 20, motion(before).y - before.y, /*in_auxiliary=*/true);
  }
}

}  // namespace linepick::dxf
