// Gives a polyline other vertices. Those that it had keep their handles and heights.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>
#include <linepick/io/patch/placing.hpp>
#include <linepick/io/patch/save_plan.hpp>

namespace linepick::dxf {

// A polyline's vertices, each as a record or as the tags that would be one, and the line that each
// began when the file was read.
class SourceVertices {
 public:
  SourceVertices() = default;
  SourceVertices(const CompoundEntity& polyline, const SavePlan& plan, PartIndex part);

  // What a line can keep. The vertices are null if it has none.
  struct Reusable {
    const EditableRecord* start = nullptr;
    const EditableRecord* end = nullptr;
    std::optional<Ends<double>> widths{};  // if it had any
  };

  Reusable reusable_for(SegmentId id) const;
  bool any_is_wide() const;

 private:
  const Drawing* drawing_ = nullptr;  // the edited one
  std::vector<EditableRecord> vertices_;
  std::vector<Ends<double>> widths_;
  std::vector<std::pair<SegmentId, LineView>> lines_;
};

// `placing` converts the plan's points to the polyline's own coordinates.
void set_vertices(CompoundEntity& polyline, const EntityPlan& plan, const EntityPlanner& planner,
                  const SourceVertices& old, const Placing& placing, PatchedFile& file);

}  // namespace linepick::dxf
