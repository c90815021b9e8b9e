// Tests how SVG's fills, gradients, clips, markers and groups are read, written fresh, and saved in
// place.
#include <gmock/gmock.h>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/objects/shape_index.hpp>

#include "support/drawings.hpp"
#include "support/patched_text.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Drawing objects_of(std::string_view body, std::string_view root = "") {
  return read_memory(svg_file(body, root), "svg", {.objects = true}).drawing;
}

Color gradient_color(const std::string& gradient, Point point) {
  const Drawing drawing =
      objects_of(gradient + "<rect x='10' width='20' height='10' fill='url(#g)'/>");
  const Fill& fill = *fill_inside(drawing, 0);
  return fill.gradient ? fill.gradient->color_at(point) : fill.color;
}

const std::string black_to_white =
    "<stop stop-color='black'/><stop offset='100%' stop-color='white'/>";

const std::string every_kind_of_object =
    "<radialGradient id='g' fx='.3' spreadMethod='reflect'>" + black_to_white +
    "</radialGradient>"
    "<clipPath id='c'><circle cx='60' cy='60' r='22'/></clipPath>"
    "<marker id='m' orient='auto' refY='1'><path d='M0 0L2 1 0 2Z' fill='context-stroke'/></marker>"
    "<pattern id='p' linepick:hatch='BRICK; 0 0 1 0 2 3 4 -1'/>"
    "<rect width='100' height='100' fill='ivory' stroke='none'/>"
    "<path fill='red' fill-rule='evenodd' d='M0 0H9V9H0ZM3 3H6V6H3Z' paint-order='stroke' "
    "opacity='.6'/>"
    "<a><g opacity='.5'><circle cx='30' cy='30' r='20' fill='url(#g)' stroke='none'/>"
    "<g><path d='M0 40H90' stroke='teal' marker-end='url(#m)'/><path d='M0 44L90 48' "
    "stroke='url(#g)'/></g></g></a>"
    "<rect x='40' y='40' width='40' height='40' fill='blue' clip-path='url(#c)'/>"
    "<path d='M0 80h9v9z' fill='url(#p) green'/>";

// Lists all that can be told of each run without painting it.
std::vector<std::string> describe_objects(const Drawing& drawing) {
  std::vector<std::string> lines;
  for_each_run(drawing, drawing.paint_order(), [&](SegmentIds run) {
    const Object& object = object_of(drawing, run.front());
    const Point middle = bounds_of_centre_lines(drawing, run).centre() + Point{1, 2};
    std::string text = fmt::format(
        "{} segments, boundary {}, stroked {} {}, {} groups, opacity {:.3f}, under {}, markers {}",
        run.size(), is_boundary(drawing, run.front()), is_stroked(drawing, run.front()),
        hex_with_alpha(drawing[run.front()].style.color),
        groups_around(drawing, run.front()).size(), object.opacity, object.strokes_under_fill,
        place_markers(drawing, run).size());
    if (const Fill* const fill = fill_inside(drawing, run.front())) {
      const Box box = bounds_of_fill_and_markers(drawing, run);
      text += fmt::format(", fill {} by rule {} from {:.2f} to {:.2f}", hex_with_alpha(fill->color),
                          static_cast<int>(fill->rule), box.min.x, box.max.x);
      if (fill->gradient) text += ", gradient " + hex_with_alpha(fill->gradient->color_at(middle));
      if (fill->pattern)
        text += fmt::format(", pattern {} {}", fill->pattern->name,
                            fill->pattern->families.front().step.y);
    }
    if (object.stroke_gradient)
      text += ", stroke " + hex_with_alpha(object.stroke_gradient->color_at(middle));
    lines.push_back(text);
  });
  return lines;
}

