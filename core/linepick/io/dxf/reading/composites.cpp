#include <linepick/io/dxf/reading/composites.hpp>

#include <algorithm>

#include <linepick/geometry/curves/arc.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::dxf {
namespace {

using CompositePaths = std::vector<CompositePath>;

// It goes on with the last path, if that is one of those from `first` on and ends there.
void add_edge(Vector from, Vector to, std::size_t first, CompositePaths& paths) {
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
      add_edge(corners[edge], corners[(edge + 1) % corners.size()], 0, paths);
  }
  return paths;
}

class Multiline {
 public:
  Multiline(const Record& entity, const Contents& contents) : flags_(entity.integer(71)) {
    const std::vector<Vector> places = entity.vectors(11);
    const std::vector<Vector> directions = entity.vectors(12);
    const std::vector<Vector> mitres = entity.vectors(13);
    for (const Tag& tag : entity.tags) {
      const std::size_t count = vertices_.size();
      if (tag.code == 11 && count < std::min({places.size(), directions.size(), mitres.size()}))
        vertices_.push_back({places[count], directions[count], mitres[count]});
      if (vertices_.empty()) continue;
      auto& walls = vertices_.back().walls;
      if (tag.code == 74) walls.emplace_back();
      if (tag.code == 41 && !walls.empty()) walls.back().push_back(tag.number());
    }
    if (vertices_.size() > 1)
      wall_count_ = std::ranges::min(vertices_, {}, [](const Vertex& one) {
                      return one.walls.size();
                    }).walls.size();
    const auto style = contents.multiline_styles.find(handle_in(entity.text(340)));
    if (style != contents.multiline_styles.end()) take_style(style->second);
  }

  CompositePaths paths() && {
    if (wall_count_ == 0) return {};
    for (std::size_t wall = 0; wall < wall_count_; ++wall) add_wall(wall);
    const bool is_closed = (flags_ & closed) != 0;
    for (std::size_t i = is_closed ? 0 : 1;
         (style_flags_ & shows_mitres) != 0 && i < vertices_.size() - (is_closed ? 0 : 1); ++i)
      add_edge(corner(vertices_[i], 0), corner(vertices_[i], wall_count_ - 1), paths_.size(),
               paths_);
    if (!is_closed && (flags_ & no_start_cap) == 0) add_cap(vertices_.front(), style_flags_, -1);
    if (!is_closed && (flags_ & no_end_cap) == 0) add_cap(vertices_.back(), style_flags_ >> 4, 1);
    return std::move(paths_);
  }

 private:
  // Bits of the entity's group 71, and of its style's group 70. Those of the end are four higher.
  static constexpr int closed = 2;
  static constexpr int no_start_cap = 4;
  static constexpr int no_end_cap = 8;
  static constexpr int shows_mitres = 2;
  static constexpr int straight_cap = 16;
  static constexpr int inner_arcs = 32;
  static constexpr int outer_arc = 64;

  struct Vertex {
    Vector place;
    Vector direction;
    Vector mitre;
    // For each wall: how far along the mitre it is, and then how far on it starts and stops by
    // turns.
    std::vector<std::vector<double>> walls{};
  };

  static Vector corner(const Vertex& vertex, std::size_t wall) {
    return vertex.place +
           vertex.mitre * (vertex.walls[wall].empty() ? 0 : vertex.walls[wall].front());
  }

  // Each wall's offset is followed by its colour and its linetype.
  void take_style(const Record& style) {
    style_flags_ = style.integer(70);
    for (const Tag& tag : style.tags) {
      if (tag.code == 49) looks_.emplace_back();
      const bool is_its_own = (tag.code == 62 && tag.integer() % 256 != 0) ||
                              (tag.code == 6 && !to_lower(trim(tag.bytes)).starts_with("by"));
      if (is_its_own && !looks_.empty()) looks_.back().push_back(tag);
    }
  }

  void add_wall(std::size_t wall) {
    const std::size_t first = paths_.size();
    for (std::size_t i = 0; i < vertices_.size() - ((flags_ & closed) != 0 ? 0 : 1); ++i) {
      const Vertex& vertex = vertices_[i];
      const std::vector<double>& stops = vertex.walls[wall];
      const auto point_at = [&](std::size_t stop) {
        return stop < stops.size() ? corner(vertex, wall) + vertex.direction * stops[stop]
                                   : corner(vertices_[(i + 1) % vertices_.size()], wall);
      };
      for (std::size_t start = 1; start < stops.size(); start += 2)
        add_edge(point_at(start), point_at(start + 1), first, paths_);
    }
    for (CompositePath& path : std::span(paths_).subspan(first)) {
      if (wall < looks_.size()) path.look = looks_[wall];
    }
  }

  // `outwards` is 1 if the cap faces the way that the multiline runs, and else -1.
  void add_cap(const Vertex& vertex, int kinds, double outwards) {
    for (std::size_t wall = 0; 2 * wall + 1 < wall_count_; ++wall) {
      const Vector from = corner(vertex, wall);
      const Vector to = corner(vertex, wall_count_ - 1 - wall);
      if (wall == 0 && (kinds & straight_cap) != 0) add_edge(from, to, paths_.size(), paths_);
      const double side = cross((from - to).from_above(), vertex.direction.from_above()) * outwards;
      if ((kinds & (wall == 0 ? outer_arc : inner_arcs)) != 0 && side != 0)
        paths_.push_back({{from, to}, std::copysign(180, side)});
    }
  }

  int flags_;
  int style_flags_ = 0;
  std::vector<Vertex> vertices_;
  std::size_t wall_count_ = 0;
  std::vector<std::vector<Tag>> looks_;  // of each wall
  CompositePaths paths_;
};

}  // namespace

std::vector<CompositePath> paths_of_composite(const Record& entity, const Contents& contents) {
  return entity.type == "mline" ? Multiline(entity, contents).paths() : edges_of_face(entity);
}

void draw_composite_path(const CompositePath& path, const Space& space, Importer& importer) {
  const auto is_off_the_plane = [&](Vector point) {
    return std::abs(space(point).z) > 1e-9 * (1 + point.size());
  };
  if (std::ranges::any_of(path.points, is_off_the_plane)) importer.losses.add(Loss::heights);

  importer.builder.move_to(space(path.points.front()).from_above());
  if (path.sweep_degrees != 0) {
    const Point from = path.points.front().from_above();
    const Point to = path.points.back().from_above();
    importer.transform = (space * Space{.origin = up * path.points.front().z}).plane();
    return importer.curve_to({arc_between(from, to, path.sweep_degrees), from, to});
  }
  for (const Vector point : std::span(path.points).subspan(1))
    importer.builder.line_to(space(point).from_above());
  importer.builder.close_if_home();
}

}  // namespace linepick::dxf
