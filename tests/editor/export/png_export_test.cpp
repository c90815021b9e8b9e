// Tests how the size that a user asks for becomes a PNG's size in pixels.
#include <linepick/editor/export/png_export.hpp>

#include "support/system.hpp"

namespace linepick::test {
namespace {

Point pixels_for(std::string_view size, Unit unit = Unit::mm) {
  const Drawing sheet({.unit = unit, .page = Page{{5, 5}, {254, 127}}});
  return image_request_for(sheet, {parse_png_size(size, unit)}).camera.viewport;
}

TEST(PngSize, IsALongerSideOrPixelsAUnitOrAScaleOnPaper) {
  for (const char* size : {"1000", " 1000 PX", "100/in", "100 px / in", "50px/12.7mm", "1:3",
                           "1 : 1 at 100 dpi", "2:1@50"})
    EXPECT_EQ(pixels_for(size), (Point{1000, 500})) << size;
  EXPECT_EQ(pixels_for("2 px/unit", Unit::none), (Point{508, 254}));
  EXPECT_EQ(parse_png_size("1:50", Unit::m).dpi, 300);
  for (const Unit unit : all_units) {
    for (const std::string& example :
         example_png_sizes(Drawing({.unit = unit, .page = Page{{5, 5}, {254, 127}}})))
      EXPECT_GT(pixels_for(example, unit).x, 500) << example;
  }
}

TEST(PngSize, AnInvalidOneIsRefusedWithTheCause) {
  for (const char* size : {"", "0", "-5", "large", "1:0", "5/", "1:2 at", "0/mm"})
    EXPECT_THAT([&] { pixels_for(size); }, refuses("is not a size")) << size;
  EXPECT_THAT([] { pixels_for("1:50", Unit::none); }, refuses("no unit"));
  EXPECT_THAT([] { pixels_for("100/mm"); }, refuses("25400 pixels", "16,384"));
}

}  // namespace
}  // namespace linepick::test
