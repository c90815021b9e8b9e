#include <linepick/io/dxf/patch/fill_reshaping.hpp>

#include <linepick/io/dxf/reading/fills.hpp>
#include <linepick/io/dxf/writing/hatches.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>

namespace linepick::dxf {
namespace {

using FieldIterator = std::vector<Field>::iterator;

// Returns the first ordinary field from `from` on that has one of the codes. Failing that, it
// returns the start of the extended data, or the end.
FieldIterator find_field(EditableRecord& entity, FieldIterator from,
                         std::initializer_list<int> codes) {
  return std::find_if(from, entity.fields.end(), [&](const Field& field) {
    return !field.is_auxiliary &&
           (field.code >= comment_code || std::ranges::count(codes, field.code) > 0);
  });
}

// Returns the fields from the number of loops (91) up to whatever follows them.
std::pair<FieldIterator, FieldIterator> fields_of_loops(EditableRecord& hatch) {
  const auto first = find_field(hatch, hatch.fields.begin(), {91, 92});
  return {first, find_field(hatch, first, {75, 76, 52, 78, 53, 47, 98, 450})};
}

// Gives the field a value, unless it has that already apart from rounding.
void update_field(const FileSyntax& syntax, Field& field, double value, double size = 0) {
  if (std::abs(syntax.tag_of(field).number() - value) > 1e-12 * (std::abs(value) + size))
    field = syntax.field(field.code, without_float_noise(value));
}

// Replaces a range of fields. If the new ones have the same codes, equal values keep their bytes.
void replace_fields(EditableRecord& entity, FieldIterator first, FieldIterator last,
                    std::vector<Field> fields) {
  if (!std::ranges::equal(first, last, fields.begin(), fields.end(), {}, &Field::code,
                          &Field::code)) {
    entity.fields.insert(entity.fields.erase(first, last), fields.begin(), fields.end());
    return;
  }
  for (Field& field : fields) {
    if (storage_of(field.code) != Storage::text) {
      update_field(entity.syntax(), *first, entity.syntax().tag_of(field).number());
    } else if (trim(first->value) != field.value) {
      *first = std::move(field);
    }
    ++first;
  }
}

// A reader takes a missing coordinate for 0. Group 92 starts each loop, and 72 each edge.
bool states_all_coordinates(EditableRecord& hatch) {
  Record loops;
  for (auto [field, last] = fields_of_loops(hatch); field != last; ++field)
    loops.tags.push_back(hatch.syntax().tag_of(*field));
  const auto count = [](const Record& record, int code) {
    return std::ranges::count(record.tags, code, &Tag::code);
  };
  const auto lacks_a_point = [&](const Record& edge) {
    const auto kind = static_cast<EdgeKind>(edge.integer(72));
    return kind != EdgeKind::spline &&
           (count(edge, 10) == 0 || (kind == EdgeKind::line && count(edge, 11) == 0));
  };
  return std::ranges::all_of(split_record(loops, 92), [&](const Record& loop) {
    return count(loop, 10) == count(loop, 20) && count(loop, 11) == count(loop, 21) &&
           ((loop.integer(92) & polyline_loop_flag) != 0 ||
            std::ranges::none_of(split_record(loop, 72), lacks_a_point));
  });
}

}  // namespace

// Group 10 is always a point. Group 11 is one too, except in an elliptical edge.
bool translate_loops(EditableRecord& hatch, Point by) {
  if (by == Point{}) return true;
  if (!states_all_coordinates(hatch)) return false;
  const FileSyntax& syntax = hatch.syntax();
  bool is_elliptical = false;
  for (auto [field, last] = fields_of_loops(hatch); field != last; ++field) {
    const int code = field->code;
    if (code == 72)
      is_elliptical = syntax.tag_of(*field).integer() == static_cast<int>(EdgeKind::elliptical_arc);
    if (code == 10 || code == 20 || (!is_elliptical && (code == 11 || code == 21)))
      update_field(syntax, *field, syntax.tag_of(*field).number() + (code < 20 ? by.x : by.y));
  }
  return true;
}

void replace_loops(EditableRecord& hatch, std::span<const FillLoop> loops, AcadVersion version) {
  const auto [first, last] = fields_of_loops(hatch);
  replace_fields(hatch, first, last,
                 hatch.syntax().fields([&](Output& out) { write_loops(loops, version, out); }));
}

// Group 98 counts the seeds, which follow it.
void move_seeds(EditableRecord& hatch, const std::optional<Transform>& motion) {
  const FileSyntax& syntax = hatch.syntax();
  const auto count = find_field(hatch, hatch.fields.begin(), {98});
  if (count == hatch.fields.end() || count->code != 98) return;
  auto field = count + 1;
  for (; hatch.fields.end() - field > 1 && field[0].code == 10 && field[1].code == 20; field += 2) {
    if (!motion) continue;
    const Point seed =
        (*motion)({syntax.tag_of(field[0]).number(), syntax.tag_of(field[1]).number()});
    update_field(syntax, field[0], seed.x);
    update_field(syntax, field[1], seed.y);
  }
  if (!motion) replace_fields(hatch, count, field, {syntax.field(98, 0)});
}

// The entity's own families are transformed, since the drawing may hold only some of them.
void place_pattern(EditableRecord& hatch, const Transform& placement) {
  const Record record = hatch.record();
  const Transform change = placement * placement_of_pattern(record).inverse().value_or(Transform{});
  const auto [degrees, scale] = angle_and_scale_of(placement);
  const bool has_turned = distance(direction_at(record.number(52)), direction_at(degrees)) > 1e-12;
  std::vector<Field> families = hatch.syntax().fields([&](Output& out) {
    for (const Record& line : split_record(record, 53)) write_family(family_of(line), change, out);
  });

  const auto first = find_field(hatch, hatch.fields.begin(), {53});
  const auto last = std::find_if(first, hatch.fields.end(), [](const Field& field) {
    return field.code != 53 && field.code != 79 && field.code != 49 &&
           (field.code < 43 || field.code > 46);
  });
  const double size = 1 + length(placement.origin);
  const bool has_moved = length(change.origin) > 1e-12 * size ||
                         distance(change.x_axis, {1, 0}) + distance(change.y_axis, {0, 1}) > 1e-12;
  if (!has_moved) return;
  replace_fields(hatch, first, last, std::move(families));
  if (has_turned) hatch.set(52, degrees, /*after=*/76);
  hatch.set_unless_default({.code = 41, .default_value = 1}, scale, hatch.has(52) ? 52 : 76);
}

void set_corners(EditableRecord& solid, const std::array<Point, 4>& corners) {
  for (int code = 10; const Point corner : corners) {
    const bool is_new = !solid.has(code) && !solid.has(code + 10);
    solid.set_computed(code, without_float_noise(corner.x));
    solid.set_computed(code + 10, without_float_noise(corner.y), /*after=*/code);
    if (is_new && solid.has(30)) solid.set(code + 20, solid.number(30), /*after=*/code + 10);
    ++code;
  }
}

void replace_fill(EditableRecord& entity, std::string_view type, std::vector<Field> groups) {
  // These are the groups that any entity may have. An owner (330) comes before all that is
  // particular to the type, where the same code lists a hatch's outline.
  constexpr std::array common{0, 5, 6, 8, 48, 60, 62, 67, 284, 347, 370, 390, 410, 420, 430, 440};
  bool is_in_the_head = true;
  std::erase_if(entity.fields, [&](const Field& field) {
    if (field.is_auxiliary || field.code >= comment_code) return false;
    if (std::ranges::count(common, field.code) > 0) return false;
    is_in_the_head = is_in_the_head && (field.code == 330 || field.code == 360 ||
                                        (field.code == 100 && trim(field.value) == "AcDbEntity"));
    return !is_in_the_head;
  });
  entity.set(0, type);
  entity.fields.insert(find_field(entity, entity.fields.begin(), {}), groups.begin(), groups.end());
}

}  // namespace linepick::dxf
