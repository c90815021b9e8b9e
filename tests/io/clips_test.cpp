// Tests SVG's clip paths: that only what they show is read, and that edits of it are saved in
// place.
#include <linepick/io/svg/svg.hpp>

#include "support/curves.hpp"
#include "support/patched_text.hpp"
#include "support/random_edits.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string window =
    "<clipPath id='c'><rect x='40' y='40' width='20' height='20'/></clipPath>";
const std::string across = "<path d='M0 50H100' clip-path='url(#c)'/>";

Outlines shown_by(const std::string& body) {
  return outlines_of(read_svg(svg_file(body)).drawing);
}

TEST(ClipPaths, OnlyWhatShowsIsRead) {
  const ReadResult read =
      read_svg(svg_file(window + across + "<path d='M0 0H9' clip-path='url(#c)'/>"));
  EXPECT_EQ(outlines_of(read.drawing), (Outlines{{{40, 50}, {60, 50}}}));
  EXPECT_EQ(read.losses.count(Loss::clipped), 2);
  EXPECT_EQ(read.losses.count(Loss::clips), 0);
  EXPECT_EQ(shown_by(window +
                     "<rect x='45' y='45' width='30' height='5' style='clip-path:url(\"#c\")'/>"),
            (Outlines{{{60, 50}, {45, 50}, {45, 45}, {60, 45}}}));
}

TEST(ClipPaths, WhatLiesWhollyInsideIsReadAsIfThereWereNone) {
  const std::string shapes = "<circle cx='50' cy='50' r='10'/><path d='M40 40H60Q55 55 45 45Z'/>";
  const ReadResult read = read_svg(svg_file(window + "<g clip-path='url(#c)'>" + shapes + "</g>"));
  EXPECT_TRUE(same_drawing(read.drawing, read_svg(svg_file(shapes)).drawing));
  EXPECT_EQ(read.losses.count(Loss::clipped), 0);
}

TEST(ClipPaths, ALineAlongTheEdgeIsNotLostToTheFilesRounding) {
  EXPECT_EQ(shown_by(window + "<path d='M40 60.0001H60' clip-path='url(#c)'/>"),
            (Outlines{{{40, 60.0001}, {60, 60.0001}}}));
}

TEST(ClipPaths, LieInTheUserSpaceOfWhatRefersToThem) {
  EXPECT_EQ(shown_by(window + "<g transform='scale(2)' clip-path='url(#c)'><path "
                              "transform='translate(0 50)' d='M0 0H99'/></g>"),
            (Outlines{{{80, 100}, {120, 100}}}));
  EXPECT_EQ(
      shown_by(
          window +
          "<defs><path id='p' d='M0 50H99'/></defs><use href='#p' x='5' clip-path='url(#c)'/>"),
      (Outlines{{{45, 50}, {65, 50}}}));
  EXPECT_EQ(shown_by("<defs><rect id='r' width='10' height='99'/></defs><clipPath id='c' "
                     "transform='scale(2 1)'>"
                     "<use href='#r' x='5' transform='translate(1)'/></clipPath>" +
                     across),
            (Outlines{{{12, 50}, {32, 50}}}));
}

TEST(ClipPaths, ChildrenAddUpAndNestedOnesNarrow) {
  EXPECT_EQ(shown_by("<clipPath id='c'><circle cx='20' cy='50' r='10'/><path d='M25 0V99H40V0'/>"
                     "<rect x='70' width='9' height='99'/><rect width='99' height='99' "
                     "display='none'/></clipPath>" +
                     across),
            (Outlines{{{10, 50}, {40, 50}}, {{70, 50}, {79, 50}}}));
  const std::string left = "<clipPath id='d'><rect width='50' height='99'/></clipPath>";
  EXPECT_EQ(shown_by(window + left + "<g clip-path='url(#d)'>" + across + "</g>"),
            (Outlines{{{40, 50}, {50, 50}}}));
  const std::string rings = "<clipPath id='c'><path d='M10 0V99H90V0ZM20 9V90H80V9Z'/></clipPath>";
  EXPECT_EQ(shown_by(rings + across), (Outlines{{{10, 50}, {90, 50}}}));
  EXPECT_EQ(shown_by("<defs clip-rule='evenodd'>" + rings + "</defs>" + across),
            (Outlines{{{10, 50}, {20, 50}}, {{80, 50}, {90, 50}}}));
  EXPECT_THAT(shown_by("<clipPath id='c'/>" + across), IsEmpty());
}

