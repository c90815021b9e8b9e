#include <linepick/io/dxf/patch/content_rewriter.hpp>

#include <linepick/io/dxf/patch/fill_reshaping.hpp>
#include <linepick/io/dxf/patch/moving.hpp>
#include <linepick/io/dxf/patch/transforming.hpp>
#include <linepick/io/dxf/reading/dimension_reader.hpp>
#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>

namespace linepick::dxf {
namespace {

// Returns what a TEXT or an MTEXT that lacks this group is read as having, if that is known.
std::optional<double> default_of(int code, bool is_an_mtext) {
  if (code == 44 || code == 230 || (code == 41 && !is_an_mtext)) return 1;
  if (is_an_mtext) return code == 11 || code == 71 ? 1 : 0;
  return code == 11 || code == 21 ? std::nullopt : std::optional(0.0);
}

// Changes only the tags that differ. A new one goes after the one before it in the plan.
void merge_fields(EditableRecord& entity, std::span<const Field> planned, bool is_an_mtext) {
  const FileSyntax& syntax = entity.syntax();
  int previous = -1;
  for (const Field& field : planned) {
    const int code = field.code;
    const bool is_a_height = code == 30 || code == 31;
    if (code == 7) {
      if (!same_ignoring_case(entity.text(7, "Standard"), field.value))
        entity.set(7, field.value, previous);
    } else if (storage_of(code) != Storage::text && !is_a_height) {
      const double value = syntax.tag_of(field).number();
      if (entity.has(code) || value != default_of(code, is_an_mtext))
        entity.set_computed(code, value, previous);
    }
    if (entity.has(code) && code != 100) previous = code;
  }
}

// A point or a vector must have all of its groups, or none.
void complete_vector(EditableRecord& entity, int code, Vector3 otherwise, int after) {
  if (!entity.has(code) && !entity.has(code + 10) && !entity.has(code + 20)) return;
  const Vector3 value{entity.number(code, otherwise.x), entity.number(code + 10, otherwise.y),
                      entity.number(code + 20, otherwise.z)};
  if (entity.has(code) && entity.has(code + 10)) return;
  entity.remove({code, code + 10, code + 20});
  entity.set(code, value.x, after);
  entity.set(code + 10, value.y, code);
  entity.set(code + 20, value.z, code + 10);
}

// Puts the planned chunks of the string where the old ones were, unless they say the same.
void replace_string(EditableRecord& entity, std::span<const Field> planned, int string_code,
                    const Contents& contents) {
  const bool has_chunks = entity.type() == "mtext";
  const auto is_old = [&](const Field& field) {
    return !field.is_auxiliary && (field.code == string_code || (has_chunks && field.code == 3));
  };
  std::string old;
  for (const Field& field : entity.fields) old += is_old(field) ? field.value : "";
  std::string wanted;
  std::vector<Field> chunks;
  for (const Field& field : planned) {
    if (field.code != 1 && field.code != 3) continue;
    wanted += field.value;
    chunks.push_back({field.code == 1 ? string_code : 3, field.value});
  }
  if (contents.to_text(old) == contents.to_text(wanted)) return;
  const auto at = std::ranges::find_if(entity.fields, is_old) - entity.fields.begin();
  std::erase_if(entity.fields, is_old);
  entity.fields.insert(entity.fields.begin() + at, chunks.begin(), chunks.end());
}

// An embedded object repeats an entity's place and string, and adds columns or line breaks that
// linepick does not show. It would overrule the change.
void drop_embedded_object(EditableRecord& entity) {
  const auto first = std::ranges::find(entity.fields, embedded_object_code, &Field::code);
  entity.fields.erase(first, std::find_if(first, entity.fields.end(), [](const Field& field) {
                        return field.code >= first_extended_code;
                      }));
}

}  // namespace

ContentRewriter::ContentRewriter(PatchedFile& file, double scale, LossReport& losses)
    : file_(file),
      to_file_(Transform::scaling(1 / scale, 1 / scale)),
      losses_(losses),
      texts_(
          file.contents.version(), file.contents.encoding,
          [this](const FontChoice& font) { return style_name_for(font); }, losses) {}

std::string ContentRewriter::style_name_for(const FontChoice& font) {
  const StyleTables& styles = file_.contents.styles;
  if (const std::string_view name = styles.name_of_style_with(font); !name.empty())
    return std::string(name);
  if (const auto known = new_styles_.find(font); known != new_styles_.end()) return known->second;
  const auto is_taken = [&](const std::string& name) {
    return styles.has_text_style(case_folded(name)) ||
           std::ranges::any_of(new_styles_, [&](const auto& entry) {
             return same_ignoring_case(entry.second, name);
           });
  };
  std::string name = font.style_name();
  for (int number = 2; is_taken(name); ++number)
    name = fmt::format("{}_{}", font.style_name(), number);

  EditableRecord record = file_.new_table_record("STYLE", "AcDbTextStyleTableRecord", name);
  record.append(file_.fields_of([&](Output& out) {
    write_text_style({texts_.in_file(font.family), font.is_bold, font.is_italic},
                     file_.is_at_least(AcadVersion::r13), out);
  }));
  file_.add_to_table("STYLE", record.bytes());
  return new_styles_[font] = name;
}

OldText ContentRewriter::old_text_of(const EditableRecord& entity, bool was_in_a_block) const {
  const Record record = entity.record();
  const std::string_view name = record.text(7, "Standard");
  return {.stated = read_text_entity(record, file_.contents, was_in_a_block),
          .style_name = std::string(name),
          .style = file_.contents.styles.text_named(name, file_.contents),
          .to_plane = object_space(record).xy_plane().inverse().value_or(Transform{}),
          .is_an_attribute = record.type == "attrib" || record.type == "attdef"};
}

// Keeps the groups that every entity has, and the extended data.
void ContentRewriter::replace_body(EditableRecord& entity, const PlannedEntity& planned) const {
  std::vector<Field> fields = file_.fields_of([&](Output& out) { out.print("{}", planned.body); });
  const auto extended = std::ranges::find(fields, application_name_code, &Field::code);
  const std::vector<Field> extended_data(extended, fields.end());
  fields.erase(extended, fields.end());
  drop_embedded_object(entity);
  replace_fill(entity, planned.type, fields);
  entity.fields.insert(entity.fields.end(), extended_data.begin(), extended_data.end());
}

void ContentRewriter::update_text(EditableRecord& entity, const PlannedEntity& planned,
                                  const OldText& old, int string_code) const {
  const std::string before = entity.bytes();
  std::vector<Field> fields = file_.fields_of([&](Output& out) { out.print("{}", planned.body); });
  replace_string(entity, fields, string_code, file_.contents);
  if (old.stated.kind == TextKind::mtext) {
    // Group 50 is another way to state the direction.
    if (entity.has(50) && !entity.has(11)) entity.set(11, 1, /*after=*/50);
    entity.remove({50});
    merge_fields(entity, fields, /*is_an_mtext=*/true);
    complete_vector(entity, 11, {1, 0, 0}, /*after=*/1);
    complete_vector(entity, 210, z_up, /*after=*/1);
  } else {
    // What follows the second subclass marker reuses some codes, so it is set aside.
    const auto is_second_marker = [&, count = 0](const Field& field) mutable {
      return field.code == 100 && trim(field.value) != "AcDbEntity" && ++count == 2;
    };
    const auto marker = std::ranges::find_if(entity.fields, is_second_marker);
    EditableRecord rest(file_.syntax, {marker, entity.fields.end()});
    entity.fields.erase(marker, entity.fields.end());
    const double vertical = file_.syntax.tag_of(fields.back()).number();
    fields.pop_back();
    // "Middle" is read as centred both ways, and need not be restated as that.
    const bool stays_middle = entity.integer(72) == middle_text && vertical == 2 &&
                              EditableRecord(file_.syntax, fields).integer(72) == 1;
    if (stays_middle) std::erase_if(fields, [](const Field& field) { return field.code == 72; });
    merge_fields(entity, fields, /*is_an_mtext=*/false);
    if (!stays_middle)
      (rest.fields.empty() ? entity : rest)
          .set_unless_default({.code = old.is_an_attribute ? 74 : 73, .default_value = 0},
                              vertical);
    entity.fields.insert(entity.fields.end(), rest.fields.begin(), rest.fields.end());
  }
  if (entity.bytes() != before) drop_embedded_object(entity);
}

void ContentRewriter::rewrite_attribute(EditableRecord& attribute, const Content& content) {
  const OldText old = old_text_of(attribute, /*was_in_a_block=*/false);
  update_text(attribute, texts_.plan(*content.text, to_file_ * content.to_drawing, &old).front(),
              old, 1);
}

std::vector<ContentRewriter::Rewritten> ContentRewriter::rewrite_text(
    const CompoundEntity& entity, const Object& shape, const ContentHistory& history) {
  const EditableRecord& head = entity.head;
  std::optional<OldText> old;
  if (history.as_read != nullptr) old = old_text_of(head, history.was_in_a_block);
  // An attribute cannot stand by itself, and a block's definition of one would show its tag.
  const bool is_a_definition = head.type() == "attdef" && !history.was_in_a_block;
  const bool keeps_its_type = old && lies_flat(head) && (!old->is_an_attribute || is_a_definition);
  if (old && !keeps_its_type) {
    old->is_an_attribute = false;
    old->to_plane = {};
  }

  std::vector<Rewritten> entities;
  const Content& content = *shape.content;
  for (const PlannedEntity& planned :
       texts_.plan(*content.text, to_file_ * content.to_drawing, old ? &*old : nullptr)) {
    EditableRecord record = head;
    if (!entities.empty()) file_.detach_copy(record);
    if (entities.empty() && keeps_its_type &&
        (is_a_definition || same_ignoring_case(planned.type, head.type()))) {
      update_text(record, planned, *old, is_a_definition ? 2 : 1);
    } else {
      replace_body(record, planned);
    }
    entities.push_back({{std::move(record)}, visible_color_of(shape, planned.color)});
  }
  return entities;
}

std::string ContentRewriter::add_block_for(const Content& content, std::string_view stem) {
  PlannedBlock block = file_.start_block(file_.unused_block_name(stem));
  block.entities = plan_picture(*content.annotation, to_file_ * content.to_drawing,
                                file_.contents.version(), texts_);
  file_.add_block(block);
  return block.name;
}

// Groups 11, 12 and 16 are in the entity's own plane, and its other points in the world.
void ContentRewriter::update_dimension(EditableRecord& entity, const Content& content,
                                       const ContentHistory& history) {
  const Transform to_file = to_file_ * content.to_drawing;
  const Transform plane = entity.object_space().xy_plane();
  const Transform to_plane = plane.inverse().value_or(Transform{});
  const DimensionStyle style = file_.contents.styles.of_dimension(entity.record(), file_.contents);
  const Dimension& dimension = *content.dimension();
  const Dimension& old = *history.as_read->dimension();
  const bool is_an_angle = type_of_dimension(entity.record()) == DimensionType::between_lines ||
                           type_of_dimension(entity.record()) == DimensionType::at_a_vertex;
  for (const int code : {10, 11, 13, 14, 15, 16}) {
    const Transform own = code == 11 || code == 16 ? to_plane * to_file * plane : to_file;
    if (entity.has(code)) set_xy(entity, code, own(entity.vector(code).xy()));
  }
  if (entity.has(12)) set_xy(entity, 12, {});

  const double scale = to_file.mean_scale();
  double factor = is_an_angle ? style.factor : style.factor / scale;
  if (dimension.kind != Dimension::Kind::other) {
    const DimensionInFile stated(*content.annotation, to_file);
    factor = stated.factor;
    size_change_ = scale;
    factor_change_ = factor / style.factor;
    if (dimension.points != old.points) {
      set_xy(entity, 10, stated.line_point);
      set_xy(entity, 11, to_plane(stated.text_centre));
      set_xy(entity, 13, stated.points[0]);
      set_xy(entity, 14, stated.points[1]);
    }
    if (entity.has(42)) entity.set_computed(42, stated.measurement);
    const double degrees =
        wrap_degrees(degrees_of(to_plane.of_vector(direction_at(stated.degrees))));
    if (dimension.kind == Dimension::Kind::linear &&
        distance(direction_at(degrees), direction_at(entity.number(50))) > 1e-12)
      entity.set(50, without_float_noise(degrees), /*after=*/entity.has(34) ? 34 : 24);
  } else if (entity.has(42) && !is_an_angle) {
    entity.set_computed(42, entity.number(42) * scale);
  }
  if (std::abs(factor - style.factor) > 1e-12 * factor)
    override_dimension_style(entity, dimension_factor_code, factor);
  if (std::abs(scale - 1) > 1e-12)
    override_dimension_style(entity, dimension_scale_code, style.scale * scale);

  const Block* const block = file_.contents.block_of(entity.record());
  if (block == nullptr || block->use_count > 1 || !history.is_the_original)
    return entity.set(2, add_block_for(content, "*D"), /*after=*/entity.has(280) ? 280 : 8);
  file_.replace_entities_of(
      *block, plan_picture(*content.annotation, to_file, file_.contents.version(), texts_));
}

void ContentRewriter::scale_dimension_variables() {
  file_.scale_variable("$DIMLFAC", factor_change_);
  // With no text height, LibreCAD chooses one that suits the unit.
  if (file_.has_variable("$DIMTXT")) file_.scale_variable("$DIMSCALE", size_change_);
}

void ContentRewriter::rewrite_annotation(CompoundEntity& entity, const Content& content,
                                         const ContentHistory& history) {
  EditableRecord& head = entity.head;
  const Annotation& annotation = *content.annotation;
  const Transform to_file = to_file_ * content.to_drawing;
  OwnData own = own_data_of(head.record());
  const bool was_a_dimension =
      history.as_read != nullptr && history.as_read->dimension() != nullptr;
  const bool is_alike = history.as_read != nullptr && are_alike(content, *history.as_read);
  if (was_a_dimension && annotation.dimension) {
    if (!is_alike || to_file != Transform{} || !history.is_the_original)
      update_dimension(head, content, history);
  } else if (is_alike) {
    return transform_entity(file_, entity, to_file);
  } else {
    const PlannedEntity planned = plan_annotation(
        annotation, to_file, add_block_for(content, block_stem_for(annotation)), texts_);
    replace_body(head, planned);
    own.is_an_annotation = planned.type == "INSERT";
  }
  own.is_stale = annotation.dimension && annotation.dimension->is_stale && !own.is_an_annotation;
  file_.set_own_data(head, own);
}

std::vector<ContentRewriter::Rewritten> ContentRewriter::rewrite(CompoundEntity entity,
                                                                 const Object& shape,
                                                                 const ContentHistory& history) {
  const Content& content = *shape.content;
  if (content.picture) {
    losses_.add(Loss::images);
    return {};
  }
  if (shape.clip || shape.fill->gradient) losses_.add(Loss::text_looks);
  if (content.text) return rewrite_text(entity, shape, history);
  rewrite_annotation(entity, content, history);
  return {{std::move(entity), shape.fill->color}};
}

}  // namespace linepick::dxf
