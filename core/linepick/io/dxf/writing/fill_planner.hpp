// Decides what hatch stands for a fill, for the writer of new files and for the patcher.
#pragma once

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/loss_report.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::dxf {

struct FillPlan {
  FilledArea area{};  // it has no loops if nothing of the fill shows
  Color color{};
  // If the shape's own lines are the loops, these are their paths, one for each loop.
  std::vector<SegmentIds> outline{};
  OwnData own{};
  bool has_other_edges = false;  // the loops are not simply the shape's paths
};

class FillPlanner {
 public:
  FillPlanner(const Drawing& drawing, AcadVersion version, LossReport& losses)
      : drawing_(drawing), version_(version), losses_(losses) {}

  // The run (model/objects/objects.hpp) must have a fill. The plan is in the file's coordinates.
  // These two can be called apart, for an entity that has the right paint already.
  FillPlan plan_loops(SegmentIds run, const Transform& to_file);
  void plan_paint(const Fill& fill, const Transform& to_file, FillPlan& plan) const;

  // Adds the notice that sums up all fills. Call it once, after the last.
  void finish() const;

 private:
  std::vector<SegmentIds> outline_of(SegmentIds run) const;

  const Drawing& drawing_;
  AcadVersion version_;
  LossReport& losses_;
  std::size_t intricate_fills_ = 0;
};

}  // namespace linepick::dxf
