// Tests that saving in place keeps whatever the user did not delete, with its appearance unchanged.
#include <linepick/io/patch/unpainted_items.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/objects/frames.hpp>

#include "support/curves.hpp"
#include "support/patched_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string tag_block =
    "0 BLOCK 2 TAG 0 LINE 11 20 0 LINE 10 20 11 20 21 9 0 TEXT 10 2 20 3 1 Pantry 0 ENDBLK";
const std::string tag_insert =
    "0 INSERT 5 A 8 0 66 1 2 TAG 10 10 20 0 0 ATTRIB 5 B 10 12 20 5 40 2 1 No.7 2 N 0 SEQEND 5 C";
const std::string tag_symbol =
    "<defs><g id='t'><path d='M0 0H20'/><text x='2'>Pantry</text></g></defs><use href='#t' "
    "x='10'/>";

std::size_t texts_shown_in(const std::string& file) {
  const Drawing drawing = source_of(file)->drawing;
  return count_content(drawing, drawing.paint_order()).texts;
}

TEST(Keeping, ALineKeepsItsColourWhenTheNeighbourThatARuleNamesIsDeleted) {
  for (const char* element : {"<style>{}</style>", "<style type='text/css'>{}</style >"}) {
    const WriteResult saved =
        saved_in_place(svg_file(fmt::format(fmt::runtime(element), ".first + path{stroke:red}") +
                                "<path class='first' d='M0 1H9'/><path d='M0 20H9'/>"),
                       {"select=4,1", "delete"});
    const Drawing drawing = source_of(saved.bytes)->drawing;
    ASSERT_EQ(drawing.size(), 1) << element;
    EXPECT_EQ(drawing[0].style.color, (Color{255, 0, 0})) << element;
    EXPECT_THAT(saved.losses.notices(), testing::ElementsAre(HasSubstr("states its own style")));
  }
}

TEST(Keeping, ABlocksTextOutlastsEveryStepThatUsesUpItsLines) {
  const std::string dxf = dxf_file("0 LINE 5 D 8 0 11 10 " + tag_insert, tag_block, "", of_2004);
  const std::string svg = svg_file("<path d='M0 0H10'/>" + tag_symbol);
  for (const char* step : {"fix", "join", "merge=0.05"}) {
    const std::string saved = saved_in_place(dxf, {step}).bytes;
    EXPECT_THAT(saved, AllOf(HasSubstr("INSERT"), HasSubstr("No.7"))) << step;
    EXPECT_EQ(texts_shown_in(saved), 2) << step;
    EXPECT_EQ(texts_shown_in(saved_in_place(svg, {step}).bytes), 1) << step;
  }
  EXPECT_THAT(saved_in_place(dxf, {"select-object=30,5", "delete"}).bytes,
              AllOf(HasSubstr("11\n10\n"), Not(HasSubstr("No.7"))));
  EXPECT_EQ(texts_shown_in(saved_in_place(svg, {"select=29,0", "delete"}).bytes), 1);
  EXPECT_EQ(texts_shown_in(saved_in_place(svg, {"select-text", "delete"}).bytes), 0);
}

TEST(Keeping, TheGuardRefusesAResultThatLacksATextAPictureOrAFill) {
  const std::vector<std::string> parts{"<text>Hall</text>",
                                       "<image href='a.png' width='1' height='1'/>",
                                       "<path d='M0 0H9V9Z' fill='red'/>"};
  const SharedSource source = source_of(svg_file(parts[0] + parts[1] + parts[2]));
  const auto guarding = [&](const std::string& body) {
    return [&, body] {
      const SharedSource back = source_of(svg_file(body));
      check_items_are_kept(*source, source->drawing, back->map.items);
      check_read_back(back->drawing, source->drawing, patch_svg(*source, source->drawing, {}));
    };
  };
  EXPECT_NO_THROW(guarding(parts[2] + parts[1] + parts[0])());
  EXPECT_THAT(guarding(parts[1] + parts[2]), refuses("text"));
  EXPECT_THAT(guarding("<text>Hell</text>" + parts[1] + parts[2]), refuses("text"));
  EXPECT_THAT(guarding(parts[0] + parts[2]), refuses("picture"));
  EXPECT_THAT(guarding(parts[0] + parts[1] + "<path d='M0 0H9V9Z'/>"), refuses("fill"));
  EXPECT_THAT(guarding(parts[0] + parts[1] + "<path d='M0 0H9V9Z' fill='tan'/>"), refuses("fill"));
}

