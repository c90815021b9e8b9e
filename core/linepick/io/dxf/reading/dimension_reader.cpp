#include <linepick/io/dxf/reading/dimension_reader.hpp>

#include <linepick/model/content/dimensions.hpp>

namespace linepick::dxf {
namespace {

// Returns the groups of the points that lie on what is measured.
std::vector<int> measured_codes_of(DimensionType type) {
  switch (type) {
    case DimensionType::between_lines: return {13, 14, 15, 10};
    case DimensionType::diameter:
    case DimensionType::radius: return {10, 15};
    case DimensionType::at_a_vertex: return {13, 14, 15};
    case DimensionType::ordinate: return {13};
    default: return {13, 14};
  }
}

// Many programs write a picture that does not follow its style, or leave the style's format out. So
// this tries other decimal formats for one that gives the number in the text.
bool find_format_of_text(const Annotation& annotation, Dimension& dimension) {
  const auto is_found = [&] {
    return std::ranges::any_of(annotation.labels, [&](const Label& label) {
      return find_length_in(label, dimension).has_value();
    });
  };
  if (is_found()) return true;
  const LengthFormat stated = dimension.format;
  for (const bool shows_trailing_zeros : {false, true}) {
    for (const int precision : {2, 1, 3, 4, 0}) {
      for (const char mark : {'.', ','}) {
        dimension.format = {.precision = precision,
                            .decimal_mark = mark,
                            .shows_trailing_zeros = shows_trailing_zeros};
        if (is_found()) return true;
      }
    }
  }
  dimension.format = stated;
  return false;
}

}  // namespace

DimensionType type_of_dimension(const Record& entity) {
  return entity.type == "dimension" ? static_cast<DimensionType>(entity.integer(70) & 7)
                                    : DimensionType::other;
}

// Group 10 is on the dimension line, 50 is a linear dimension's angle, and 52 slants its extension
// lines. Group 1 is the text, in which <> stands for the value.
void add_measurement(Annotation& annotation, const Record& entity, const Contents& contents,
                     const Shaper* shaper) {
  const DimensionType type = type_of_dimension(entity);
  const DimensionStyle style = contents.styles.of_dimension(entity, contents);
  const Transform3 plane = object_space(entity);
  const Point turned = direction_at(entity.number(50));
  const bool can_follow =
      type <= DimensionType::aligned && entity.number(52) == 0 && plane.z_axis.xy() == Point{};
  Dimension dimension{
      .kind = can_follow ? static_cast<Dimension::Kind>(type) : Dimension::Kind::other,
      .line_point = entity.vector(10).xy(),
      .direction = can_follow ? plane.of_vector({turned.x, turned.y}).xy() : Point{1, 0},
      .factor = style.factor,
      .format = style.format,
      .is_stale = own_data_of(entity).is_stale};
  for (const int code : measured_codes_of(type))
    dimension.points.push_back(entity.vector(code).xy());
  if (!dimension.is_valid()) return;

  // Some programs leave the picture out. AutoCAD does for its constraints, which are not shown.
  if (can_follow && annotation.outlines.empty() && annotation.labels.empty() &&
      style.text_height > 0 && dimension.stated_length() > 0 &&
      !entity.text(8).ends_with("ADSK_CONSTRAINTS"))
    annotation = draw_dimension(dimension,
                                {.text_height = style.text_height * style.scale, .shaper = shaper});
  const std::string_view text = entity.text(1);
  dimension.has_fixed_text =
      can_follow && ((!text.empty() && text.find("<>") == std::string_view::npos) ||
                     style.has_other_numbers || !find_format_of_text(annotation, dimension));
  annotation.dimension = std::move(dimension);
}

}  // namespace linepick::dxf
