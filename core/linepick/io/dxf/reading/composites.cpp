#include <linepick/io/dxf/reading/composites.hpp>

#include <algorithm>

#include <linepick/geometry/curves/arc.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::dxf {
namespace {

using CompositePaths = std::vector<CompositePath>;

// Adds an edge to the last path if that ends at `from` and its index is at least `first`. Otherwise
// the edge starts another path.
void add_edge(Vector3 from, Vector3 to, std::size_t first, CompositePaths& paths) {
  if (from == to) return;
  if (paths.size() == first || paths.back().points.back() != from) paths.push_back({{from}});
  paths.back().points.push_back(to);
}

// Each bit of group 70 hides one edge. A triangle repeats its third corner.
CompositePaths edges_of_face(const Record& face) {
  const std::array corners{face.vector(10), face.vector(11), face.vector(12),
                           face.vector(13, face.vector(12))};
  CompositePaths paths;
  for (std::size_t edge = 0; edge < corners.size(); ++edge) {
    if ((face.integer(70) >> edge & 1) == 0)
      add_edge(corners[edge], corners[(edge + 1) % corners.size()], /*first=*/0, paths);
  }
  return paths;
}

// Builds the paths of an MLINE. DXF calls each of its parallel lines an element.
class Multiline {
 public:
  // Each vertex has a position (11), a direction (12) and a mitre direction (13). Group 74 then
  // starts each element's list of distances (41).
  Multiline(const Record& entity, const Contents& contents) : flags_(entity.integer(71)) {
    const std::vector<Vector3> positions = entity.vectors(11);
    const std::vector<Vector3> directions = entity.vectors(12);
    const std::vector<Vector3> mitres = entity.vectors(13);
    for (const Tag& tag : entity.tags) {
      const std::size_t count = vertices_.size();
      if (tag.code == 11 && count < std::min({positions.size(), directions.size(), mitres.size()}))
        vertices_.push_back({positions[count], directions[count], mitres[count]});
      if (vertices_.empty()) continue;
      auto& elements = vertices_.back().elements;
      if (tag.code == 74) elements.emplace_back();
      if (tag.code == 41 && !elements.empty()) elements.back().push_back(tag.number());
    }
    if (vertices_.size() > 1)
      element_count_ = std::ranges::min(vertices_, {}, [](const MultilineVertex& one) {
                         return one.elements.size();
                       }).elements.size();
    const auto style = contents.multiline_styles.find(parse_handle(entity.text(340)));
    if (style != contents.multiline_styles.end()) read_style(style->second);
  }

  CompositePaths paths() && {
    if (element_count_ == 0) return {};
    for (std::size_t element = 0; element < element_count_; ++element) add_element(element);
    const bool is_closed = (flags_ & closed) != 0;
    if ((style_flags_ & shows_mitres) != 0) {
      // An open line has caps, and not mitres, at its first and last vertices.
      const std::size_t skipped = is_closed ? 0 : 1;
      for (std::size_t i = skipped; i < vertices_.size() - skipped; ++i)
        add_edge(corner(vertices_[i], 0), corner(vertices_[i], element_count_ - 1), paths_.size(),
                 paths_);
    }
    if (!is_closed && (flags_ & no_start_cap) == 0) add_cap(vertices_.front(), style_flags_, -1);
    if (!is_closed && (flags_ & no_end_cap) == 0) add_cap(vertices_.back(), style_flags_ >> 4, 1);
    return std::move(paths_);
  }

 private:
  // The first three are bits of the entity's group 71, and the rest are bits of its style's group
  // 70. The cap bits are for the start; those for the end are shifted left by four.
  static constexpr int closed = 2;
  static constexpr int no_start_cap = 4;
  static constexpr int no_end_cap = 8;
  static constexpr int shows_mitres = 2;
  static constexpr int straight_cap = 16;
  static constexpr int inner_arcs = 32;
  static constexpr int outer_arc = 64;

