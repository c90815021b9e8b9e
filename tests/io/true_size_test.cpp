// Tests how the readers decide a drawing's physical size when its file states none, or an unlikely
// one.
#include <linepick/io/importing/true_size.hpp>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/io.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/query/check/check.hpp>

#include "support/drawings.hpp"
#include "support/dxf_text.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string illustrator = "<!-- Generator: Adobe Illustrator 26.0, SVG Export Plug-In -->";
const std::string old_inkscape = " inkscape:version='0.91 r13725' ";
const std::string line_of_360 = "<line x2='360'/>";

double inches(const ReadResult& read) {
  return convert(length(read.drawing[0]), read.drawing.properties().unit, Unit::in);
}

TEST(TrueSize, IllustratorsPxArePoints) {
  for (const std::string& text :
       {illustrator + svg_file(line_of_360, "width='400px' viewBox='0 0 400 400'"),
        svg_file(illustrator + line_of_360, "viewBox='0 0 400 400'")}) {
    const ReadResult read = read_svg(text);
    EXPECT_EQ(read.drawing.properties().unit, Unit::pt);
    EXPECT_EQ(read.drawing[0].b.x, 360);
    EXPECT_THAT(read.losses.notices(), ElementsAre(HasSubstr("Illustrator")));
  }
}

TEST(TrueSize, OldInkscapeHas90ToTheInch) {
  for (const char* root :
       {"width='200mm' height='200mm'", "width='900' height='450'", "viewBox='0 0 900 450'"}) {
    const ReadResult read = read_svg(svg_file(line_of_360, old_inkscape + root));
    EXPECT_DOUBLE_EQ(inches(read), 4) << root;
    EXPECT_THAT(read.losses.notices(), ElementsAre(HasSubstr("90 px")));
  }
  EXPECT_EQ(read_svg(svg_file("", old_inkscape + "width='900' height='450'"))
                .drawing.properties()
                .page->size,
            (Point{254, 127}));
  EXPECT_DOUBLE_EQ(inches(read_svg(svg_file("<line x2='2in'/>", old_inkscape))), 2);
}

TEST(TrueSize, AStatedSizeOrALaterMakerIsBelieved) {
  const ReadResult sized =
      read_svg(illustrator + svg_file(line_of_360, "width='1in' viewBox='0 0 360 360'"));
  EXPECT_DOUBLE_EQ(inches(sized), 1);
  EXPECT_THAT(sized.losses.notices(), IsEmpty());
  for (const char* version : {"0.92.4", "1.2.2"})
    EXPECT_DOUBLE_EQ(
        inches(read_svg(illustrator +
                        svg_file(line_of_360, fmt::format("inkscape:version='{}'", version)))),
        3.75);
}

TEST(TrueSize, TheUserCanOverrideTheSize) {
  const Scratch folder;
  folder.write("a.svg", svg_file(line_of_360, old_inkscape));
  const auto info = [&](const std::string& options) {
    return shell(folder, "linepick info a.svg --json " + options);
  };
  EXPECT_THAT(info("").errors, HasSubstr("--dpi"));
  EXPECT_THAT(info("--dpi 96").out, HasSubstr(R"("unit":"px","length":360.0)"));
  EXPECT_THAT(info("--dpi 360").out, HasSubstr(R"("unit":"mm","length":25.4)"));
  EXPECT_THAT(info("--unit cm").out, HasSubstr(R"("unit":"cm","length":360.0)"));
  EXPECT_EQ(info("--dpi 0").status, 2);
}

TEST(TrueSize, AProgramCanGiveTheDpiAndAnAbsurdOneIsRefused) {
  const std::string text = svg_file(line_of_360, "width='400px' viewBox='0 0 400 400'");
  EXPECT_DOUBLE_EQ(inches(read_memory(text, "svg", {.dpi = 72})), 5);
  for (const double dpi : {0.0, 2e6, std::nan("")})
    EXPECT_THAT([&] { read_memory(text, "svg", {.dpi = dpi}); }, refuses());
}

TEST(TrueSize, ADxfWithNoUnitSaysSoAndWhatItsHeaderSuggests) {
  const std::string text = dxf_file("0 LINE 11 20", "", "", "9 $MEASUREMENT 70 0");
  const ReadResult read = read_dxf(text);
  EXPECT_THAT(read.losses.notices(), ElementsAre(HasSubstr("suggests inches")));
  EXPECT_EQ(units_to_ask_about(read.drawing).at(0), Unit::in);
  EXPECT_THAT(write_text(read.drawing, write_dxf), HasSubstr("$MEASUREMENT\n70\n0\n"));
  EXPECT_THAT(read_dxf(text, {Unit::in}).losses.notices(), IsEmpty());
}

TEST(TrueSize, TheGapSuitsTheUnitThatTheHeaderSuggests) {
  const std::string text = dxf_file("0 LINE 11 20", "", "", "9 $MEASUREMENT 70 0");
  EXPECT_DOUBLE_EQ(default_gap(read_dxf(text).drawing), 0.1 / 25.4);
}

TEST(TrueSize, ADxfWithNoUnitKeepsItsPolylineWidthsAndGainsNoHint) {
  const std::string walls = dxf_file("0 LWPOLYLINE 43 0.2 10 0 20 0 10 8 20 0 10 8 20 5");
  const std::string saved = write_text(read_dxf(walls).drawing, write_dxf);
  EXPECT_EQ(read_dxf(saved, {Unit::m}).drawing[0].style.width, 0.2);
  EXPECT_EQ(read_dxf(saved).drawing.setup().unit_evidence.suggested, Unit::none);
}

TEST(TrueSize, AnUnlikelyUnitIsAskedAbout) {
  const auto plate = [](const char* unit) {
    return read_dxf(dxf_file("0 LINE 11 153.45", "", "", std::string("9 $INSUNITS 70 ") + unit));
  };
  EXPECT_THAT(units_to_ask_about(plate("1").drawing), testing::IsSupersetOf({Unit::mm, Unit::in}));
  EXPECT_THAT(plate("1").losses.notices(), ElementsAre(HasSubstr("153.45 x 0 in")));
  EXPECT_THAT(units_to_ask_about(plate("4").drawing), IsEmpty());
  EXPECT_THAT(units_to_ask_about(read_svg(write_text(plate("1").drawing, write_svg)).drawing),
              IsEmpty())
      << "a drawing of our own is not asked about again";
}

TEST(TrueSize, ACsvHeaderMayGiveUnits) {
  for (const char* header :
       {"x1 (in),y1 (in),x2 (in),y2 (in),width (mm)", "x1_in,y1_in,x2 [Inches],y2,width_mm"}) {
    const Drawing drawing = read_csv(std::string(header) + "\n0,0,10,0,0.5").drawing;
    EXPECT_EQ(drawing.properties().unit, Unit::in);
    EXPECT_EQ(drawing[0].b.x, 10);
    EXPECT_DOUBLE_EQ(drawing[0].style.width, 0.5 / 25.4);
  }
  EXPECT_EQ(read_csv("x1 (m),y1 (mm),x2 (m),y2 (mm)\n0,0,1,500").drawing[0].b, (Point{1, 0.5}));
  EXPECT_THAT(read_csv("x1 (rods),y1,x2,y2\n0,0,1,1").losses.notices(),
              ElementsAre(HasSubstr("rods")));
}

}  // namespace
}  // namespace linepick::test