TEST(SvgObjects, TheLibraryReadsOnlyLinesUnlessItIsAskedForObjects) {
  const std::string file = svg_file(every_kind_of_object, "viewBox='0 0 100 100'");
  const ReadResult lines = read_memory(file, "svg");
  const ReadResult objects = read_memory(file, "svg", {.objects = true});
  EXPECT_EQ(lines.drawing.objects(), nullptr);
  EXPECT_EQ(outlines_of(lines.drawing), outlines_of(lines_only(objects.drawing)));
  EXPECT_EQ(count_lines(lines.drawing), count_lines(objects.drawing));
  EXPECT_EQ(count_fills(objects.drawing), 5);
  for (const Loss kind : {Loss::fills, Loss::markers, Loss::gradients}) {
    EXPECT_GT(lines.losses.count(kind), 0) << name_of(kind);
    EXPECT_EQ(objects.losses.count(kind), 0) << name_of(kind);
  }
  EXPECT_EQ(write_memory(objects.drawing, "csv").losses.count(Loss::fills), 5);
}

TEST(SvgObjects, TheLinesOfAGradientHaveTheColourOfItsFirstStop) {
  for (const std::string first : {"<stop stop-color='red'/>", "<title/><stop stop-color='red'/>",
                                  "<stop stop-color='currentColor'/>"}) {
    const Drawing drawing =
        objects_of("<linearGradient id='g' color='red'>" + first +
                   "<stop offset='1'/></linearGradient><path d='M0 0H9V9' stroke='url(#g)'/>");
    EXPECT_EQ(drawing[0].style.color, (Color{255, 0, 0})) << first;
  }
}

TEST(SvgObjects, AGradientIsPlacedByItsUnitsTemplateAndTransform) {
  const auto grey = [](std::uint8_t level) { return Color{level, level, level}; };
  const auto linear = [](const std::string& attributes) {
    return "<linearGradient id='g' " + attributes + '>' + black_to_white + "</linearGradient>";
  };
  EXPECT_EQ(gradient_color(linear(""), {14, 5}), grey(51));
  EXPECT_EQ(gradient_color(linear("gradientUnits='userSpaceOnUse' x2='20'"), {16, 5}), grey(204));
  EXPECT_EQ(gradient_color(linear("gradientTransform='rotate(90)'"), {29, 2}), grey(51));
  EXPECT_EQ(gradient_color(linear("x2='.5' spreadMethod='reflect'"), {22, 5}), grey(204));
  EXPECT_EQ(gradient_color(linear("x2='.5' spreadMethod='repeat'"), {22, 5}), grey(51));
  EXPECT_EQ(gradient_color(linear("x2='0'"), {14, 5}), grey(255))
      << "with no length, it is the last stop";
  EXPECT_EQ(gradient_color("<radialGradient id='g' href='#t'/><linearGradient id='t'>" +
                               black_to_white + "</linearGradient>",
                           {22, 5}),
            grey(51));
  EXPECT_EQ(gradient_color(
                "<radialGradient id='g' fx='.25'>" + black_to_white + "</radialGradient>", {18, 5}),
            grey(51));
  EXPECT_EQ(
      gradient_color(
          "<linearGradient id='g'><stop stop-color='red' stop-opacity='.2'/></linearGradient>", {}),
      (Color{255, 0, 0, 51}));
}

TEST(SvgObjects, AGroupThatIsTakenForALayerIsAlsoAnObjectOnlyAmongLooseShapes) {
  const std::string house = "<g id='house'><path d='M0 0H9'/></g>";
  EXPECT_EQ(groups_around(objects_of(house + "<path d='M0 5H9'/>"), 0).size(), 1);
  EXPECT_EQ(groups_around(objects_of(house + "<g id='tree'><path d='M0 5H9'/></g>"), 0).size(), 0);
  EXPECT_EQ(groups_around(objects_of(svg_layer("A", house) + "<path d='M0 5H9'/>"), 0).size(), 1);
  EXPECT_EQ(groups_around(objects_of("<defs>" + house + "</defs><use href='#house'/>"), 0).size(),
            1);
}

TEST(SvgObjects, AllOfThemComeBackFromAFreshFileAndFromTheClipboard) {
  const Drawing drawing = objects_of(every_kind_of_object, "viewBox='0 0 100 100'");
  const WriteResult written = write_memory(drawing, "svg");
  EXPECT_TRUE(written.losses.empty());
  EXPECT_EQ(describe_objects(read_memory(written.bytes, "svg", {.objects = true}).drawing),
            describe_objects(drawing));

  const std::string clipboard =
      write_text(drawing_of_lines(drawing, drawing.paint_order()), write_svg_for_pasting);
  const Drawing copied = read_memory(clipboard, "svg", {.objects = true}).drawing;
  const SharedSource target = source_of(svg_file("", "viewBox='0 0 500 500'"));
  Document document(target->drawing);
  document.submit(paste_lines(
      document.drawing(), std::vector<std::optional<LayerId>>(copied.properties().layers.size(), 0),
      copied, {}));
  EXPECT_EQ(describe_objects(document.drawing()), describe_objects(drawing));
  EXPECT_EQ(describe_objects(source_of(save_in_place(*target, document.drawing()).bytes)->drawing),
            describe_objects(drawing));
}