  struct MultilineVertex {
    Vector3 position;
    Vector3 direction;
    Vector3 mitre;
    // Each element has a list of distances. The first is its offset along the mitre. The others are
    // measured along `direction`, and say alternately where the line starts and stops.
    std::vector<std::vector<double>> elements{};
  };

  static Vector3 corner(const MultilineVertex& vertex, std::size_t element) {
    return vertex.position +
           vertex.mitre * (vertex.elements[element].empty() ? 0 : vertex.elements[element].front());
  }

  // In an MLINESTYLE, each element's offset (49) is followed by its colour and its linetype.
  void read_style(const Record& style) {
    style_flags_ = style.integer(70);
    for (const Tag& tag : style.tags) {
      if (tag.code == 49) styles_.emplace_back();
      // The colours 0 and 256 are ByBlock and ByLayer.
      const bool is_explicit = (tag.code == 62 && tag.integer() % 256 != 0) ||
                               (tag.code == 6 && !to_lower(trim(tag.bytes)).starts_with("by"));
      if (is_explicit && !styles_.empty()) styles_.back().push_back(tag);
    }
  }

  void add_element(std::size_t element) {
    const std::size_t first = paths_.size();
    for (std::size_t i = 0; i < vertices_.size() - ((flags_ & closed) != 0 ? 0 : 1); ++i) {
      const MultilineVertex& vertex = vertices_[i];
      const std::vector<double>& breaks = vertex.elements[element];
      const auto point_at = [&](std::size_t index) {
        return index < breaks.size() ? corner(vertex, element) + vertex.direction * breaks[index]
                                     : corner(vertices_[(i + 1) % vertices_.size()], element);
      };
      for (std::size_t start = 1; start < breaks.size(); start += 2)
        add_edge(point_at(start), point_at(start + 1), first, paths_);
    }
    for (CompositePath& path : std::span(paths_).subspan(first)) {
      if (element < styles_.size()) path.style = styles_[element];
    }
  }

  // Joins the elements in pairs, from the outermost inwards, as the cap bits in `kinds` say.
  // `outwards` is 1 for the cap at the end, and -1 for the cap at the start.
  void add_cap(const MultilineVertex& vertex, int kinds, double outwards) {
    for (std::size_t element = 0; 2 * element + 1 < element_count_; ++element) {
      const Vector3 from = corner(vertex, element);
      const Vector3 to = corner(vertex, element_count_ - 1 - element);
      if (element == 0 && (kinds & straight_cap) != 0) add_edge(from, to, paths_.size(), paths_);
      const double side = cross((from - to).xy(), vertex.direction.xy()) * outwards;
      if ((kinds & (element == 0 ? outer_arc : inner_arcs)) != 0 && side != 0)
        paths_.push_back({{from, to}, std::copysign(180, side)});
    }
  }

  int flags_;
  int style_flags_ = 0;
  std::vector<MultilineVertex> vertices_;
  std::size_t element_count_ = 0;
  std::vector<std::vector<Tag>> styles_;  // by element
  CompositePaths paths_;
};

}  // namespace

std::vector<CompositePath> paths_of_composite(const Record& entity, const Contents& contents) {
  return entity.type == "mline" ? Multiline(entity, contents).paths() : edges_of_face(entity);
}

void draw_composite_path(const CompositePath& path, const Transform3& space, Importer& importer) {
  const auto is_off_the_plane = [&](Vector3 point) {
    return std::abs(space(point).z) > 1e-9 * (1 + point.length());
  };
  if (std::ranges::any_of(path.points, is_off_the_plane)) importer.losses.add(Loss::heights);

  importer.builder.move_to(space(path.points.front()).xy());
  if (path.sweep_degrees != 0) {
    const Point from = path.points.front().xy();
    const Point to = path.points.back().xy();
    importer.transform = (space * Transform3{.origin = z_up * path.points.front().z}).xy_plane();
    return importer.curve_to({arc_between(from, to, path.sweep_degrees), from, to});
  }
  for (const Vector3 point : std::span(path.points).subspan(1))
    importer.builder.line_to(space(point).xy());
  importer.builder.close_if_at_start();
}

}  // namespace linepick::dxf
