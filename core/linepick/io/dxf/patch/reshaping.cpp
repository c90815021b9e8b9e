#include <linepick/io/dxf/patch/reshaping.hpp>

#include <linepick/io/dxf/patch/moving.hpp>
#include <linepick/io/dxf/writing/shape_tags.hpp>

namespace linepick::dxf {
namespace {

bool has_a_plane_of_its_own(const Entity& entity) {
  const std::string type = entity.type();
  return type == "arc" || type == "circle" || (is_a_polyline(entity) && !is_in_space(entity));
}

// What every entity may say, whatever its shape.
bool is_common(const Field& field) {
  constexpr std::array codes{0,   5,   6,   8,   48,  60,  62,  67,  284,
                             330, 347, 370, 380, 390, 410, 420, 430, 440};
  return field.is_aside || std::ranges::count(codes, field.code) > 0 ||
         (field.code == 100 && trim(field.value) == "AcDbEntity");
}

// Its heights, and its plane, are left as they are.
void restate_in_place(Entity& entity, const std::vector<Field>& shape) {
  const auto is_said = [&](const Field& field) {
    return field.code >= 30 || entity.number(field.code) == entity.syntax().tag_of(field).number();
  };
  if ((entity.type() == "line" || entity.type() == "point") && std::ranges::all_of(shape, is_said))
    return;
  const bool is_an_ellipse = entity.type() == "ellipse";
  for (const Field& field : shape) {
    const int code = field.code;
    if (code == 100 || code == 30 || code == 31 || (code >= 210 && !entity.has(code))) continue;
    const double value = entity.syntax().tag_of(field).number();
    const int after = code == 20 || code == 21 ? code - 10 : -1;
    code < 40 && !is_an_ellipse ? entity.set(code, value, after)
                                : entity.set_roughly(code, value, after);
  }
}

}  // namespace

double height_of(const Compound& entity) {
  const Entity& head = entity.head;
  if (is_in_space(head)) return entity.members.empty() ? 0 : entity.members.front().number(30);
  const double own = head.number(head.type() == "lwpolyline" ? 38 : 30, head.number(31));
  if (!has_a_plane_of_its_own(head)) return own;
  return lies_flat(head) ? own * std::copysign(1, head.number(230, 1)) : 0;
}

bool is_a_polyline(const Entity& entity) {
  return entity.type().ends_with("polyline");
}

std::string_view Reshaper::type_for(const Figure& figure, const Entity& entity) const {
  if (figure.lone_curve != nullptr) return entity_type_of(*figure.lone_curve);
  if (is_a_polyline(entity)) return entity.type() == "polyline" ? "POLYLINE" : "LWPOLYLINE";
  if (figure.ids.size() > 1 || figure.width_of_pen ||
      curve_at(drawing_, figure.ids.front()) != nullptr)
    return file_.is_from(Version::r14) ? "LWPOLYLINE" : "POLYLINE";
  const Segment& line = drawing_[figure.ids.front()];
  return entity.type() == "point" && line.a == line.b ? "POINT" : "LINE";
}

bool Reshaper::can_hold(const Entity& entity, const Figure& figure) const {
  if (!same_ignoring_case(type_for(figure, entity), entity.type())) return false;
  const auto is_curved = [&](SegmentId id) { return curve_at(drawing_, id) != nullptr; };
  if (is_in_space(entity))
    return !figure.width_of_pen && std::ranges::none_of(figure.ids, is_curved);
  return lies_flat(entity) || entity.type() == "line" || entity.type() == "point";
}

// A polyline's are those that come before its vertices.
std::vector<Field> Reshaper::fields_for(std::string_view type, const Figure& figure,
                                        const Placing& placing, OwnData& own) const {
  return file_.syntax.fields([&](Output& out) {
    if (figure.lone_curve != nullptr) {
      return write_curve(placing(*figure.lone_curve), own, out);
    }
    const Point a = placing(drawing_[figure.ids.front()].a);
    const Point b = placing(drawing_[figure.ids.front()].b);
    if (type == "POINT") write_point_entity(a, out);
    if (type == "LINE") write_line_entity(a, b, out);
    if (type == "LWPOLYLINE") out.print("100\nAcDbPolyline\n90\n0\n70\n0\n");
    if (type == "POLYLINE") out.print("100\nAcDb2dPolyline\n66\n1\n10\n0\n20\n0\n30\n0\n70\n0\n");
  });
}

void Reshaper::restate(Compound& entity, std::string_view type, std::vector<Field> shape) const {
  Entity& head = entity.head;
  const double height = height_of(entity);
  const bool has_thickness = head.has(39) && type != "ELLIPSE" && type != "SPLINE";
  if (has_thickness) shape.insert(shape.begin() + 1, file_.syntax.field(39, head.number(39)));
  if (height != 0 && type == "LWPOLYLINE") shape.push_back(file_.syntax.field(38, height));
  if (!head.has(100)) std::erase_if(shape, [](const Field& field) { return field.code == 100; });

  // A number that it had keeps its text, so that only what has changed shows in a comparison.
  std::map<std::pair<int, double>, Field> numbers;
  for (const Field& field : head.fields) {
    if (!field.is_aside && storage_of(field.code) == Storage::real && parse_number(field.value))
      numbers.try_emplace({field.code, *parse_number(field.value)}, field);
  }
  for (Field& field : shape) {
    if (field.code == 30 || (field.code == 31 && type != "ELLIPSE"))
      field = file_.syntax.field(field.code, height);
    if (storage_of(field.code) != Storage::real) continue;
    const auto old = numbers.find({field.code, file_.syntax.tag_of(field).number()});
    if (old != numbers.end()) field = old->second;
  }

  std::vector<Field> fields;
  std::ranges::copy_if(head.fields, std::back_inserter(fields), is_common);
  std::ranges::move(shape, std::back_inserter(fields));
  std::ranges::copy_if(head.fields, std::back_inserter(fields), [](const Field& field) {
    return field.code >= first_extended_code && !field.is_aside;
  });
  head.fields = std::move(fields);
  if (!same_ignoring_case(head.type(), type)) head.set(0, type);
  entity.members.clear();
}

void Reshaper::reshape(Compound& entity, const Figure& figure, const OldVertices& old,
                       OwnData& own) {
  Entity& head = entity.head;
  const std::string_view type = type_for(figure, head);
  const bool is_new = head.range.size() == 0;
  const bool stays = !is_new && can_hold(head, figure) && type != "SPLINE";
  Transform plane = Transform::scaling(scale_, scale_);
  if (stays && has_a_plane_of_its_own(head))
    plane = plane * Space::facing(head.vector(210, up)).plane();
  const Placing placing(plane);

  if (!stays) {
    if (!lies_flat(head) || is_in_space(head)) losses_.add(Loss::heights);
    restate(entity, type, fields_for(type, figure, placing, own));
  } else if (!is_a_polyline(head)) {
    restate_in_place(head, fields_for(type, figure, placing, own));
  }
  if (is_a_polyline(head))
    set_vertices(entity, figure, stays ? old : no_old_vertices_, drawing_, placing, file_);
}

}  // namespace linepick::dxf