TEST(SvgObjects, AFilledGroupOfAnEarlierReleaseKeepsItsFillWhereItWas) {
  const std::string fill =
      "<g linepick:group='filled'><rect width='9' height='9' fill='red' stroke='none'/>";
  const Drawing whole = objects_of(fill + "<path d='M0 0H9V9H0Z'/></g>");
  EXPECT_EQ(whole.size(), 4);
  EXPECT_NE(fill_inside(whole, 0), nullptr);
  const Drawing split = objects_of(fill + "<path d='M0 0H9M9 0V9H0V0'/></g>");
  EXPECT_EQ(count_lines(split), 4);
  EXPECT_TRUE(fill_contains(split, run_of(split, 0), {8, 1}));
  EXPECT_EQ(count_fills(objects_of(fill + "</g>")), 1);
}

TEST(SvgObjects, ABackgroundStaysOneAndAPartDoesNotBecomeOneWhateverElseChanges) {
  const std::string sheet = "<rect width='90' height='60' fill='tan' stroke='none'/>";
  const auto lines_after = [](const std::string& body, const std::vector<std::string>& steps) {
    return count_lines(
        source_of(saved_in_place(svg_file(body, "viewBox='0 0 90 60'"), steps).bytes)->drawing);
  };
  EXPECT_EQ(lines_after(sheet + "<path d='M0 0H9'/>", {"delete"}), 0);
  EXPECT_EQ(lines_after(sheet + "<path d='M0 0H200'/>", {"fit-page"}), 1);
  EXPECT_EQ(lines_after(sheet, {"duplicate", "move=5,5"}), 8);
}

TEST(SvgObjects, AnArrowheadOutlastsTwoSavesOfAPathOfMixedStyles) {
  const std::string once =
      saved_in_place(svg_file("<marker id='m'><path d='M0 0H2V2Z' fill='red'/></marker><path d='M0 "
                              "0H9V9' marker-end='url(#m)'/>"),
                     {"select=4,0", "thickness=3"})
          .bytes;
  const Drawing twice = source_of(saved_in_place(once, {"move=1,0"}).bytes)->drawing;
  const std::vector<PlacedMarker> placed = place_markers(twice, twice.paint_order());
  ASSERT_EQ(placed.size(), 1);
  EXPECT_EQ(placed.front().to_drawing.origin, (Point{10, 9}));
}

TEST(SvgObjects, ANewFillChangesOnlyThatProperty) {
  EXPECT_EQ(
      svg_after("<rect id='a' width='9' height='9' style='fill:red;stroke:tan'/>", {"fill=blue"}),
      "<rect id='a' width='9' height='9' style='fill:#0000ff;stroke:tan'/>");
  EXPECT_EQ(svg_after("<circle r='4' fill='red'/>", {"fill=none"}), "<circle r='4' fill='none'/>");
  EXPECT_EQ(svg_after("<path d='M0 0H9V9Z' fill='red'/>", {"fill-rule=evenodd"}),
            "<path d='M0 0H9V9Z' fill='red' fill-rule=\"evenodd\"/>");
  EXPECT_EQ(
      svg_after("<path id='a' d='M0 0H9V9H0Z'/><path d='M3 3H6V6H3Z'/>", {"fill=red"}),
      "<path id='a' d='M0 0H9V9H0ZM3,3L6,3L6,6L3,6Z' fill-rule=\"evenodd\" fill=\"#ff0000\"/>");
}

