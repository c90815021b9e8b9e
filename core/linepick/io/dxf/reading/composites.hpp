// Reads the *composites*, which are the entities that become several paths: MLINE, which is a set
// of parallel lines, and 3DFACE, of which the edges are drawn.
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
  double sweep_degrees = 0;  // not 0 if the path is an arc between its two points
  std::vector<Tag> style{};  // colour and linetype tags that override the entity's
};

std::vector<CompositePath> paths_of_composite(const Record& entity, const Contents& contents);

// `space` maps the coordinates of the entity's block to the drawing's.
void draw_composite_path(const CompositePath& path, const Transform3& space, Importer& importer);

}  // namespace linepick::dxf
