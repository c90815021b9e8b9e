// Tests the rules that the two DXF writers and the patcher share, because one planner serves them
// all.
#include <gmock/gmock.h>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>
#include <linepick/model/drawing_builder.hpp>

#include "support/patched_text.hpp"

namespace linepick::test {
namespace {

using dxf::EntityType;
using dxf::WritingMode;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array writing_modes{WritingMode::fresh, WritingMode::centre_lines,
                                   WritingMode::patch};

struct PlannedPath {
  std::vector<EntityType> types;
  std::size_t vertices = 0;
};

// The drawing must be one path.
PlannedPath plan_in(WritingMode mode, const Drawing& drawing, const dxf::EntityBasis& basis = {}) {
  const bool is_r12 = mode == WritingMode::centre_lines;
  const auto version = is_r12 ? dxf::AcadVersion::r12 : dxf::AcadVersion::r2007;
  LossReport losses;
  dxf::EntityPlanner planner(drawing, {mode, version, !is_r12, {Unit::mm, Unit::mm}}, losses);
  PlannedPath planned;
  planner.plan_path(
      drawing.paint_order(), [&](SegmentId /*line*/) { return basis; },
      [&](const dxf::EntityPlan& plan) {
        planned.types.push_back(plan.type);
        if (plan.type == EntityType::lwpolyline || plan.type == EntityType::polyline)
          planner.for_each_vertex(plan, [&](const auto& /*vertex*/) { ++planned.vertices; });
      });
  return planned;
}

Drawing line_and_then_arc(double degrees) {
  const double bulge = std::tan(degrees / 4 * std::numbers::pi / 180);
  return read_dxf(
             dxf_file(fmt::format("0 LWPOLYLINE 10 -9 20 0 10 0 20 0 42 {} 10 0.01 20 0", bulge)))
      .drawing;
}

// Returns a new file of the drawing that the steps make of these entities, on the layer "cut".
std::string fresh_dxf_after(const std::string& entities, const std::vector<std::string>& steps) {
  const SharedSource source =
      source_of(dxf_file(entities, "", "0 LAYER 2 cut 62 5 370 50", of_2004));
  return on_one_line(write_text(after_steps(*source, steps), write_dxf));
}

TEST(DxfPlanning, AnArcIsOneBulgeUnlessItIsAlmostAFullCircle) {
  EXPECT_EQ(plan_in(WritingMode::centre_lines, line_and_then_arc(269)).vertices, 3);
  EXPECT_EQ(plan_in(WritingMode::centre_lines, line_and_then_arc(-271)).vertices, 4);
  for (const WritingMode mode : {WritingMode::fresh, WritingMode::patch}) {
    for (const double degrees : {300.0, -359.98})
      EXPECT_EQ(plan_in(mode, line_and_then_arc(degrees)).vertices, 3) << degrees;
  }
  const Drawing almost_full = line_and_then_arc(359.995);
  EXPECT_EQ(plan_in(WritingMode::fresh, almost_full).vertices, 4);
  EXPECT_EQ(plan_in(WritingMode::centre_lines, almost_full).vertices, 4);
  EXPECT_THAT(plan_in(WritingMode::patch, almost_full).types,
              ElementsAre(EntityType::line, EntityType::arc));
}

TEST(DxfPlanning, AClosingSegmentOfNoLengthIsKept) {
  DrawingBuilder builder;
  builder.properties = {Unit::mm, true};
  builder.polygon({{0, 0}, {9, 0}, {9, 9}, {0, 0}, {0, 0}});
  const Drawing drawing = std::move(builder).finish();
  ASSERT_EQ(drawing.size(), 4);
  for (const WritingMode mode : writing_modes) EXPECT_EQ(plan_in(mode, drawing).vertices, 5);
  for (const auto write : {write_dxf, write_dxf_r12})
    EXPECT_EQ(read_dxf(write_text(drawing, write)).drawing.size(), 4);
}

TEST(DxfPlanning, ADotInALongerPathIsNotAPoint) {
  DrawingBuilder builder;
  builder.polyline({{0, 0}, {0, 0}});
  builder.style.color = {255, 0, 0};
  builder.line_to({9, 0});
  const Drawing drawing = std::move(builder).finish();
  for (const WritingMode mode : writing_modes) {
    EXPECT_THAT(plan_in(mode, drawing, {.pen = {.is_point = true}}).types,
                ElementsAre(EntityType::line, EntityType::line));
  }
}

TEST(DxfPlanning, ACopyInANewFileHasThePenOfItsOriginal) {
  EXPECT_THAT(fresh_dxf_after("0 LINE 8 cut 62 10 370 -3 11 9", {"duplicate-in-place"}),
              testing::ContainsRegex("(8 cut 62 10 370 -3 100 AcDbLine.*){2}"));
}

TEST(DxfPlanning, AnExplicitLineweightStaysExplicitEvenIfItBecomesItsLayers) {
  const std::string line = "0 LINE 8 cut 370 35 11 9";
  EXPECT_THAT(fresh_dxf_after(line, {"thickness=0.5"}), HasSubstr("8 cut 370 50 100 AcDbLine"));
  EXPECT_THAT(dxf_after(dxf_file(line, "", "0 LAYER 2 cut 370 50", of_2004), {"thickness=0.5"}),
              HasSubstr("0 LINE 8 cut 370 50 11 9"));
}

}  // namespace
}  // namespace linepick::test
