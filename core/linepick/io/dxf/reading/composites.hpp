// Entities that are drawn as several paths: the walls of an MLINE, and the edges of a 3DFACE.
#pragma once

#include <vector>

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/importing/importer.hpp>

namespace linepick::dxf {

inline bool is_composite(std::string_view type) {
  return type == "mline" || type == "3dface";
}

struct CompositePath {
  std::vector<Vector3> points;
  double sweep_degrees = 0;  // if it is an arc between its two points
  std::vector<Tag> style{};  // its own colour and linetype, over the entity's
};

std::vector<CompositePath> paths_of_composite(const Record& entity, const Contents& contents);

// `space` leads from the entity's block into the drawing.
void draw_composite_path(const CompositePath& path, const Transform3& space, Importer& importer);

}  // namespace linepick::dxf
