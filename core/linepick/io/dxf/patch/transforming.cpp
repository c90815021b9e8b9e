#include <linepick/io/dxf/patch/transforming.hpp>

#include <linepick/io/dxf/patch/moving.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::dxf {
namespace {

// The group codes that state each kind of geometry in some part of an entity. A point or a vector
// is listed by the code of its x.
struct GeometryCodes {
  std::vector<int> points{};
  std::vector<int> vectors{};
  std::vector<int> directions{};  // unit vectors
  std::vector<int> lengths{};
  std::vector<int> radians{};
};

std::optional<GeometryCodes> codes_of(const std::string& type) {
  if (type == "point") return {{.points = {10}}};
  if (type == "xline" || type == "ray") return {{.points = {10}, .directions = {11}}};
  if (type == "image" || type == "wipeout") return {{.points = {10}, .vectors = {11, 12}}};
  if (type == "leader") return {{{10}, {212, 213}, {211}, {40, 41}}};
  if (type == "tolerance" || type == "acad_table") return {{.points = {10}, .directions = {11}}};
  return std::nullopt;
}

// A MULTILEADER uses the same codes for different things in each of its sections, which start with
// these groups. Group 304 starts a leader's line only after a group 302.
GeometryCodes codes_of_multileader(int section) {
  if (section == 300)
    return {
        {10, 12, 15, 110}, {16}, {13, 111, 112}, {40, 41, 43, 44, 140, 142, 143, 145}, {42, 46}};
  if (section == 302) return {{10, 12, 13}, {}, {11}, {40}};
  if (section == 304) return {{10, 11, 12}};
  return section == 303 ? GeometryCodes{{110}, {}, {111, 112}} : GeometryCodes{};
}

void transform_fields(std::span<Field> fields, const GeometryCodes& codes, const FileSyntax& syntax,
                      const Transform& transform) {
  const auto set = [&](Field& field, double value) {
    if (std::abs(value - syntax.tag_of(field).number()) > 1e-14 * std::abs(value))
      field = syntax.field(field.code, without_float_noise(value));
  };
  const double scale = transform.mean_scale();
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Field& field = fields[i];
    const auto is_among = [&](const std::vector<int>& some) {
      return !field.is_auxiliary && std::ranges::count(some, field.code) > 0;
    };
    const auto number = [&](const Field& one) { return syntax.tag_of(one).number(); };
    if (is_among(codes.lengths)) set(field, number(field) * scale);
    if (is_among(codes.radians))
      set(field,
          degrees_of(transform.of_vector({std::cos(number(field)), std::sin(number(field))})) *
              std::numbers::pi / 180);
    const bool is_a_pair =
        is_among(codes.points) || is_among(codes.vectors) || is_among(codes.directions);
    if (!is_a_pair || i + 1 == fields.size() || fields[i + 1].code != field.code + 10) continue;
    const Point old{number(field), number(fields[i + 1])};
    Point now = is_among(codes.points) ? transform(old) : transform.of_vector(old);
    if (is_among(codes.directions)) now = now / scale;
    // A block's scale factors are the one vector that must not turn.
    if (field.code == 16) now = old * scale;
    set(field, now.x);
    set(fields[i + 1], now.y);
  }
}

void transform_multileader(EditableRecord& entity, const Transform& transform) {
  const std::span<Field> fields = entity.fields;
  int section = 0;
  for (std::size_t first = 0, i = 0; i <= fields.size(); ++i) {
    const int code = i < fields.size() ? fields[i].code : 301;
    if (code < 300 || code > 305 || (code == 304 && section == 300)) continue;
    transform_fields(fields.subspan(first, i - first), codes_of_multileader(section),
                     entity.syntax(), transform);
    first = i;
    section = code == 305 ? 302 : code;
  }
}

// The picture that an entity may carry for programs that do not know its type would stay behind.
void drop_proxy_graphics(EditableRecord& entity) {
  auto last = std::ranges::find(entity.fields, 310, &Field::code);
  auto first = last;
  if (first == entity.fields.begin() || first == entity.fields.end() ||
      (first[-1].code != 92 && first[-1].code != 160))
    return;
  while (last != entity.fields.end() && last->code == 310) ++last;
  entity.fields.erase(first - 1, last);
}

bool try_to_transform_numbers(const PatchedFile& file, CompoundEntity& entity,
                              const Transform& transform) {
  EditableRecord& head = entity.head;
  const std::string type = head.type();
  const double scale = transform.mean_scale();
  const bool keeps_size = std::abs(scale - 1) < 1e-13;
  const bool is_mirrored = cross(transform.x_axis, transform.y_axis) < 0;
  if (transform.largest_scale() > scale * (1 + 1e-12) || !lies_flat(head)) return false;
  if (type == "insert") {
    move_insert(entity, transform);
  } else if (type == "multileader" || type == "mleader") {
    if (is_mirrored || head.has(47)) return false;  // group 47 is the matrix of a block
    transform_multileader(head, transform);
  } else {
    const auto codes = codes_of(type);
    const bool has_text = type == "acad_table" || type == "tolerance";
    if (!codes || (has_text && is_mirrored) || (type == "acad_table" && !keeps_size)) return false;
    if (has_text && !head.has(11)) {
      head.set(11, 1, /*after=*/30);
      head.set(21, 0, /*after=*/11);
    }
    if (!keeps_size && (type == "leader" || type == "tolerance"))
      override_dimension_style(
          head, dimension_scale_code,
          scale * file.contents.styles.of_dimension(head.record(), file.contents).scale);
    transform_fields(head.fields, *codes, head.syntax(), transform);
  }
  drop_proxy_graphics(head);
  return true;
}

