// Decides what stands for an annotation, for the writer of new files and for the patcher. Its
// picture is a block. A linear or an aligned dimension shows that through a DIMENSION, which a CAD
// program can edit, and any other through an INSERT.
#pragma once

#include <linepick/io/dxf/writing/text_planner.hpp>
#include <linepick/model/objects/object.hpp>

namespace linepick::dxf {

// Returns the colour for an entity of the shape that has this planned colour. DXF cannot stroke
// text, so one that has only a stroke is filled with that.
Color visible_color_of(const Object& shape, std::optional<Color> planned);

// In each of these, `to_file` leads from the annotation's own coordinates.

std::vector<PlannedEntity> plan_picture(const Annotation& annotation, const Transform& to_file,
                                        AcadVersion version, TextPlanner& texts);

// Returns what the name of its block must start with.
std::string_view block_stem_for(const Annotation& annotation);
// Returns the entity that shows the block.
PlannedEntity plan_annotation(const Annotation& annotation, const Transform& to_file,
                              std::string_view block_name, const TextPlanner& texts);

// The numbers that a linear or an aligned DIMENSION states.
struct DimensionInFile {
  DimensionInFile(const Annotation& annotation, const Transform& to_file);

  std::array<Point, 2> points;  // groups 13 and 14
  Point line_point;             // group 10
  Point text_centre;            // group 11
  double degrees;               // group 50
  double measurement;           // group 42
  double text_height;           // DIMTXT
  double factor;                // DIMLFAC, by which the measurement gives the stated length
};

}  // namespace linepick::dxf
