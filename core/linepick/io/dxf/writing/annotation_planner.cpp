#include <linepick/io/dxf/writing/annotation_planner.hpp>

#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/writing/hatches.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/content/dimensions.hpp>

namespace linepick::dxf {
namespace {

std::string point_groups(int code, Point point) {
  point = without_float_noise(point);
  return fmt::format("{}\n{}\n{}\n{}\n{}\n0\n", code, point.x, code + 10, point.y, code + 20);
}

struct BulgedVertex {
  Point place;
  double bulge = 0;  // of the edge that starts here
};

// A curved edge becomes `pieces` arcs, each through the middle of its part of the curve.
std::vector<BulgedVertex> vertices_of(const OutlinePath& path, const Transform& to_file,
                                      int pieces) {
  std::vector<BulgedVertex> vertices;
  for (const Bezier& own : path.edges) {
    const Bezier edge = transformed(own, to_file);
    const double count = edge.degree == 1 ? 1 : pieces;
    for (int i = 0; i < count; ++i) {
      const Point from = edge.at(i / count);
      const Point chord = edge.at((i + 1) / count) - from;
      const bool is_curved = edge.degree > 1 && chord != Point{};
      vertices.push_back(
          {from, is_curved ? 2 * cross(edge.at((i + 0.5) / count) - from, chord) / dot(chord, chord)
                           : 0});
    }
  }
  vertices.push_back({to_file(path.edges.back().controls().back())});
  return vertices;
}

// Before R14 there is no LWPOLYLINE, so curves become lines, and widths are lost.
void add_stroke(const OutlinePath& path, const Transform& to_file, double width,
                AcadVersion version, std::vector<PlannedEntity>& entities) {
  const bool has_polylines = version >= AcadVersion::r14;
  const std::vector<BulgedVertex> vertices = vertices_of(path, to_file, has_polylines ? 2 : 8);
  if (!has_polylines || (vertices.size() == 2 && width == 0)) {
    for (std::size_t i = 1; i < vertices.size(); ++i)
      entities.push_back({"LINE", "100\nAcDbLine\n" + point_groups(10, vertices[i - 1].place) +
                                      point_groups(11, vertices[i].place)});
    return;
  }
  std::string body = fmt::format("100\nAcDbPolyline\n90\n{}\n70\n0\n43\n{}\n", vertices.size(),
                                 without_float_noise(width));
  for (const auto& [place, bulge] : vertices) {
    body +=
        fmt::format("10\n{}\n20\n{}\n", without_float_noise(place.x), without_float_noise(place.y));
    if (bulge != 0) body += fmt::format("42\n{}\n", bulge);
  }
  entities.push_back({"LWPOLYLINE", std::move(body)});
}

void add_fill(const Outline& outline, const Transform& to_file, AcadVersion version,
              std::vector<PlannedEntity>& entities) {
  FilledArea area;
  for (const OutlinePath& path : outline.paths()) {
    const std::vector<BulgedVertex> vertices = vertices_of(path, to_file, 8);
    FillLoop& loop = area.loops.emplace_back();
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      const Point next = vertices[(i + 1) % vertices.size()].place;
      if (vertices[i].place != next) loop.edges.push_back({vertices[i].place, next});
    }
    if (loop.edges.empty()) area.loops.pop_back();
  }
  if (const auto corners = corners_of_solid(area.loops)) {
    std::string body = "100\nAcDbTrace\n";
    for (int code = 10; const Point corner : *corners) body += point_groups(code++, corner);
    entities.push_back({"SOLID", std::move(body)});
  } else if (version >= AcadVersion::r14 && !area.loops.empty()) {
    entities.push_back({"HATCH", printed([&](Output& out) { write_hatch(area, version, out); })});
  } else {
    for (const OutlinePath& path : outline.paths()) add_stroke(path, to_file, 0, version, entities);
  }
}

bool has_an_entity_of_its_own(const Annotation& annotation) {
  return annotation.dimension && annotation.dimension->kind != Dimension::Kind::other;
}

// In a dimension's text, <> stands for the length, and a single space for no text at all.
std::string text_of_dimension(const Annotation& annotation) {
  if (annotation.labels.empty()) return " ";
  const Dimension& dimension = *annotation.dimension;
  const Label& label = annotation.labels.front();
  std::u32string wording = wording_of(label.text->text).substr(0, 200);
  if (const auto at = dimension.has_fixed_text ? std::nullopt : find_length_in(label, dimension);
      at && *at < wording.size())
    wording.replace(*at, dimension.format(dimension.stated_length()).size(), U"<>");
  return wording == U"<>" ? "" : encode_text(std::array{TextSpan{wording}}, TextKind::mtext, {});
}

// These overrides make a CAD program draw the dimension much as linepick does.
std::string overrides_for(const LengthFormat& format, double text_height, double factor) {
  std::string groups = "1001\nACAD\n1000\nDSTYLE\n1002\n{\n";
  for (const auto& [code, value] : {std::pair{dimension_scale_code, 1.0},
                                    {41, text_height},
                                    {42, text_height / 4},
                                    {44, text_height / 2},
                                    {45, format.rounding},
                                    {140, text_height},
                                    {dimension_factor_code, factor},
                                    {147, text_height / 2}})
    groups += fmt::format("1070\n{}\n1040\n{}\n", code, without_float_noise(value));
  for (const auto& [code, value] : {std::pair{73, 0},
                                    {74, 0},
                                    {77, 1},
                                    {78, format.zero_flags()},
                                    {271, format.precision},
                                    {277, static_cast<int>(format.notation)},
                                    {278, int{format.decimal_mark}}})
    groups += fmt::format("1070\n{}\n1070\n{}\n", code, value);
  return groups + "1002\n}\n";
}

}  // namespace

