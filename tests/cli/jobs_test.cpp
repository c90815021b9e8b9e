// Runs whole laser and plotter jobs as one command each, and measures the results with ezdxf.
#include <nlohmann/json.hpp>

#include "support/dxf_text.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using nlohmann::json;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;

class Jobs : public testing::Test {
 protected:
  // Returns what ezdxf says of each entity in out.dxf.
  json measured_after(const std::string& arguments) {
    const Outcome edited = shell(folder, "linepick edit " + arguments);
    EXPECT_EQ(edited.status, 0) << edited.errors;
    said = edited.errors;
    const Outcome measured =
        shell(folder, "/usr/bin/python3 '" LINEPICK_TESTS "/io/ezdxf_peer.py' boxes out.dxf");
    EXPECT_EQ(measured.status, 0) << measured.errors;
    return json::parse(measured.out);
  }

  static void expect_box(const json& entity, const std::vector<double>& box) {
    EXPECT_THAT(entity["box"].get<std::vector<double>>(), Pointwise(DoubleNear(1e-6), box))
        << entity;
  }

  Scratch folder;
  std::string said;
};

TEST_F(Jobs, APlateIsMeasuredGivenASlotHolesAndRoundCornersAndAllowedForKerf) {
  std::string shapes;
  for (const char* ends :
       {"0 20 0 11 90 21 0", "90 20 0 11 90 21 50", "0 20 50 11 90 21 50", "0 20 0 11 0 21 50"})
    shapes += fmt::format("0 LINE 100 AcDbEntity 8 0 100 AcDbLine 10 {} ", ends);
  shapes +=
      "0 LWPOLYLINE 100 AcDbEntity 8 0 100 AcDbPolyline 90 4 70 1 10 10 20 10 10 24 20 10 10 24 20 "
      "24 10 10 20 24 "
      "0 CIRCLE 100 AcDbEntity 8 0 100 AcDbCircle 10 36.05 20 17 40 2";
  folder.write("plate.dxf",
               dxf_file(shapes, "", "", "9 $ACADVER 1 AC1018 9 $INSUNITS 70 4 9 $HANDSEED 5 100"));
  const json entities = measured_after(
      "plate.dxf out.dxf measure=17.1,17,36,17.1 rectangle=60,10,12,3 circle=10,40,3.2/2 "
      "array=5,1,8,0 fillet-at=0,50,4 fillet-at=90,50,4 select-all kerf=0.15");
  EXPECT_THAT(said,
              HasSubstr("distance 19.05 mm; dx 19.05 mm; dy 0 mm; angle 0°; clear gap 10.05 mm"));
  ASSERT_EQ(entities.size(), 9);
  expect_box(entities[0], {-0.075, -0.075, 90.075, 50.075});
  EXPECT_THAT(entities[0]["radii"].get<std::vector<double>>(),
              ElementsAre(DoubleNear(4.075, 1e-9), DoubleNear(4.075, 1e-9)));
  expect_box(entities[3], {60.075, 10.075, 71.925, 12.925});
  for (std::size_t hole = 0; hole < 5; ++hole) {
    const double x = 10 + 8 * static_cast<double>(hole);
    EXPECT_EQ(entities[4 + hole]["type"], "CIRCLE");
    expect_box(entities[4 + hole], {x - 1.525, 38.475, x + 1.525, 41.525});
  }
}

TEST_F(Jobs, APlotIsCroppedLaidOutOnA4AndGivenAPenForEachLayer) {
  folder.write("plot.svg",
               svg_file(svg_layer("1", "<path d='M-50 20H150'/>") +
                            svg_layer("2", "<path stroke='green' d='M50-50V150'/>"),
                        "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'"));
  const json entities =
      measured_after("plot.svg out.dxf crop=0,0,100,50 layout=a4,15 pen=1,0.3,red pen=2,0.5,blue");
  ASSERT_EQ(entities.size(), 2);
  expect_box(entities[0], {15, -139.5, 195, -139.5});
  expect_box(entities[1], {105, -193.5, 105, -103.5});
  EXPECT_EQ(entities[0]["pen"], json({"1", 30, {255, 0, 0}}));
  EXPECT_EQ(entities[1]["pen"], json({"2", 50, {0, 0, 255}}));
}

}  // namespace
}  // namespace linepick::test