TEST(ClipPaths, OneThatCannotBeFollowedHidesNothingAndIsReported) {
  for (const char* clip :
       {"", "<rect id='c' display='none'/>", "<clipPath id='c'><text>A</text></clipPath>",

        "<clipPath id='c' clip-path='url(#c)'><rect width='9' height='99'/></clipPath>"}) {
    const ReadResult read = read_svg(svg_file(clip + across));
    EXPECT_EQ(outlines_of(read.drawing), (Outlines{{{0, 50}, {100, 50}}})) << clip;
    EXPECT_EQ(read.losses.count(Loss::clips), 1);
  }
}

TEST(ClipPaths, AShapeKeepsItsHiddenPartThroughANewStyleOrAMove) {
  EXPECT_EQ(svg_after(window + across, {}), window + across);
  EXPECT_THAT(svg_after(window + across, {"color=red"}),
              AllOf(HasSubstr("d='M0 50H100' clip-path='url(#c)'"), HasSubstr("#ff0000")));
  EXPECT_THAT(svg_after(window + across, {"move=30,0"}),
              HasSubstr("d='M0 50H100' clip-path='url(#c)' transform=\"translate(30,0)\""));
}

TEST(ClipPaths, AReshapedOneBecomesWhatShowedOfItAndItsFillStays) {
  const WriteResult written =
      saved_in_place(svg_file(window + "<path fill='red' d='M0 50H50V100' clip-path='url(#c)'/>"),
                     {"select=45,50", "delete"});
  EXPECT_THAT(written.bytes,
              HasSubstr("<path fill='red' d='M0 50H50V100' clip-path='url(#c)' stroke=\"none\"/>"));
  EXPECT_EQ(outlines_of(lines_only(source_of(written.bytes)->drawing)),
            (Outlines{{{50, 50}, {50, 60}}}));
  EXPECT_THAT(written.losses.notices(), testing::Contains(HasSubstr("only those that showed")));
}

TEST(ClipPaths, ALineThatLeavesItsGroupsClipIsFreedAndTheOthersStayClipped) {
  const std::string body =
      window +
      "<g id='g' clip-path='url(#c)'><path d='M0 42H99'/><path d='M45 50H55'/><text>A</text></g>";
  EXPECT_EQ(svg_after(body, {"select=50,50", "move=1,0"}).find("<g id='g' clip-path='url(#c)'>"),
            window.size());
  EXPECT_EQ(svg_after(body, {"select=50,50", "move=30,0"}),
            window +
                "<g id='g'><g linepick:object=\"no\" clip-path=\"url(#c)\"><path d='M0 "
                "42H99'/></g><path d='M75,50L85,50'/>"
                "<g linepick:object=\"no\" clip-path=\"url(#c)\"><text>A</text></g></g>");
}

// Saving in place reads its own result back, and throws unless that equals the drawing.
TEST(ClipPaths, AnyEditOfAClippedFileIsSavedInPlace) {
  const SharedSource source = source_of(svg_file(
      "<style>.k{clip-path:url(#c)}</style>" + window +
          "<clipPath id='round'><circle cx='50' cy='50' r='35'/></clipPath><defs><path id='p' "
          "d='M0 0L60 70H0'/></defs>" +
          svg_layer(
              "A",
              "<g transform='rotate(10 50 50)'><path d='M0 30H99M0 35C30 0 60 99 99 35'/><path "
              "d='M0 0H5'/>"
              "<circle class='k' cx='42' cy='50' r='8' fill='red'/></g><use href='#p' x='9' "
              "class='k'/>" +
                  svg_layer("B", "<rect x='45' y='45' width='9' height='9'/><use href='#p'/>"),
              "clip-path='url(#round)'") +
          across +
          "<rect x='30' y='45' width='20' height='9' class='k' stroke='none' fill='blue'/>",
      "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' width='100mm' height='100mm' "
      "viewBox='0 0 100 100'"));
  for (unsigned seed = 0; seed < 120; ++seed) {
    Document document(source->drawing);
    RandomEditor editor(document, seed, seed % 2 == 0);
    std::string edits;
    for (unsigned count = 0; count <= seed % 3; ++count)
      edits += editor.edit(RandomEditor::Reach::everything) + ", ";
    EXPECT_NO_THROW(save_in_place(*source, document.drawing())) << edits << "seed " << seed;
  }
}

}  // namespace
}  // namespace linepick::test