Color visible_color_of(const Object& shape, std::optional<Color> planned) {
  const Color color = planned.value_or(shape.fill->color);
  if (color.alpha > 0 || !shape.content->text) return color;
  const std::optional<TextStroke>& stroke = shape.content->text->text.first_style().stroke;
  return stroke ? stroke->color : color;
}

std::vector<PlannedEntity> plan_picture(const Annotation& annotation, const Transform& to_file,
                                        AcadVersion version, TextPlanner& texts) {
  std::vector<PlannedEntity> entities;
  auto color_new_ones = [&, done = std::size_t{0}](std::optional<Color> color) mutable {
    for (; done < entities.size(); ++done) {
      if (!entities[done].color) entities[done].color = color;
    }
  };
  for (const PaintedOutline& part : annotation.outlines) {
    if (!part.stroke_width) add_fill(*part.outline, to_file * part.placing, version, entities);
    for (const OutlinePath& path :
         part.stroke_width ? part.outline->paths() : std::span<const OutlinePath>())
      add_stroke(path, to_file * part.placing, *part.stroke_width * to_file.mean_scale(), version,
                 entities);
    color_new_ones(part.color);
  }
  for (const Label& label : annotation.labels) {
    std::ranges::move(texts.plan(*label.text, to_file * label.placing),
                      std::back_inserter(entities));
    color_new_ones(label.color);
  }
  return entities;
}

std::string_view block_stem_for(const Annotation& annotation) {
  return has_an_entity_of_its_own(annotation) ? "*D" : "ANNOTATION_";
}

PlannedEntity plan_annotation(const Annotation& annotation, const Transform& to_file,
                              std::string_view block_name, const TextPlanner& texts) {
  if (!has_an_entity_of_its_own(annotation))
    return {"INSERT",
            fmt::format("100\nAcDbBlockReference\n2\n{}\n{}", block_name, point_groups(10, {}))};

  // The flag 32 says that only this dimension uses the block.
  const Dimension& dimension = *annotation.dimension;
  const DimensionInFile stated(annotation, to_file);
  std::string body = fmt::format(
      "100\nAcDbDimension\n2\n{}\n{}{}70\n{}\n1\n{}\n3\nStandard\n100\nAcDbAlignedDimension\n{}{}",
      block_name, point_groups(10, stated.line_point), point_groups(11, stated.text_centre),
      32 + static_cast<int>(dimension.kind), texts.in_file(text_of_dimension(annotation)),
      point_groups(13, stated.points[0]), point_groups(14, stated.points[1]));
  if (dimension.kind == Dimension::Kind::linear)
    body += fmt::format("50\n{}\n100\nAcDbRotatedDimension\n", stated.degrees);
  return {"DIMENSION", body + overrides_for(dimension.format, stated.text_height, stated.factor)};
}

DimensionInFile::DimensionInFile(const Annotation& annotation, const Transform& to_file) {
  const Dimension& dimension = *annotation.dimension;
  const Point own_axis = dimension.axis();
  const Point axis = to_file.of_vector(own_axis);
  points = {to_file(dimension.points[0]), to_file(dimension.points[1])};
  line_point = to_file(dimension.line_point +
                       own_axis * dot(dimension.points[1] - dimension.line_point, own_axis));
  measurement = without_float_noise(std::abs(dot(points[1] - points[0], axis)) / length(axis));
  text_centre = line_point;
  text_height = measurement / 20;
  if (!annotation.labels.empty()) {
    const Label& label = annotation.labels.front();
    text_centre = (to_file * label.placing)(label.text->bounds.centre());
    text_height =
        without_float_noise(label.text->cap_height() * (to_file * label.placing).mean_scale());
  }
  degrees = wrap_degrees(std::round(degrees_of(axis) * 1e11) / 1e11);
  factor = without_float_noise(dimension.factor / length(axis));
}

}  // namespace linepick::dxf