TEST(SvgObjects, AGradientIsDefinedAnewOnlyIfItWouldLieElsewhere) {
  const std::string body = "<linearGradient id='g'>" + black_to_white +
                           "</linearGradient><path d='M0 0H9V9H0Z' fill='url(#g)'/>";
  EXPECT_THAT(svg_after(body, {"select=9,4", "move=5,0"}), Not(HasSubstr("<defs")));
  EXPECT_THAT(svg_after(body, {"rotate=30"}), Not(HasSubstr("<defs")));
  const Drawing cropped =
      source_of(saved_in_place(svg_file(body), {"crop=0,0,4.5,9"}).bytes)->drawing;
  EXPECT_EQ(object_of(cropped, 0).fill->gradient->color_at({1.8, 1}), (Color{51, 51, 51}));
}

TEST(SvgObjects, AClippedFillKeepsItsClipWhenItIsRecolouredOrMovedOutOfItsGroup) {
  const std::string clip = "<clipPath id='c'><rect width='5' height='5'/></clipPath>";
  const auto in_clip = [&](const std::string& color) {
    return clip + "<a clip-path='url(#c)'><circle r='4' fill='" + color + "'/></a>";
  };
  EXPECT_EQ(svg_after(in_clip("red"), {"select-all", "fill=blue"}), in_clip("#0000ff"));
  const Drawing moved =
      source_of(saved_in_place(svg_file(in_clip("red")), {"select-all", "move=20,0"}).bytes)
          ->drawing;
  EXPECT_TRUE(fill_contains(moved, run_of(moved, 0), {21, 1}));
  EXPECT_FALSE(fill_contains(moved, run_of(moved, 0), {19, 1}));
}

// librsvg ignores a clip on a clip path.
TEST(SvgObjects, TwoClipsAreWrittenWithoutNestingThem) {
  const auto written_inside = [](const std::string& outer) {
    return write_memory(
               objects_of(
                   "<clipPath id='c'><circle r='9'/></clipPath><clipPath id='o'>" + outer +
                   "</clipPath><a clip-path='url(#o)'><rect width='20' height='20' fill='red' "
                   "clip-path='url(#c)'/></a>"),
               "svg")
        .bytes;
  };
  const std::string framed = written_inside("<rect x='-9' y='-9' width='18' height='18'/>");
  EXPECT_THAT(framed, Not(HasSubstr("<mask")));
  EXPECT_THAT(framed, Not(testing::ContainsRegex("<clipPath[^>]*clip-path")));

  const std::string crossed = written_inside("<rect width='3' height='30'/>");
  EXPECT_THAT(crossed, Not(testing::ContainsRegex("<clipPath[^>]*clip-path")));
  const Drawing back = read_memory(crossed, "svg", {.objects = true}).drawing;
  EXPECT_TRUE(fill_contains(back, run_of(back, 0), {2, 2}));
  EXPECT_FALSE(fill_contains(back, run_of(back, 0), {4, 2}));
  EXPECT_FALSE(fill_contains(back, run_of(back, 0), {2, 10}));
}

TEST(SvgObjects, AStrokeThatIsMaskedByItsOwnOutlineStaysInsideItUntilItIsReshaped) {
  const auto is_trimmed_at = [](const Drawing& drawing, Point point) {
    const Object& shape = object_of(drawing, 0);
    return shape.clips_strokes && !shape.clip->contains(point);
  };
  for (const std::string fill : {"gold", "none"}) {
    SCOPED_TRACE(fill);
    const std::string file = svg_file(
        "<mask id='m'><path d='M0 0H20V20H0Z' fill='white' stroke='none'/></mask>"
        "<path d='M0 0H20V20H0Z' stroke-width='6' mask='url(#m)' fill='" +
        fill + "'/>");
    const Drawing drawing = source_of(file)->drawing;
    EXPECT_TRUE(is_trimmed_at(drawing, {21, 9}));
    EXPECT_TRUE(is_trimmed_at(source_of(write_memory(drawing, "svg").bytes)->drawing, {21, 9}));

    const std::string moved = saved_in_place(file, {"move=5,0"}).bytes;
    EXPECT_THAT(moved, HasSubstr("mask='url(#m)'"));
    EXPECT_TRUE(is_trimmed_at(source_of(moved)->drawing, {26, 9}));
    EXPECT_FALSE(is_trimmed_at(source_of(moved)->drawing, {24, 9}));
    const std::string widened = saved_in_place(file, {"select=20,9", "move=5,0"}).bytes;
    EXPECT_EQ(object_of(source_of(widened)->drawing, 0).clip, nullptr);
  }
}

