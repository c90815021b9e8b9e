// Tests how each kind of edit changes an SVG's text when it is saved in place, byte for byte.
#include <gmock/gmock.h>

#include <linepick/platform/encodings.hpp>

#include "support/patched_text.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(SvgPatch, AMovedShapeKeepsItsKindAndAllButItsNumbers) {
  EXPECT_EQ(
      svg_after("<line id='a' x1='1' y1='1in' x2='9' y2='96' data-k='v'><title>t</title></line>",
                {"move=2,0"}),
      "<line id='a' x1='3' y1='1in' x2='11' y2='96' data-k='v'><title>t</title></line>");
  EXPECT_EQ(svg_after(R"(<rect x="1" width="9" height="5" rx="1"/>)", {"move=2,3"}),
            R"(<rect x="3" width="9" height="5" rx="1" y="3"/>)");
  EXPECT_EQ(svg_after(R"(<circle cx="0.1" cy="5" r="2"/>)", {"move=0.2,0"}),
            R"(<circle cx="0.3" cy="5" r="2"/>)");
  EXPECT_EQ(svg_after(R"(<polygon points="0 0 9 0 9 9"/>)", {"select=4,0", "delete"}),
            R"(<polyline points="9,0 9,9 0,0"/>)");
  EXPECT_EQ(svg_after(R"(<rect width="8" height="4"/>)", {"select=8,2", "move=2,0"}),
            R"(<rect width="10" height="4"/>)");
}

TEST(SvgPatch, NumbersAreThoseOfTheElementsOwnSpace) {
  EXPECT_EQ(svg_after(R"x(<g transform="rotate(90) scale(2)"><path d="M1 1H5"/></g>)x",
                      {"move=0,4", "thickness=3"}),
            R"x(<g transform="rotate(90) scale(2)"><path d="M3,1L7,1" stroke-width="1.5"/></g>)x");
}

TEST(SvgPatch, TheOtherSubpathsKeepTheirText) {
  EXPECT_EQ(svg_after("<path d='m0 0 5 0\n m0 10 h5\n m0 10 5,0\n M0 30h1e1'/>",
                      {"select=7,10", "move=0,1"}),
            "<path d='m0 0 5 0\n M5,11L10,11\n M10,20l5,0\n M0 30h1e1'/>");
  EXPECT_EQ(svg_after("<path id='a' d='M0 0h5M0 9h5'/>", {"select=2,9", "color=red"}),
            "<path id='a' d='M0 0h5'/><path d='M0 9h5' stroke=\"#ff0000\"/>");
}

TEST(SvgPatch, AStyleIsSetWhereItWasOrElseWhereItWins) {
  const auto thickened = [](std::string_view sheet, std::string_view more) {
    const std::string style = fmt::format("<style>{}</style>", sheet);
    return svg_after(fmt::format("{}<path class='c' d='M0 0H9' {}/>", style, more), {"thickness=3"})
        .substr(style.size());
  };
  EXPECT_EQ(thickened("", "stroke-width='2'"), "<path class='c' d='M0 0H9' stroke-width='3'/>");
  EXPECT_EQ(thickened("", "style='stroke-width: 2; a: b'"),
            "<path class='c' d='M0 0H9' style='stroke-width: 3; a: b'/>");
  EXPECT_EQ(thickened(".c{stroke-width:2}", ""),
            "<path class='c' d='M0 0H9' style=\"stroke-width:3\" />");
  EXPECT_EQ(thickened(".c{stroke-width:2!important}", ""),
            "<path class='c' d='M0 0H9' style=\"stroke-width:3 !important\" />");
}

TEST(SvgPatch, AShapeThatBecomesAPathKeepsWhatARuleGaveIt) {
  EXPECT_THAT(svg_after("<style>rect{fill:blue}</style><rect width='9' height='9'/>",
                        {"select=4,0", "move=1,0"}),
              HasSubstr(R"(<path fill="blue" d="M1,0L10,0L9,9L0,9Z"/>)"));
}

TEST(SvgPatch, LinesComeAndGoWithTheirOwnLinesOfText) {
  EXPECT_EQ(svg_after("\r\n  <path d='M0 0H9'/>\r\n  <path d='M0 5H9'/>\r\n",
                      {"select=1,0", "delete", "line=1,1,2,2", "thickness=1", "cap=butt"}),
            "\r\n  <path d='M0 5H9'/>\r\n  <path d=\"M1,1L2,2\"/>\r\n");
}

TEST(SvgPatch, ANewLineGetsNothingFromTheGroupThatItComesAfter) {
  const std::string group =
      svg_layer("A", "<g opacity='.5' clip-path='url(#c)'><path d='M0 0H9'/></g>",
                "fill='red' stroke-dasharray='1'");
  EXPECT_THAT(svg_after(group, {"line=1,1,2,2"}),
              HasSubstr(R"(</g><path fill="none" stroke-dasharray="none" d="M1,1L2,2")"));
}