// The transform's two axes must be square to each other.
void replace_by_insert(PatchedFile& file, CompoundEntity& entity, const Transform& transform) {
  EditableRecord insert = file.new_record("INSERT", file.contents.model_owner);
  file.add_subclass(insert, "AcDbEntity");
  insert.set(8, entity.head.text(8, "0"));
  file.add_subclass(insert, "AcDbBlockReference");
  const PlannedBlock block = file.start_block(file.unused_block_name("MOVED"));
  const double x_scale = length(transform.x_axis);
  insert.set(2, block.name);
  for (const auto& [code, value] : {std::pair{10, transform.origin.x},
                                    {20, transform.origin.y},
                                    {30, 0},
                                    {41, x_scale},
                                    {42, cross(transform.x_axis, transform.y_axis) / x_scale},
                                    {43, transform.mean_scale()},
                                    {50, degrees_of(transform.x_axis)}})
    insert.set(code, without_float_noise(value));

  if (!block.owner.empty() && entity.head.has(330)) entity.head.set(330, block.owner);
  std::string bytes;
  entity.append_to(bytes);
  file.add_block(block, bytes);
  file.note_stand_in(entity.head.handle(), insert.handle());
  entity = {std::move(insert)};
}

}  // namespace

void transform_entity(PatchedFile& file, CompoundEntity& entity, const Transform& transform) {
  if (transform == Transform{} || try_to_transform_numbers(file, entity, transform)) return;
  // An INSERT cannot shear. But any transform is a rotation and then one that does not, by its
  // singular value decomposition.
  const auto [x_axis, y_axis, origin] = transform;
  const double shear = dot(x_axis, y_axis);
  const double degrees =
      std::abs(shear) <= 1e-12 * length(x_axis) * length(y_axis)
          ? 0
          : degrees_of({dot(x_axis, x_axis) - dot(y_axis, y_axis), 2 * shear}) / 2;
  if (degrees != 0) replace_by_insert(file, entity, Transform::rotation(-degrees));
  replace_by_insert(file, entity, transform * Transform::rotation(degrees));
}

void set_xy(EditableRecord& entity, int code, Point place) {
  entity.set_computed(code, without_float_noise(place.x));
  entity.set_computed(code + 10, without_float_noise(place.y), /*after=*/code);
}

// The overrides follow the text DSTYLE and a brace, in the extended data of ACAD.
void override_dimension_style(EditableRecord& entity, int code, double value) {
  const FileSyntax& syntax = entity.syntax();
  std::vector<Field>& fields = entity.fields;
  const auto find = [&](int wanted, std::string_view text) {
    return std::ranges::find_if(fields, [&](const Field& field) {
      return field.code == wanted && trim(field.value) == text;
    });
  };
  if (find(application_name_code, "ACAD") == fields.end())
    fields.push_back(syntax.field(application_name_code, "ACAD"));
  if (find(1000, "DSTYLE") == fields.end())
    fields.insert(find(application_name_code, "ACAD") + 1,
                  {syntax.field(1000, "DSTYLE"), syntax.field(1002, "{"), syntax.field(1002, "}")});
  auto pair = find(1000, "DSTYLE") + 1;
  if (pair != fields.end()) ++pair;
  for (; fields.end() - pair > 1 && pair->code == 1070; pair += 2) {
    if (syntax.tag_of(*pair).integer() == code)
      return void(pair[1] = syntax.field(1040, without_float_noise(value)));
  }
  fields.insert(pair, {syntax.field(1070, code), syntax.field(1040, without_float_noise(value))});
}

void move_unpainted_entities(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                             double scale) {
  const Transform& motion = plan.drawing().setup().overall_motion;
  if (motion == Transform{}) return;
  const double old_scale =
      file.source.options.unit ? 1 : unit_numbered(file.contents.unit_number).scale;
  const Transform transform =
      Transform::scaling(1 / scale, 1 / scale) * motion * Transform::scaling(old_scale, old_scale);
  for (const std::size_t offset :
       offsets_of_loose_items(file.source, plan.drawing(), plan.layer_origins())) {
    CompoundEntity entity = layers.load(offset);
    const ByteRange range = entity.range();
    transform_entity(file, entity, transform);
    std::string bytes;
    entity.append_to(bytes);
    file.patches.replace(range, std::move(bytes));
  }
}

}  // namespace linepick::dxf