TEST(SvgObjects, AFillOfSeparateLinesStillFollowsThemAfterASave) {
  const std::string filled =
      saved_in_place(
          svg_file(
              "<path d='M0 0H40'/><path d='M40 40V0'/><path d='M40 40H0'/><path d='M0 40V0'/>"),
          {"fill=red"})
          .bytes;
  for (const std::string& file : {filled, write_memory(source_of(filled)->drawing, "svg").bytes}) {
    const Drawing rounded = source_of(saved_in_place(file, {"fillet=8"}).bytes)->drawing;
    EXPECT_TRUE(fill_contains(rounded, run_of(rounded, 0), {30, 39}));
    EXPECT_FALSE(fill_contains(rounded, run_of(rounded, 0), {39, 39}));
  }
}

TEST(SvgObjects, ALineThatGainsAnAreaDoesNotGainTheFillThatItInherits) {
  const std::string file =
      "<svg xmlns='http://www.w3.org/2000/svg' stroke='red'><line x2='9'/><line x1='9' x2='9' "
      "y2='9'/></svg>";
  for (const char* const step : {"join", "fix", "merge=1", "fillet=2", "chamfer=2"})
    EXPECT_EQ(count_fills(source_of(saved_in_place(file, {step}).bytes)->drawing), 0) << step;
}

TEST(SvgObjects, AClippedShapeStaysClippedWhenItsNeighbourInANewGroupIsFreed) {
  const std::string file = svg_file(
      "<clipPath id='c'><circle cx='40' cy='40' r='30'/></clipPath><g clip-path='url(#c)' "
      "stroke='none'>"
      "<rect x='30' y='20' width='9' height='9' fill='red'/><rect y='40' width='80' height='40' "
      "fill='blue'/></g>"
      "<path d='M0 90H9'/>");
  const Drawing back =
      source_of(saved_in_place(file, {"select-area=29,19,11,11", "move=60,0", "duplicate"}).bytes)
          ->drawing;
  const auto runs = ShapeIndex(back).topmost_first(back, {{40, 50}, {40, 50}});
  ASSERT_EQ(runs.size(), 1);
  EXPECT_FALSE(fill_contains(back, runs.front().ids, {2, 50}));
}

TEST(SvgObjects, AStrokesGradientEndsWhenAnyOfItsLinesGetsAnotherColour) {
  const std::string file = svg_file("<linearGradient id='g'>" + black_to_white +
                                    "</linearGradient><path d='M0 0H9V9' stroke='url(#g)'/>");
  const Drawing back = source_of(saved_in_place(file, {"select=9,5", "color=red"}).bytes)->drawing;
  EXPECT_EQ(back[1].style.color, (Color{255, 0, 0}));
  EXPECT_EQ(object_of(back, 1).stroke_gradient, nullptr);

  const Drawing mixed = after_steps(*source_of(file), {"select=9,5", "thickness=3"});
  EXPECT_EQ(write_memory(mixed, "svg").losses.count(Loss::gradients), 1);
}

TEST(SvgObjects, APatternAndAFilterOutlastCutAndPaste) {
  const std::string saved = svg_after(
      "<pattern id='p' width='1' height='1'><circle r='1'/></pattern><filter id='f'/>"
      "<rect width='9' height='9' fill='url(#p)' filter='url(#f)'/><path d='M0 20H9'/>",
      {"select-object=4,4", "cut", "paste"});
  EXPECT_THAT(saved, HasSubstr("<path d='M0 20H9'/><rect"));
  EXPECT_THAT(saved, HasSubstr("fill='url(#p)' filter='url(#f)'"));
}

