#include <linepick/io/dxf/text/text_entities.hpp>

#include <cstdlib>

namespace linepick::dxf {
namespace {

double slant_of(double oblique_degrees) {
  return std::clamp(std::remainder(oblique_degrees, 180), -85.0, 85.0);
}

// Returns the record without an attribute's own groups, which reuse some codes of its text.
Record text_groups_of(const Record& entity) {
  const auto starts_attribute = [](const Tag& tag) {
    return tag.code == 100 && trim(tag.bytes).starts_with("AcDbAttribute");
  };
  return {entity.type, {entity.tags.begin(), std::ranges::find_if(entity.tags, starts_attribute)}};
}

constexpr double usual_height = 2.5;  // of a new drawing's text, for an entity that states none

StatedText read_single_line(const Record& entity, const Contents& contents, bool in_a_block) {
  const Record text = text_groups_of(entity);
  const Tag* const value = entity.find(string_code_of(entity, in_a_block));
  StatedText stated{.string = value != nullptr ? contents.to_text(value->bytes) : "",
                    .style = contents.styles.text_named(text.text(7, "Standard"), contents)};
  TextStyle& style = stated.style;
  style.size = text.number(40, usual_height);
  style.width_factor = text.number(41) == 0 ? 1 : std::abs(text.number(41));
  style.slant_degrees = slant_of(text.number(51));

  // The vertical alignment is group 73 of a TEXT but 74 of an attribute.
  const int horizontal = std::clamp(text.integer(72), 0, fitted_text);
  const int vertical = horizontal == middle_text
                           ? 2
                           : std::clamp(entity.integer(entity.type == "text" ? 73 : 74), 0, 3);
  style.align = horizontal == middle_text ? TextAlign::middle
                                          : static_cast<TextAlign>(horizontal % aligned_text);
  stated.layout = {.attachment = text_attachments[static_cast<std::size_t>(vertical)],
                   .line_spacing = usual_line_pitch};
  const Vector3 first = text.vector(10);
  const Vector3 second = text.vector(11, first);
  Vector3 at = horizontal == 0 && vertical == 0 ? first : second;
  Point along = direction_at(text.number(50));

  // Both of these fill the distance between the two points. Aligned text changes its height to do
  // so, and fitted text its width.
  if (horizontal == aligned_text || horizontal == fitted_text) {
    at = first;
    style.align = TextAlign::start;
    stated.layout.attachment = Text::Attachment::first_baseline;
    if (const Point baseline = (second - first).xy(); baseline != Point{}) {
      along = baseline / length(baseline);
      stated.layout.fitted_length = length(baseline);
      stated.layout.fit = horizontal == aligned_text ? Text::Fit::size : Text::Fit::width;
    }
  }

  const int mirrors = text.integer(71);
  const bool is_backward = ((mirrors & backward_text_flag) != 0) != (text.number(41) < 0);
  const Point x_axis = is_backward && !stated.layout.fitted_length ? -along : along;
  const Point down = perpendicular(along) * ((mirrors & upside_down_text_flag) != 0 ? 1 : -1);
  stated.plane =
      object_space(entity) * Transform3{{x_axis.x, x_axis.y}, {down.x, down.y}, z_up, at};
  return stated;
}

StatedText read_mtext(const Record& mtext, const Contents& contents) {
  // The string comes in chunks, in groups 3 and 1. They are joined before decoding, because one may
  // end inside a character or a code.
  std::string bytes;
  for (const Tag& tag : mtext.tags) {
    if (tag.code == 3 || tag.code == 1) bytes += tag.bytes;
  }
  // The DXF reference says that this angle is in radians, but real files have degrees.
  const Point turned = direction_at(mtext.number(50));
  return read_paragraphs({.string = contents.to_text(bytes),
                          .style = contents.styles.text_named(mtext.text(7, "Standard"), contents),
                          .at = mtext.vector(10),
                          .direction = mtext.vector(11).normalised_or(
                              object_space(mtext).of_vector({turned.x, turned.y})),
                          .normal = mtext.vector(210, z_up),
                          .height = mtext.number(40, usual_height),
                          .width = mtext.number(41),
                          .spacing = mtext.number(44, 1),
                          .attachment = mtext.integer(71, 1)});
}

}  // namespace

Text StatedText::decoded() const {
  Text text = layout;
  text.spans = decode_text(string, kind, style).spans;
  return text;
}

int string_code_of(const Record& entity, bool in_a_block) {
  return entity.type == "attdef" && !in_a_block ? 2 : 1;
}

StatedText read_text_entity(const Record& entity, const Contents& contents, bool in_a_block) {
  return entity.type == "mtext" ? read_mtext(entity, contents)
                                : read_single_line(entity, contents, in_a_block);
}

StatedText read_paragraphs(const Paragraphs& paragraphs) {
  // The quotient is the attachment's row, from 0 at the top to 2, and the remainder its column.
  const std::div_t cell = std::div(std::clamp(paragraphs.attachment, 1, 9) - 1, 3);
  const Vector3 x_axis = paragraphs.direction.normalised_or({1, 0, 0});
  const Vector3 up = paragraphs.normal.cross(x_axis).normalised_or({0, 1, 0});
  StatedText stated{.string = paragraphs.string,
                    .kind = TextKind::mtext,
                    .style = paragraphs.style,
                    .layout = {.attachment = mtext_attachments[static_cast<std::size_t>(cell.quot)],
                               .line_spacing = usual_line_pitch *
                                               (paragraphs.spacing > 0 ? paragraphs.spacing : 1),
                               .wrap_width = std::max(paragraphs.width, 0.0),
                               .column_align = static_cast<TextAlign>(cell.rem)},
                    .plane = {x_axis, up * -1, z_up, paragraphs.at}};
  stated.style.size = paragraphs.height;
  stated.style.slant_degrees = slant_of(stated.style.slant_degrees);
  stated.style.align = stated.layout.column_align;
  return stated;
}

}  // namespace linepick::dxf