TEST(SvgPatch, AShapeKeepsItsStyleAndPositionOnAnotherLayer) {
  const std::string body = svg_layer("A", "<rect id='r' width='4' height='4'/>",
                                     "fill='blue' fill-rule='evenodd' transform='translate(3)'") +
                           svg_layer("B", "");
  EXPECT_THAT(
      svg_after(body, {"move-to-layer=B"}),
      HasSubstr(
          R"x('B' ><rect id='r' width='4' height='4' fill="blue" fill-rule="evenodd" transform="translate(3,0)"/></g>)x"));
}

TEST(SvgPatch, RaisingMovesTheElementAlone) {
  EXPECT_EQ(svg_after("<path d='M0 0H9'/><path d='M0 3H9'/><path d='M0 6H9'/>",
                      {"select=1,0", "raise-to-top"}),
            "<path d='M0 3H9'/><path d='M0 6H9'/><path d='M0 0H9'/>");
}

TEST(SvgPatch, AFillStaysWholeWhenOneSideIsRestyledAndStillFollowsAfterwards) {
  const std::string once =
      saved_in_place(svg_file("<rect id='r' width='9' height='9' fill='blue'/>"),
                     {"select=4,0", "thickness=3"})
          .bytes;
  EXPECT_THAT(once, HasSubstr("<rect id='r' width='9' height='9' fill='blue' stroke=\"none\"/>"));
  EXPECT_EQ(source_of(once)->drawing.size(), 4);
  EXPECT_THAT(
      saved_in_place(once, {"thickness=2", "move=1,0"}).bytes,
      AllOf(HasSubstr("<rect id='r' width='9' height='9' fill='blue' stroke=\"#000000\" x=\"1\""),
            Not(HasSubstr("<g"))));
}

TEST(SvgPatch, AShapeWithOnlyAFillStaysOneUntilItIsThickened) {
  const std::string shape = "<path d='M0 0H9V9' stroke='none' fill='blue'/>";
  EXPECT_EQ(svg_after(shape, {"color=red"}), "<path d='M0 0H9V9' stroke='none' fill='#ff0000'/>");
  EXPECT_EQ(svg_after(shape, {"thickness=2"}),
            "<path d='M0 0H9V9Z' stroke='#0000ff' fill='blue' stroke-width=\"2\"/>");
}

TEST(SvgPatch, AGradientMovesWithItsShape) {
  EXPECT_THAT(svg_after("<path d='M0 0H9V9Z' fill='url(#g)'/>", {"move=5,0"}),
              HasSubstr("d='M0 0H9V9Z' fill='url(#g)' transform=\"translate(5,0)\""));
}

TEST(SvgPatch, JoiningLinesGivesThemNoFill) {
  const std::string file = "<svg stroke='red'><path d='M0 0H9'/><path d='M9 0V9'/></svg>";
  EXPECT_EQ(saved_in_place(file, {"join"}).bytes,
            "<svg stroke='red'><path d='M0,0L9,0L9,9' fill=\"none\"/></svg>");
}

TEST(SvgPatch, AUseMovesAsOneAndIsBrokenUpAloneByAnEditInsideIt) {
  const std::string defs =
      "<defs><g id='s'><path d='M0 0H9'/><path d='M0 3H9'/><text>A</text></g></defs>";
  const std::string other = "<use href='#s' y='50'/>";
  const std::string body = defs + "<use id='u' href='#s' y='10'/>" + other;
  EXPECT_EQ(svg_after(body, {"select-object=1,13", "move=0,5"}),
            defs + "<use id='u' href='#s' y='15'/>" + other);
  EXPECT_EQ(
      svg_after(body, {"select=1,10", "delete"}),
      defs +
          R"x(<g id='u' linepick:group="unlinked"><g transform="translate(0,10)"><g><path d='M0 3H9'/><text>A</text></g></g></g>)x" +
          other);
  EXPECT_EQ(saved_in_place(svg_file(body), {"select=1,10", "delete"}).losses.count(Loss::blocks),
            1);
}

TEST(SvgPatch, ALineThatLeavesANestedViewportIsNotCutOff) {
  const std::string body = "<svg width='9' height='9'><line x2='5'/></svg>";
  EXPECT_THAT(svg_after(body, {"move=1,1"}), Not(HasSubstr("overflow")));
  EXPECT_THAT(svg_after(body, {"move=8,1"}), HasSubstr("height='9' overflow=\"visible\">"));
}

TEST(SvgPatch, AClonesLinesStayWhereTheyWereWhenItsOriginalIsEdited) {
  EXPECT_EQ(
      svg_after("<path id='a' d='M0 0H9'/><use href='#a' transform='scale(2)' y='9'/>",
                {"select=1,0", "move=1,0"}),
      R"x(<path id='a' d='M1,0L10,0'/><g transform='scale(2)' linepick:group="unlinked"><g transform="translate(0,9)"><path d='M0 0H9'/></g></g>)x");
}

