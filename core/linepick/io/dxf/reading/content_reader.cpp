#include <linepick/io/dxf/reading/content_reader.hpp>

#include <linepick/io/dxf/reading/composites.hpp>
#include <linepick/io/dxf/reading/dimension_reader.hpp>
#include <linepick/io/dxf/reading/fills.hpp>
#include <linepick/io/dxf/reading/inserts.hpp>
#include <linepick/io/dxf/reading/leaders.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>

namespace linepick::dxf {
namespace {

constexpr std::size_t deepest_annotation_block = 8;

bool is_a_leader(std::string_view type) {
  return type == "leader" || type == "multileader" || type == "mleader";
}

// A dimension's block is already in world coordinates, apart from an offset (group 12) that a
// copied dimension has. A table's block is drawn about the origin, and moved to the table's
// position (group 10).
Transform3 space_of_block(const Record& entity) {
  if (entity.type != "acad_table") return {.origin = object_space(entity)(entity.vector(12))};
  const Vector3 x_axis = entity.vector(11).normalised_or({1, 0, 0});
  const Vector3 normal = entity.vector(210).normalised_or(z_up);
  return {x_axis, normal.cross(x_axis), normal, entity.vector(10)};
}

Outline outline_of_fill(const FilledArea& area) {
  Outline outline;
  for (const FillLoop& loop : area.loops) {
    outline.move_to(loop.edges.front().from);
    for (const FillEdge& edge : loop.edges)
      edge.shape ? outline.curve_to(edge.curve()) : outline.line_to(edge.to);
    outline.close();
  }
  return outline;
}

// Has the DXF reader draw the entity into a scratch drawing.
Outline outline_of_shape(const Record& shape, RecordCursor& rest) {
  const auto draw = [&, vertices = rest](Importer& importer, const Progress& /*progress*/) {
    draw_shape(shape, rest = vertices, {}, {}, importer);
  };
  const Drawing drawing = Importer::run({}, {}, draw).drawing;
  Outline outline;
  for (SegmentId id = 0; id < drawing.id_limit(); ++id) {
    if (!starts_line(drawing, id)) continue;
    if (id == 0 || drawing[id].a != drawing[id - 1].b) outline.move_to(drawing[id].a);
    const TessellatedCurve* const curve = curve_at(drawing, id);
    curve != nullptr ? outline.curve_to(*curve) : outline.line_to(drawing[id].b);
  }
  return outline;
}

// An error in a text's string must reach the caller, so it is told apart from a malformed entity.
struct TextTooLong {
  Error error;
};

}  // namespace

bool is_an_annotation(const Record& entity) {
  return is_a_dimension(entity.type) || is_a_leader(entity.type) || entity.type == "acad_table" ||
         (entity.type == "insert" && own_data_of(entity).is_an_annotation);
}

void ContentReader::spend(double work) {
  work_left_ -= work;
  if (work_left_ < 0) throw Error("the annotations have too many parts");
}

std::optional<Label> ContentReader::label_for(const StatedText& stated,
                                              const Transform3& space) const {
  try {
    Text text = stated.decoded();
    if (stated.style.size <= 0 || is_blank(text.letters())) return std::nullopt;
    return Label{typeset(std::move(text), shaper_), (space * stated.plane).xy_plane()};
  } catch (const Error& error) {
    throw TextTooLong{error};
  }
}

void ContentReader::add_block(Annotation& annotation, const Block& block,
                              const PartContext& context) {
  if (context.depth > deepest_annotation_block) return;
  Record entity;
  for (RecordCursor records = block.start; more_entities(records);) {
    records.read(entity);
    add_entity(annotation, entity, &records, context);
  }
}

void ContentReader::add_multileader(Annotation& annotation, const Record& multileader,
                                    const PartContext& context) {
  const Color color = context.parent.style.color;
  add_multileader_lines(annotation, multileader, context.space, color);
  const auto text = text_of_multileader(multileader, contents_, color);
  if (auto label = text ? label_for(text->first, context.space) : std::nullopt) {
    label->color = text->second;
    annotation.labels.push_back(std::move(*label));
  }
}

void ContentReader::add_shape(Annotation& annotation, const Record& entity, RecordCursor& rest,
                              const PartContext& context) {
  const std::string& type = entity.type;
  SharedOutline& outline = outlines_[entity.begin];
  if (!outline && type != "line") spend(1000);
  if (!outline)
    outline = std::make_shared<const Outline>(
        type == "line" ? Outline::polyline({entity.vector(10).xy(), entity.vector(11).xy()})
                       : outline_of_shape(entity, rest));
  // Only a polyline has a width of its own, as a tick or a dot does.
  const double width =
      type.ends_with("polyline") ? std::abs(entity.number(43, entity.number(40))) : 0;
  const Transform placing = context.space.xy_plane();
  if (!outline->paths().empty())
    annotation.outlines.push_back(
        {outline, placing, context.parent.style.color, width * placing.mean_scale()});
}

// `rest` has the entity's vertices, and is null for the annotation's own entity.
void ContentReader::add_entity(Annotation& annotation, const Record& entity, RecordCursor* rest,
                               const PartContext& context) {
  spend(static_cast<double>(entity.tags.size()) + 1);
  const std::string& type = entity.type;
  // A dimension's POINTs are only its definition points.
  if (rest != nullptr && (type == "point" || type == "attdef" || entity.integer(60) == 1)) return;
  const ResolvedEntity resolved =
      rest != nullptr ? layers_.resolve(entity, context.parent) : context.parent;
  const Color color = resolved.style.color;
  const PartContext inside{context.space, resolved, context.depth + 1};
  const Block* const block =
      type == "insert" || is_an_annotation(entity) ? contents_.block_of(entity) : nullptr;

  if (is_a_text_type(type)) {
    auto label = label_for(read_text_entity(entity, contents_, /*in_a_block=*/true), context.space);
    if (!label) return;
    spend(10 * static_cast<double>(label->text->text.letters().size()));
    label->color = color;
    annotation.labels.push_back(std::move(*label));
  } else if (type == "leader") {
    add_leader(annotation, entity, contents_, context.space, color);
  } else if (is_a_leader(type)) {
    add_multileader(annotation, entity, inside);
  } else if (block != nullptr) {
    const Transform3 space = type == "insert"
                                 ? BlockInsertion(entity, *block, context.space).copy_at(0, 0)
                                 : context.space * space_of_block(entity);
    add_block(annotation, *block, {space, resolved, inside.depth});
  } else if (const auto fill = is_a_fill(type) ? read_fill(entity) : std::nullopt) {
    // A gradient is painted in one colour, and a pattern as a tint.
    const auto alpha = static_cast<std::uint8_t>(color.alpha / (fill->area.pattern ? 5 : 1));
    annotation.outlines.push_back(
        {.outline = std::make_shared<const Outline>(outline_of_fill(fill->area)),
         .placing = (context.space * fill->plane).xy_plane(),
         .color = with_alpha(fill->color.value_or(color), alpha),
         .rule = FillRule::even_odd});
  } else if (rest != nullptr && is_shape(entity) && !is_composite(type)) {
    add_shape(annotation, entity, *rest, inside);
  }
}

std::optional<Object> ContentReader::read(const Record& entity, const ResolvedEntity& resolved,
                                          const Transform3& space, bool in_a_block) {
  Content content;
  const Color color = resolved.style.color;
  try {
    if (is_a_text_type(entity.type)) {
      const StatedText stated = read_text_entity(entity, contents_, in_a_block);
      SharedText& text = texts_[in_a_block ? entity.begin : 0];
      if (!text || !in_a_block) text = label_for(stated, space).value_or(Label{}).text;
      content = {.text = text,
                 .to_drawing = (space * stated.plane).xy_plane(),
                 .stays_readable = !in_a_block};
    } else {
      Annotation annotation;
      add_entity(annotation, entity, nullptr, {{}, resolved});
      if (is_a_dimension(entity.type)) add_measurement(annotation, entity, contents_, shaper_);
      if (annotation.outlines.empty() && annotation.labels.empty()) return std::nullopt;
      annotation.inherit(color);
      content = {.annotation = std::make_shared<const Annotation>(std::move(annotation)),
                 .to_drawing = space.xy_plane()};
    }
  } catch (const TextTooLong& refusal) {
    throw refusal.error;
  } catch (const Error&) {
    return std::nullopt;
  }
  if ((!content.text && !content.annotation) || !content.is_within_limits()) return std::nullopt;
  return shape_holding(std::move(content), color);
}

}  // namespace linepick::dxf