TEST(Keeping, ABlocksTextMovesWithLinesThatHaveAlsoBeenRestyled) {
  const std::vector<std::string> steps{"move=100,0", "color=red"};
  EXPECT_THAT(dxf_after(dxf_file(tag_insert, tag_block, "", of_2004), steps),
              AllOf(HasSubstr("10 110.0 20 0"), HasSubstr("ATTRIB 62 1 5 B 10 112.0")));
  EXPECT_THAT(svg_after(tag_symbol, steps), HasSubstr(R"x(<text x='102' fill="#ff0000")x"));
}

TEST(Keeping, AGroupThatIsAddedToASwitchHasTheFilesPrefix) {
  const WriteResult saved = saved_in_place(
      "<s:svg xmlns:s='http://www.w3.org/2000/svg'><s:switch><s:path d='M0 0H9' stroke='red'/>"
      "<s:path d='M0 5H9' stroke='blue'/></s:switch></s:svg>",
      {"delete"});
  EXPECT_THAT(saved.bytes, HasSubstr("<s:switch><s:g></s:g><s:path d='M0 5H9'"));
}

TEST(Keeping, AMirroredAttributeStaysUpright) {
  const std::string saved =
      dxf_after(dxf_file(tag_insert, tag_block, "", of_2004), {"flip-horizontal"});
  const std::string attribute = saved.substr(saved.find("ATTRIB"));
  EXPECT_THAT(attribute, AllOf(HasSubstr(" 72 2 11 28.0 21 5.0"), Not(HasSubstr(" 50 180"))));
}

TEST(Keeping, OrdinaryEditsAreSaved) {
  const auto expect_saved = [](const std::string& file, const std::vector<std::string>& steps) {
    const SharedSource source = source_of(file);
    const Drawing drawing = after_steps(*source, steps);
    const Drawing back = source_of(save_in_place(*source, drawing).bytes)->drawing;
    EXPECT_EQ(back.properties().unit, drawing.properties().unit);
    EXPECT_LT(distance_between(back, drawing, 1e-4), 1e-3) << file;
  };
  for (const char* step : {"layout=a4,15", "fit-page", "remove-page"})
    expect_saved(svg_file("<rect width='70' height='30'/>", "width='8cm' height='5cm'"), {step});
  // Whether its last curve ends just at its start depends on the rounding.
  for (int tenths = 1; tenths < 30; ++tenths)
    expect_saved(svg_file(fmt::format("<path stroke='none' fill='red' d='M{}.7,20.3m.1,.2c9,0 9,9 "
                                      "4.1,7.3s-9,0 -4.1,-7.3'/>",
                                      tenths),
                          "viewBox='0 0 99.9 99.9'"),
                 {"convert-unit=mm", "move=1,0"});
  expect_saved(svg_file("<style>#b > path{stroke:green}</style>" +
                        svg_layer("A", "<path d='M0 0H9V9Z' stroke='none' fill='teal'/>") +
                        svg_layer("B", "", "id='b'")),
               {"select-layer=A", "move-to-layer=B"});
  expect_saved(svg_file("<defs><path id='p' d='M0 0h10v10h-10z'/></defs><use href='#p' "
                        "transform='translate(70 30) scale(1.5 -1)'/>",
                        "width='200mm' height='150mm' viewBox='0 0 200 150'"),
               {"taper=2,1", "chamfer=3", "fit-page"});
  expect_saved(svg_file("<clipPath id='c'><circle cx='9' cy='9' r='5'/></clipPath><rect width='20' "
                        "height='20' stroke='none' fill='red' clip-path='url(#c)'/>"
                        "<path d='M0 0H9'/>",
                        "viewBox='0 0 20 20'"),
               {"select=4,0", "delete", "remove-page"});
}

TEST(Keeping, AFillOutlastsTheBreakingUpOfAnOutlineThatAnEarlierSaveHasSplit) {
  const std::string split =
      saved_in_place(svg_file("<path d='M0 0H9V9H0' fill='red'/><path d='M20 0H30'/>"),
                     {"select=4,0", "break-loose"})
          .bytes;
  EXPECT_THAT(saved_in_place(split, {"select=4,0", "raise-to-top"}).bytes,
              HasSubstr("d='M0 0H9V9H0' fill='red'"));
}

TEST(Keeping, NoRuleOfAStyleSheetComesToMatchACopy) {
  EXPECT_THAT(svg_after("<style>g g circle{fill:gold}</style><defs><g id='d'><circle r='9' "
                        "fill='black'/></g></defs><use href='#d'/>",
                        {"thickness=2"}),
              HasSubstr("style=\"fill:black;"));
}

TEST(Keeping, TheEdgeOfAFillGainsNoStrokeFromFix) {
  const std::string file =
      "<svg><rect width='9' height='9' fill='red'/><rect x='9' width='9' height='9' "
      "fill='red'/></svg>";
  const std::string saved = saved_in_place(file, {"fix"}).bytes;
  EXPECT_THAT(saved, Not(HasSubstr("stroke")));
  EXPECT_EQ(count_lines(source_of(saved)->drawing), 7);
}

TEST(Keeping, AnEditedLineStillShowsInOtherPrograms) {
  const std::string fixed_region =
      "<filter id='f' filterUnits='userSpaceOnUse' x='0' y='0' width='20' "
      "height='20'><feOffset/></filter>";
  EXPECT_THAT(svg_after(fixed_region + "<path d='M1 1L9 9' filter='url(#f)'/>", {"move=50,0"}),
              HasSubstr("d='M1 1L9 9' filter='url(#f)' transform=\"translate(50,0)\""));
  // A horizontal line's bounding box has no height, so nor has anything that is sized relative to
  // it.
  const std::vector<std::string> steps{"select=9,5", "delete"};
  EXPECT_THAT(
      svg_after("<filter id='f'><feOffset/></filter><path d='M0 0H9V9' filter='url(#f)'/>", steps),
      HasSubstr("filterUnits=\"userSpaceOnUse\""));
  EXPECT_THAT(svg_after("<linearGradient id='g'><stop stop-color='red'/></linearGradient><path "
                        "d='M0 0H9V9' stroke='url(#g)'/>",
                        steps),
              AllOf(HasSubstr("#ff0000"), Not(HasSubstr("url(#g)"))));
}

TEST(Keeping, AClipKeepsItsShapeWhenTheLineThatItUsesIsDeleted) {
  EXPECT_THAT(svg_after("<rect id='r' width='9' height='9'/><clipPath id='c'><use "
                        "href='#r'/></clipPath><text clip-path='url(#c)'>A</text>",
                        {"delete"}),
              AllOf(HasSubstr("<use href='#linepick-copy1'/>"), HasSubstr("<defs><rect"),
                    HasSubstr("linepick-copy1\"/></defs>")));
}

TEST(Keeping, InkscapeIsLeftNothingFromWhichToUndoAnEdit) {
  const auto saved = [](const std::string& body, const std::vector<std::string>& steps) {
    return saved_in_place(
               svg_file(body,
                        "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' "
                        "xmlns:sodipodi='http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd'"),
               steps)
        .bytes;
  };
  EXPECT_THAT(saved("<g inkscape:path-effect='#m'><path d='M0 0L9 9M30 0L21 9' "
                    "inkscape:original-d='M0 0L9 9'/></g>",
                    {"select=30,0", "delete"}),
              AllOf(Not(HasSubstr("path-effect")), Not(HasSubstr("original-d"))));
  const std::string box = "<rect id='a' width='9' height='9'/>";
  const std::string connector =
      box + "<path d='M9 5H40' inkscape:connector-type='polyline' inkscape:connection-start='#a'/>";
  const std::string offset = box +
                             "<path d='M-2 -2H11V11H-2Z' sodipodi:type='inkscape:offset' "
                             "inkscape:radius='2' inkscape:href='#a'/>";
  for (const char* moved : {"select-path=0,5", "select-path=30,5"})
    EXPECT_THAT(saved(connector, {moved, "move=0,20"}), Not(HasSubstr("connection-start")))
        << moved;
  for (const char* moved : {"select-path=0,5", "select-path=-2,5"})
    EXPECT_THAT(saved(offset, {moved, "move=0,20"}), Not(HasSubstr("inkscape:offset"))) << moved;
  EXPECT_THAT(saved(connector, {"color=red"}), HasSubstr("connection-start"));
}

TEST(Keeping, AMazesPostsStayAsTheyWereWritten) {
  const Scratch folder;
  folder.write("a.maze", "o---o---o\n| S   G |\no---o---o\n");
  EXPECT_EQ(shell(folder, "linepick edit a.maze a.maze maze-wall=180,90").status, 0);
  EXPECT_EQ(read_bytes(folder / "a.maze"), "o---o---o\n| S | G |\no---o---o\n");
}

}  // namespace
}  // namespace linepick::test
