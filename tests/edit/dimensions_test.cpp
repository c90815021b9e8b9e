// Tests that dimensions state the right length, through edits and through files.
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/query/findings.hpp>

#include "support/contents.hpp"
#include "support/system.hpp"

namespace linepick::test::dimensions {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::string walls = "<path d='M0 0V30'/><path d='M40 0V30'/><path d='M90 0V30'/>";
const std::string room = svg_file(walls, "width='100mm' height='50mm' viewBox='0 0 100 50'");

Drawing measured_and(std::vector<std::string> steps) {
  steps.insert(steps.begin(), "dimension=0,0,40,0,10");
  return after_steps(*source_of(room), steps);
}

std::size_t stale_in(const Drawing& drawing) {
  return static_cast<std::size_t>(
      std::ranges::count(check_drawing(drawing), Fault::stale_dimension, &Finding::fault));
}

TEST(LengthFormats, WriteEachNotation) {
  using enum LengthFormat::Notation;
  EXPECT_EQ(LengthFormat{}(15.5), U"15.5");
  EXPECT_EQ(LengthFormat{}(99.999), U"100");
  EXPECT_EQ((LengthFormat{.decimal_mark = ',', .shows_trailing_zeros = true}(15.5)), U"15,50");
  EXPECT_EQ((LengthFormat{.shows_leading_zero = false}(0.25)), U".25");
  EXPECT_EQ((LengthFormat{.rounding = 5}(13)), U"15");
  EXPECT_EQ((LengthFormat{.notation = scientific, .shows_trailing_zeros = true}(15.5)),
            U"1.55E+01");
  EXPECT_EQ((LengthFormat{.notation = engineering}(15.5)), U"1'-3.5\"");
  EXPECT_EQ((LengthFormat{.notation = architectural}(15.5)), U"1'-3 1/2\"");
  EXPECT_EQ((LengthFormat{.notation = architectural, .shows_zero_inches = true}(23.99)), U"2'-0\"");
  EXPECT_EQ((LengthFormat{.notation = fractional, .precision = 3}(15.375)), U"15 3/8");
}

TEST(Dimensions, ANewOneLiesToTheLeftOfTheWayBetweenItsPoints) {
  const Drawing drawing = measured_and({});
  EXPECT_THAT(words_of(drawing), ElementsAre("40 mm"));
  EXPECT_TRUE(contents_of(drawing).at(0).is_at({10, -10}, 1e-6));
  const Drawing in_cad =
      after_steps(*source_of(dxf_file("0 LINE 11 9")), {"dimension=0,0,40,0,10"});
  EXPECT_TRUE(contents_of(in_cad).at(0).is_at({10, 10}, 1e-6));
  EXPECT_THAT([] { measured_and({"dimension=1,1,1,1,5"}); }, refuses("same"));
}

TEST(Dimensions, FollowTheLinesThatTheyMeasureAndNoOthers) {
  const Drawing drawing = measured_and({"select=40,20", "move=12.5,0"});
  EXPECT_THAT(words_of(drawing), ElementsAre("52.5 mm"));
  EXPECT_TRUE(contents_of(drawing).at(0).is_at({52.5, -5}, 1e-6));
  EXPECT_THAT(words_of(measured_and({"select=90,20", "move=1,0"})), ElementsAre("40 mm"));
  EXPECT_THAT(words_of(measured_and({"select=40,20", "move=0,30"})), ElementsAre("50 mm"));
  EXPECT_THAT(words_of(measured_and({"select-all", "move=5,5", "rotate=30"})),
              ElementsAre("40 mm"));
  EXPECT_THAT(words_of(measured_and({"select-all", "scale=2"})), ElementsAre("80 mm"));
}

TEST(Dimensions, FollowAWallThatIsDrawnOverAnother) {
  EXPECT_THAT(words_of(measured_and({"line=40,0,40,30", "move=2,0"})), ElementsAre("42 mm"));
}

TEST(Dimensions, AreNotShortenedByADoorwayOrARoundedCorner) {
  const SharedSource source = source_of(svg_file("<path d='M0 0H100V50H0Z'/>"));
  for (const char* step : {"opening=50,0,20", "cut-out=40,-1,20,2", "fillet=10", "chamfer=10"})
    EXPECT_THAT(
        words_of(after_steps(*source, {"dimension=0,0,100,0,10", "select-path=50,50", step})),
        ElementsAre("100 px"))
        << step;
}

TEST(Dimensions, ADxfsHeaderSaysHowToStateThemInAnotherUnit) {
  const std::string file = written_as("a.dxf", measured_and({}));
  EXPECT_THAT(on_one_line(file), HasSubstr("$DIMLFAC 40 1 "));
  EXPECT_THAT(read_source(*format_of("a.dxf"), file).losses.counts(), IsEmpty());
  EXPECT_THAT(dxf_after(file, {"convert-unit=cm"}),
              testing::AllOf(HasSubstr("$DIMLFAC 40 10"), HasSubstr("$DIMSCALE 40 0.1")));
}

TEST(Dimensions, StayTrueOfTheRealThing) {
  EXPECT_THAT(words_of(measured_and({"convert-unit=in"})), ElementsAre("40 mm"));
  EXPECT_THAT(words_of(measured_and({"select-all", "layout=a4,15"})), ElementsAre("40 mm"));
  EXPECT_THAT(words_of(measured_and({"convert-unit=cm", "select=4,2", "move=1,0"})),
              ElementsAre("50 mm"));
  Document corrected(measured_and({}));
  corrected.submit(
      set_unit_and_page(corrected.drawing(), scaling_for_unit(corrected.drawing(), Unit::cm, 1)));
  EXPECT_THAT(words_of(corrected.drawing()), ElementsAre("40 cm"));
}

TEST(Dimensions, GoOnFollowingAfterEachWayOfSaving) {
  const std::string in_svg = saved_in_place(room, {"dimension=0,0,40,0,10"}).bytes;
  const Drawing drawing = source_of(in_svg)->drawing;
  const std::string in_dxf = written_as("a.dxf", drawing);
  EXPECT_THAT(in_dxf, HasSubstr("\nDIMENSION"));
  for (const std::string& file : {in_svg, written_as("a.svg", drawing), in_dxf}) {
    const int y = source_of(file)->drawing.properties().y_up ? -25 : 25;
    const std::string once =
        saved_in_place(file, {fmt::format("select=40,{}", y), "move=5,0"}).bytes;
    EXPECT_THAT(words_in(once), ElementsAre("45 mm"));
    EXPECT_THAT(words_in(saved_in_place(once, {fmt::format("select=45,{}", y), "move=5,0"}).bytes),
                ElementsAre("50 mm"));
  }
}

TEST(Dimensions, OneThatCannotFollowIsListedByCheck) {
  const std::string block = "0 BLOCK 2 *D1 0 LINE 11 5 0 MTEXT 10 2 20 2 40 1 1 R5 0 ENDBLK";
  const std::string file = dxf_file(
      "0 CIRCLE 5 A 40 5 0 DIMENSION 5 B 2 *D1 10 0 20 0 70 36 15 5 25 0", block, "", of_2004);
  EXPECT_EQ(stale_in(after_steps(*source_of(file), {"select=0,-5", "move=3,0"})), 0);
  const std::string grown = saved_in_place(file, {"select=0,-5", "scale=2"}).bytes;
  EXPECT_EQ(stale_in(source_of(grown)->drawing), 1);
}

}  // namespace
}  // namespace linepick::test::dimensions
