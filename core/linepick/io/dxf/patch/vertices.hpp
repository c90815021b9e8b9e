// Gives a polyline in a patched file its planned vertices. A line that the polyline had before
// reuses its old vertex, and so keeps its handle, its z coordinate and the text of its numbers.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/patch/save_plan.hpp>

namespace linepick::dxf {

// The vertices that a polyline has in the file as it was opened, by the line that each one starts.
// A vertex of an LWPOLYLINE is not a record, so it is held as an `EditableRecord` that has no type.
class SourceVertices {
 public:
  SourceVertices() = default;
  SourceVertices(const CompoundEntity& polyline, const SavePlan& plan, PartIndex part);

  // What a line can reuse. The vertices are null if the line is not from this polyline.
  struct Reusable {
    const EditableRecord* start = nullptr;
    const EditableRecord* end = nullptr;
    std::optional<Ends<double>> widths{};  // absent if the vertex stated none
  };

  // The ends are swapped if the line has been reversed.
  Reusable reusable_for(SegmentId id) const;
  bool any_is_wide() const;

 private:
  const Drawing* drawing_ = nullptr;  // the edited one
  std::vector<EditableRecord> vertices_;
  std::vector<Ends<double>> widths_;
  std::vector<std::pair<SegmentId, LineView>> lines_;
};

// `to_file` converts the plan's points to the polyline's own coordinates.
void set_vertices(CompoundEntity& polyline, const EntityPlan& plan, const EntityPlanner& planner,
                  const SourceVertices& old, const FileCoordinateMapper& to_file,
                  PatchedFile& file);

}  // namespace linepick::dxf
