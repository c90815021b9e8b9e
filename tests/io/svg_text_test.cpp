// Tests reading an SVG's text and pictures, saving changes to them in place, and passing them on to
// a DXF.
#include <linepick/io/importing/picture_header.hpp>
#include <linepick/io/text/base64.hpp>

#include "support/contents.hpp"
#include "support/system.hpp"

namespace linepick::test::svg_texts {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

Content first(const std::string& body) {
  return contents_in(svg_file(body)).at(0);
}

std::string image(const std::string& attributes) {
  return "<image " + attributes + " href='" + small_picture + "'/>";
}

Box box_of(const Content& content) {
  return content.to_drawing.bounds_of(content.bounds());
}

TEST(SvgTexts, WhiteSpaceIsCollapsedUnlessItIsPreserved) {
  EXPECT_THAT(words_in(svg_file("<text>\n  a  <tspan> b</tspan>&amp;<![CDATA[<c>]]> </text>"
                                "<text xml:space='preserve'> a  b</text><text> </text>")),
              ElementsAre("a b&<c>", " a  b"));
}

TEST(SvgTexts, SpansInheritAndOverrideTheirStyle) {
  const std::vector spans =
      first(
          "<style>.b{font:italic bold 2em Serif}</style><g font-size='5' font-family=\"'A B', "
          "monospace\"><text fill='red'>a<tspan class='b' fill='blue'>b</tspan></text></g>")
          .text->text.spans;
  ASSERT_THAT(spans, SizeIs(2));
  EXPECT_THAT(spans[0].style.fonts, ElementsAre("A B", "monospace"));
  EXPECT_EQ(spans[0].style.size, 5);
  EXPECT_EQ(spans[1].style.size, 10);
  EXPECT_EQ(spans[1].style.weight, 700);
  EXPECT_TRUE(spans[1].style.is_italic);
  EXPECT_EQ(spans[1].style.color, (Color{0, 0, 255}));
}

TEST(SvgTexts, LettersAndLinesArePlaced) {
  EXPECT_THAT(baselines_of(first("<text x='1 20 40' y='5' dy='0 1'>abc</text>")),
              ElementsAre(is_at(1, 5), is_at(20, 6), is_at(40, 6)));
  const Content lines = first(
      "<text transform='scale(2)' x='3' y='4' font-size='10'>a<tspan x='3' "
      "dy='1.5em'>b</tspan></text>");
  EXPECT_THAT(baselines_of(lines), ElementsAre(is_at(6, 8), is_at(6, 38)));
  EXPECT_EQ(words_of(lines.text), "a\nb");
  EXPECT_NEAR(box_of(first("<text x='50' text-anchor='middle'>abc</text>")).centre().x, 50, 1e-9);
  EXPECT_NEAR(box_of(first("<text x='50' text-anchor='end'>abc</text>")).max.x, 50, 1e-9);
}

TEST(SvgTexts, OneFollowsItsPath) {
  const Points starts = baselines_of(
      first("<defs><path id='p' d='M10 0V100'/></defs><text font-size='4'><textPath href='#p' "
            "startOffset='50%'>ab</textPath></text>"));
  ASSERT_THAT(starts, SizeIs(2));
  EXPECT_THAT(starts[0], is_at(10, 50, 1e-6));
  EXPECT_GT(starts[1].y, 51);
}

TEST(SvgPictures, AreFittedIntoTheirBox) {
  EXPECT_EQ(box_of(first(image("x='1' y='2'"))), (Box{{1, 2}, {3, 3}}));
  EXPECT_EQ(box_of(first(image("width='10' height='10'"))), (Box{{0, 2.5}, {10, 7.5}}));
  EXPECT_EQ(box_of(first(image("width='10' height='10' preserveAspectRatio='none'"))),
            (Box{{0, 0}, {10, 10}}));
  const Content sliced =
      first(image("width='10' height='10' preserveAspectRatio='xMinYMin slice'"));
  EXPECT_EQ(box_of(sliced), (Box{{0, 0}, {10, 10}}));
  EXPECT_EQ(sliced.to_drawing.bounds_of(sliced.picture->place), (Box{{0, 0}, {20, 10}}));
}

TEST(SvgPictures, OneThatIsElsewhereOrDamagedIsAPlaceholderAndIsKept) {
  for (const std::string address : {"/etc/passwd", "data:image/png;base64,AAAA"}) {
    const std::string body = "<image width='4' height='3' href='" + address + "'/>";
    EXPECT_FALSE(first(body).picture->base64);
    EXPECT_THAT(svg_after(body, {"move=1,0"}), HasSubstr("href='" + address + "'"));
  }
}

TEST(Base64, IsTheInverseOfItself) {
  EXPECT_EQ(to_base64("linepick\xFF"), "bGluZXBpY2v/");
  for (const std::string bytes : {"", "a", "ab", "abc", "\xFB\xEF\xBE\x01"})
    EXPECT_EQ(from_base64(to_base64(bytes)), bytes);
}

TEST(PictureHeaders, StateASizeOrNothing) {
  const std::string png = small_picture.substr(small_picture.find(',') + 1);
  EXPECT_EQ(read_picture_header(png)->pixels, (Point{2, 1}));
  for (std::size_t length = 0; length < 32; ++length)
    EXPECT_FALSE(read_picture_header(png.substr(0, length))) << length;
  using namespace std::string_literals;
  EXPECT_EQ(read_picture_header(to_base64("GIF89a\x05\0\x07\0\0\0\0"s))->pixels, (Point{5, 7}));
  EXPECT_EQ(read_picture_header(
                to_base64("\xFF\xD8\xFF\xE0\0\x04..\xFF\xC0\0\x0B\x08\0\x07\0\x05\x01..."s))
                ->pixels,
            (Point{5, 7}));
}

TEST(SavedSvgTexts, ChangeOnlyWhatDiffers) {
  const std::string start = "<text id='t' x='3' y='4' class='room'>";
  EXPECT_EQ(svg_after(start + "Hall</text>", {"set-text=Den"}), start + "Den</text>");
  EXPECT_EQ(svg_after(start + "Hall</text>", {"move=1,0"}),
            "<text id='t' x='4' y='4' class='room'>Hall</text>");
  EXPECT_EQ(svg_after(start + "<tspan id='a'>Big</tspan> <tspan fill='red'>hall</tspan></text>",
                      {"set-text=Big den"}),
            start + "<tspan id='a'>Big</tspan> <tspan fill='red'>den</tspan></text>");
  EXPECT_EQ(
      svg_after(image("x='1' y='2'") + "<path d='M0 9H9'/>", {"select-object=2,2.5", "delete"}),
      "<path d='M0 9H9'/>");
}

TEST(SavedSvgTexts, ANewHeightDoesNotMoveOneThatIsPlacedInEms) {
  const std::string file = svg_file("<text x='5em' y='4ex' font-size='10'>a</text>");
  EXPECT_THAT(baselines_of(contents_in(saved_in_place(file, {"text-height=30"}).bytes).at(0)),
              ElementsAre(is_at(50, 20)));
}

TEST(SavedSvgTexts, ANewOneNamesItsFont) {
  EXPECT_THAT(svg_after("<path d='M0 0H9'/>", {"text=1,2,3,a"}),
              HasSubstr("font-family=\"sans-serif\""));
}

TEST(SavedSvgTexts, WhatIsTypedStaysText) {
  const std::string typed = "</text><script>&amp;]]> \"a\"  b";
  const std::string font = "x\"; fill:url(a) '<";
  const std::string saved =
      saved_in_place(svg_file("<text>a</text>"), {"set-text=" + typed, "font=" + font}).bytes;
  for (const std::string& file : {saved, written_as("a.svg", source_of(saved)->drawing)}) {
    EXPECT_THAT(words_in(file), ElementsAre(typed));
    EXPECT_THAT(contents_in(file).at(0).text->text.first_style().fonts,
                ElementsAre("x fill:urla <"));
    EXPECT_THAT(file, Not(HasSubstr("<script")));
  }
}

TEST(SavedSvgTexts, GoWithTheRestOfTheDrawing) {
  const std::string file = svg_file(
      "<rect x='10' y='13' width='40' height='20'/><text x='20' y='22' font-size='6'>LID</text>" +
          image("x='12' y='15'"),
      "width='200mm' height='150mm' viewBox='0 0 200 150'");
  const std::vector laid_out = contents_in(saved_in_place(file, {"layout=a4,15"}).bytes);
  EXPECT_THAT(baselines_of(laid_out.at(0)), ElementsAre(is_at(60, 144, 1e-6)));
  EXPECT_THAT(box_of(laid_out.at(1)).size(), is_at(9, 4.5, 1e-6));
  EXPECT_THAT(baselines_of(contents_in(saved_in_place(file, {"convert-unit=cm"}).bytes).at(0)),
              ElementsAre(is_at(2, 2.2, 1e-6)));
  EXPECT_THAT(contents_in(saved_in_place(file, {"cut", "paste"}).bytes), SizeIs(2));
  EXPECT_THAT(contents_in(saved_in_place(file, {"duplicate"}).bytes), SizeIs(4));
}

TEST(SavedSvgTexts, ACropDeletesOrClipsThem) {
  const Drawing cropped =
      source_of(
          saved_in_place(svg_file("<text x='1' y='20'>in</text><text x='45' y='20'>across</text>"
                                  "<text x='90' y='20'>out</text>"),
                         {"crop=0,0,50,50"})
              .bytes)
          ->drawing;
  EXPECT_THAT(words_of(cropped), ElementsAre("in", "across"));
  const std::vector frames = frames_among(cropped, cropped.paint_order());
  EXPECT_FALSE(object_of(cropped, frames.at(0)).clip);
  EXPECT_TRUE(object_of(cropped, frames.at(1)).clip);
}

TEST(SavedSvgTexts, WhatCannotBePaintedMovesWithTheWholeDrawing) {
  const std::string body =
      "<path d='M0 0H9'/><path d='M0 5H9'/><foreignObject width='5' height='5'/>";
  EXPECT_THAT(svg_after(body, {"move=7,0"}), HasSubstr("height='5' transform=\"translate(7,0)\""));
  EXPECT_THAT(svg_after(body, {"select=4,0", "move=7,0"}), HasSubstr("height='5'/>"));
}

TEST(SvgTexts, PassToADxfAndBack) {
  const Drawing drawing =
      source_of(svg_file("<g fill='red' stroke='none' font-size='10'><text x='10' y='20' "
                         "text-anchor='end'>Hall</text><text transform='rotate(30)' x='40' y='5'>"
                         "a<tspan font-weight='bold'>b</tspan></text></g>",
                         "width='100mm' height='100mm' viewBox='0 0 100 100'"))
          ->drawing;
  const Drawing in_dxf = source_of(written_as("a.dxf", drawing))->drawing;
  const Drawing back = source_of(written_as("a.svg", in_dxf))->drawing;
  EXPECT_THAT(words_of(in_dxf), ElementsAre("Hall", "ab"));
  EXPECT_EQ(words_of(back), words_of(drawing));
  for (std::size_t i = 0; i < 2; ++i) {
    const auto [was, now] = std::pair{contents_of(drawing).at(i), contents_of(back).at(i)};
    EXPECT_THAT(box_of(now).size(), is_near(box_of(was).size(), 1e-4));
    const Point apart = baselines_of(was)[0] - baselines_of(contents_of(drawing)[0])[0];
    EXPECT_THAT(baselines_of(now)[0] - baselines_of(contents_of(back)[0])[0],
                is_at(apart.x, back.properties().y_up ? -apart.y : apart.y, 1e-4));
  }
}

TEST(LockedPictures, AreUnlockedAndLockedAgain) {
  const std::string file =
      svg_file(image("x='1' y='2' width='20' height='10'") + "<path d='M0 30H9'/>");
  const std::string locked = saved_in_place(file, {"lock-picture"}).bytes;
  EXPECT_THAT(contents_in(locked), IsEmpty());
  EXPECT_EQ(source_of(locked)->drawing.setup().underlay->place.box(), (Box{{1, 2}, {21, 12}}));
  const Drawing freed =
      source_of(saved_in_place(locked, {"unlock-picture", "move=1,0"}).bytes)->drawing;
  EXPECT_FALSE(freed.setup().underlay);
  EXPECT_EQ(box_of(contents_of(freed).at(0)), (Box{{2, 2}, {22, 12}}));
  EXPECT_NE(content_of(freed, freed.paint_order().front()), nullptr) << "it is under the lines";
  EXPECT_THAT([&] { saved_in_place(file, {"rotate=10", "lock-picture"}); }, refuses("turned"));
}

}  // namespace
}  // namespace linepick::test::svg_texts
