// Tests that the picture under the lines, and layers that are not walls, are saved and read back.
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/query/route.hpp>

#include "support/drawings.hpp"
#include "support/dxf_text.hpp"
#include "support/maps.hpp"
#include "support/saving_in_place.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Underlays : public testing::Test {
 protected:
  static Page place_in(const std::string& svg) {
    return read_memory(svg, "svg").drawing.setup().underlay->place;
  }

  Scratch folder;
  const std::string png = encode_png(quartered({8, 4}));
  const std::string place = "picture=" + folder.write("a, b.png", png).string();
  const std::string plan = svg_file("\n  <title>Plan</title>\n  <line x2='9'/>\n",
                                    "width='200mm' height='200mm' viewBox='0 0 100 100'");
};

TEST_F(Underlays, OneIsSavedInsideAFreshSvgAndComesBackExactly) {
  for (const bool y_up : {false, true}) {
    const Drawing lines =
        drawing_of({{{0, 0}, {1, 1}}}, {.y_up = y_up, .page = Page{{1, 2}, {40, 40}}});
    const Drawing traced = after_steps({.drawing = lines}, {place});
    EXPECT_EQ(traced.setup().underlay->place, (Page{{1, 12}, {40, 20}}));
    const std::string svg = write_memory(traced, "svg").bytes;
    EXPECT_THAT(svg, HasSubstr("data:image/png;base64," + to_base64(png)));
    EXPECT_TRUE(read_memory(svg, "svg").losses.empty());
    EXPECT_EQ(place_in(svg), traced.setup().underlay->place);
    for (const char* format : {"dxf", "csv"})
      EXPECT_EQ(write_memory(traced, format).losses.count(Loss::picture), 1);
  }
}

TEST_F(Underlays, PlacingOneSaysNothingOfTheSelection) {
  std::string said;
  run_steps(drawing_of({{{0, 0}, {9, 0}}, {{0, 5}, {9, 5}}}),
            parse_steps(std::vector<std::string>{"select=1,0", place}), {0.5},
            [&](const std::string& words) { said = words; });
  EXPECT_THAT(said, testing::EndsWith("Placed a picture of 8 x 4 pixels"));
}

TEST_F(Underlays, OneGoesIntoAnotherProgramsSvgUnderItsLinesAndOutAgain) {
  const std::string with = saved_in_place(plan, {place}).bytes;
  EXPECT_LT(with.find("<image"), with.find("<line"));
  EXPECT_EQ(place_in(with), (Page{{0, 50}, {200, 100}}));
  EXPECT_EQ(saved_in_place(with, {}).bytes, with);
  EXPECT_EQ(saved_in_place(with, {"remove-picture"}).bytes, plan);
  EXPECT_EQ(
      place_in(saved_in_place(with, {"scale-picture=0,50,10,50,5", "move-picture=1,2"}).bytes),
      (Page{{1, 52}, {100, 50}}));
  EXPECT_THAT(place_in(saved_in_place(with, {"convert-unit=cm", "rename-layer=Walls"}).bytes).size,
              is_at(20, 10));
  EXPECT_EQ(saved_in_place(dxf_file("0 LINE 11 9 21 9"), {place}).losses.count(Loss::picture), 1);
}

TEST_F(Underlays, OneIsAnOrdinaryPictureOnceAnotherProgramHasTurnedIt) {
  std::string with = saved_in_place(svg_file("<text>a</text><line x2='9' y2='9'/>"), {place}).bytes;
  const auto pictures = [&] {
    const Drawing drawing = source_of(with)->drawing;
    return count_content(drawing, drawing.paint_order()).pictures;
  };
  EXPECT_EQ(pictures(), 0);
  with.insert(with.find("<image") + 6, " transform='rotate(5)'");
  EXPECT_FALSE(source_of(with)->drawing.setup().underlay);
  EXPECT_EQ(pictures(), 1);
}

TEST(NoWalls, ALayerStaysOneThroughEveryWayOfSaving) {
  const std::vector<std::string> steps{"select=5,5", "add-layer", "move-to-layer=Layer 2",
                                       "no-wall"};
  for (const auto& [format, text] :
       {std::pair{"svg", svg_file("<line x2='9'/><line y1='5' x2='9' y2='5'/>")},
        {"dxf", dxf_file("0 LINE 11 9 0 LINE 20 5 11 9 21 5")}}) {
    const auto walls_in = [](const std::string& bytes) {
      return wall_ids(source_of(bytes)->drawing).size();
    };
    const std::string handed = saved_in_place(text, steps).bytes;
    EXPECT_EQ(walls_in(handed), 1) << handed;
    EXPECT_EQ(walls_in(write_memory(source_of(handed)->drawing, format).bytes), 1);
    EXPECT_EQ(walls_in(saved_in_place(handed, {"current-layer=Layer 2", "wall"}).bytes), 2);
    EXPECT_EQ(walls_in(saved_in_place(text, {"no-wall"}).bytes), 0);
  }
}

TEST(NoWalls, NeedTheSecondVersionSinceTheFirstWouldTakeThemForWalls) {
  const std::string own = write_memory(drawing_of({{{0, 0}, {1, 1}}}), "svg").bytes;
  const std::string without = saved_in_place(own, {"no-wall"}).bytes;
  EXPECT_THAT(without, HasSubstr(R"(linepick:version="2")"));
  EXPECT_TRUE(read_memory(without, "svg").losses.empty());
  EXPECT_EQ(saved_in_place(without, {"wall"}).bytes, own);
}

}  // namespace
}  // namespace linepick::test