TEST(SvgObjects, GroupAndUngroupAddAndRemoveOnlyTheGroupsTags) {
  const auto in_layer = [](const std::string& body) {
    return svg_layer("A", "\n  " + body + '\n');
  };
  const std::string one = "<path d='M0 0H9'/>";
  const std::string other = "<circle cy='20' r='4' fill='red'/>";
  EXPECT_EQ(svg_after(in_layer(one + "\n  " + other), {"group"}),
            in_layer("<g>\n  " + one + "\n  " + other + "\n  </g>"));
  EXPECT_EQ(svg_after(in_layer("<g>\n  " + one + "\n  " + other + "\n  </g>"), {"ungroup"}),
            in_layer(one + "\n  " + other));
  EXPECT_EQ(
      svg_after(in_layer("<g stroke='tan' transform='translate(1,2)' opacity='.5'>" + one + "</g>"),
                {"ungroup"}),
      in_layer("<path d='M0 0H9' stroke=\"tan\" transform=\"translate(1,2)\" opacity=\"0.5\"/>"));
  EXPECT_EQ(svg_after(one + other, {"group"}),
            "<g linepick:group=\"object\">" + one + other + "</g>");
  EXPECT_EQ(svg_after(one + other, {"group", "ungroup"}), one + other);
}

TEST(SvgObjects, AGroupThatMustStayInTheFileIsReadAsUngrouped) {
  const std::string pair = "<path d='M0 0H9'/><path d='M0 5H9'/>";
  for (const std::string& body :
       {"<g id='layer'>" + pair + "</g><path d='M0 9H9'/>",
        "<filter id='f'/>" + svg_layer("A", "<g filter='url(#f)'>" + pair + "</g>"),
        "<defs><g id='s'>" + pair + "</g></defs><use href='#s' x='3'/>"}) {
    ASSERT_EQ(groups_around(objects_of(body), 0).size(), 1) << body;
    const Drawing back = source_of(saved_in_place(svg_file(body), {"ungroup"}).bytes)->drawing;
    EXPECT_EQ(groups_around(back, 0).size(), 0) << body;
  }
}

TEST(SvgObjects, AGroupThatIsAlsoALayerDoesNotTakeInItsCopy) {
  const std::string file =
      svg_file("<g id='house'><path d='M0 0H9'/><path d='M0 5H9'/></g><path d='M0 20H9'/>");
  const Drawing back =
      source_of(saved_in_place(file, {"select-object=4,0", "duplicate", "move=20,0"}).bytes)
          ->drawing;
  const ObjectMembers members(back);
  for (const SegmentId id : {0U, 2U}) {
    ASSERT_EQ(groups_around(back, id).size(), 1);
    EXPECT_EQ(members.of(groups_around(back, id).front()).size(), 2);
  }
}

TEST(SvgObjects, AGroupThatLeavesItsElementKeepsItsOpacity) {
  const std::string body =
      "<g id='faint' opacity='.5'><circle r='4' fill='red'/><circle r='3' fill='blue'/></g><path "
      "d='M0 20H9'/>";
  EXPECT_THAT(
      svg_after(body, {"group"}),
      HasSubstr("opacity=\"0.5\"><circle r='4' fill='red'/><circle r='3' fill='blue'/></g>"));
}

TEST(SvgObjects, ALabelHasItsPlaceInThePaintOrder) {
  const std::string box = "<rect width='40' height='20' fill='red'/>";
  const std::string label = "<text x='5' y='15'>A</text>";
  const std::string other = "<rect y='50' width='40' height='20' fill='blue'/>";
  EXPECT_EQ(svg_after(box + label + other, {"select-object=30,10", "raise-to-top"}),
            label + other + box);
  EXPECT_EQ(svg_after(label + box + other, {"select-text", "raise-to-top"}), box + other + label);
}

TEST(SvgObjects, ACopiedOrRaisedGroupIsStillAGroupOfItsOwn) {
  const std::string file =
      svg_file(svg_layer("A",
                         "<g><path d='M0 0H9'/><path d='M0 5H9'/></g>"
                         "<path d='M0 20H9'/><path d='M0 22H9'/><path d='M0 24H9'/>"));
  for (const char* const step : {"duplicate", "raise-to-top"}) {
    const Drawing back =
        source_of(saved_in_place(file, {"select-object=4,0", step}).bytes)->drawing;
    const std::vector<ObjectId> groups = groups_around(back, back.paint_order().back());
    ASSERT_EQ(groups.size(), 1) << step;
    EXPECT_EQ(ObjectMembers(back).of(groups.front()).size(), 2) << step;
  }
}

}  // namespace
}  // namespace linepick::test