TEST(SvgPatch, LayersAreRenamedHiddenLockedReorderedAndDeletedWithTheirText) {
  const std::string a = svg_layer("A", "<path d='M0 0H9'/><text>a</text>");
  const std::string b = svg_layer("B", "<path d='M0 5H9'/><text>b</text>");
  EXPECT_EQ(svg_after(a + b, {"current-layer=A", "raise-layer"}), b + a);
  EXPECT_EQ(svg_after(a + b, {"current-layer=A", "delete-layer"}), b);
  EXPECT_THAT(svg_after(a + b, {"current-layer=B", "rename-layer=<'&", "hide-layer", "lock-layer"}),
              AllOf(testing::StartsWith(a), HasSubstr("label='&#60;&#39;&#38;'"),
                    HasSubstr("display:none"), HasSubstr("insensitive=\"true\"")));
}

TEST(SvgPatch, LooseLinesGetAGroupOnlyOnceTheirLayerNeedsOne) {
  const std::string body = "<text>a</text><path d='M0 0H9'/>";
  EXPECT_THAT(svg_after(body, {"rename-layer=Cut"}),
              testing::EndsWith(R"(inkscape:label="Cut">)" + body + "</g>"));
}

TEST(SvgPatch, ALayerThatOnlyAnEmptyShapeImpliesCanBeUsedLikeAnyOther) {
  const std::string body = "<g id='a'><path d='M0 0H9'/></g><path d=''/>";
  EXPECT_EQ(svg_after(body, {}), body);
  EXPECT_EQ(svg_after(body, {"current-layer=a", "raise-layer"}), body);
  EXPECT_THAT(svg_after(body, {"move-to-layer=Layer 2"}),
              testing::EndsWith("\"Layer 2\"><path d='M0 0H9'/></g>"));
  EXPECT_THAT(svg_after("", {"line=0,0,1,1"}), testing::StartsWith("<path d=\"M0,0L1,1\""));
}

TEST(SvgPatch, ANewUnitChangesOnlyTheRootAndSoTakesTheTextAlong) {
  const std::string body = "<text x='9'>a</text><path d='M0.1 0H90' stroke='red'/></svg>";
  const std::string root = "<svg width='192' height='96'";
  EXPECT_EQ(saved_in_place(root + ">" + body, {"convert-unit=in"}).bytes,
            "<svg width='2in' height='1in' viewBox=\"0 0 192 96\">" + body);
  EXPECT_EQ(saved_in_place(root + ">" + body, {"page=-8,0,200,100"}).bytes,
            "<svg width='200' height='100' viewBox=\"-8 0 200 100\">" + body);
}

TEST(SvgPatch, TheTokenDoesNotChangeHowAnotherProgramsFileIsMeasured) {
  const std::string file =
      "<svg inkscape:version='0.48' width='90' height='90'><path d='M0 0H90' stroke='red'/></svg>";
  const SharedSource source = source_of(file);
  const Drawing back =
      source_of(save_in_place(*source, with_a_token(source->drawing)).bytes)->drawing;
  EXPECT_EQ(back.properties().token->start, (Point{3, 4}));
  EXPECT_DOUBLE_EQ(length(back[0]), 25.4);
}

TEST(SvgPatch, AFileKeepsItsEncoding) {
  const auto file = [](const char* encoding, std::string_view label) {
    const bool has_a_mark = std::string_view(encoding).starts_with("UTF-16");
    return *encode(
        fmt::format(
            "{}<?xml version='1.0' encoding='{}'?><svg "
            "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'><!-- \u00a7 -->{}</svg>",
            has_a_mark ? "\uFEFF" : "", has_a_mark ? "UTF-16" : encoding, svg_layer(label, "")),
        encoding);
  };
  for (const char* encoding : {"UTF-16LE", "UTF-16BE", "ISO-8859-1", "Shift_JIS"})
    EXPECT_EQ(saved_in_place(file(encoding, "A"), {"rename-layer=\u20ac"}).bytes,
              file(encoding, "&#8364;"))
        << encoding;
}

TEST(SvgPatch, AResultThatIsNotTheDrawingIsRefused) {
  const SharedSource source =
      source_of(svg_file("<path d='M0 0H9'/><path d='M0 5H9'/>", "width='9' height='9'"));
  const PatchResult patched = source->format->patch(*source, source->drawing, {});
  const auto check = [&](const std::vector<std::string>& steps) {
    check_read_back(after_steps(*source, steps), source->drawing, patched);
  };
  EXPECT_NO_THROW(check({}));
  for (const char* step :
       {"move=0.001,0", "thickness=1.001", "color=#000001", "cap=round", "reverse", "delete",
        "duplicate", "hide-layer", "remove-page", "convert-unit=mm"})
    EXPECT_THROW(check({step}), Error) << step;
  EXPECT_THROW(check_read_back(with_a_token(source->drawing), source->drawing, patched), Error);
}

}  // namespace
}  // namespace linepick::test
