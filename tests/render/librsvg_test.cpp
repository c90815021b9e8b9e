// Compares what we read and write with what librsvg draws.
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/editing/edit.hpp>

#include "render/export_image.hpp"
#include "render/images.hpp"
#include "render/offscreen.hpp"
#include "samples.hpp"
#include "support/curves.hpp"
#include "support/drawings.hpp"
#include "support/gcode.hpp"
#include "support/random_edits.hpp"
#include "support/saving_in_place.hpp"
#include "support/strokes.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

constexpr int side = 800;

class Librsvg : public testing::Test {
 protected:
  Image theirs(const fs::path& svg, PixelSize size, std::string_view more_style = "") const {
    return render_shapes_with_librsvg(folder, svg, size, more_style);
  }

  static Image ours(const Drawing& drawing) {
    return render_shapes(drawing, page_camera(drawing, side));
  }

  static Drawing as_hairlines(Drawing drawing) {
    Edit edit;
    for (const SegmentId id : drawing.paint_order()) {
      edit.set(id, drawing[id]);
      edit.segments.back().segment.style.width = 0;
      edit.set_stroke(drawing, {});
    }
    drawing.exchange(edit);
    return drawing;
  }

  // Counts the clearly inked pixels of one image that have no ink within reach in the other.
  static std::size_t unmatched(const Image& one, const Image& other, int reach = 1) {
    const int breadth = 2 * reach + 1;
    std::size_t count = 0;
    for (int y = reach; y + reach < one.size.height; ++y) {
      for (int x = reach; x + reach < one.size.width; ++x) {
        bool matched = one.at(x, y).alpha < 48;
        for (int i = 0; i < breadth * breadth && !matched; ++i)
          matched = other.at(x + i % breadth - reach, y + i / breadth - reach).alpha > 0;
        count += matched ? 0 : 1;
      }
    }
    return count;
  }

  // Counts the pixels whose alpha differs by more than is allowed for antialiasing.
  static std::size_t unlike(const Image& one, const Image& other, int allowed) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < one.pixels.size(); ++i) {
      count += std::abs(one.pixels[i].alpha - other.pixels.at(i).alpha) > allowed ? 1 : 0;
    }
    return count;
  }

  void expect_same_strokes(const fs::path& file) const { expect_strokes_of(read_file(file), file); }

  void expect_strokes_of(const ReadResult& read, const fs::path& file) const {
    const Image own = ours(read.drawing);
    // Cairo rounds a tiny closed path to a point, which it draws only if caps are round. It then
    // gives a dot, where we give a sliver as long as the dot is wide.
    const bool all_rings = std::ranges::all_of(segments_of(read.drawing), &Segment::joined_a);
    const std::string caps = all_rings ? "* { stroke-linecap: round !important }" : "";
    const Image strokes = theirs(file, own.size, caps + "* { fill: none !important }");
    // We draw an outline for a shape that has only a fill, and it must lie on librsvg's fill.
    const Image everything =
        read.losses.count(Loss::outlines) > 0 ? theirs(file, own.size, caps) : strokes;

    if (read.losses.count(Loss::stretched_widths) == 0) {
      EXPECT_EQ(unmatched(own, everything), 0) << file;
      EXPECT_EQ(unmatched(strokes, own, all_rings ? 2 : 1), 0) << file;
    } else {
      // A stroke under a non-uniform scale is reported as a loss, so only its centre line must
      // match.
      EXPECT_EQ(unmatched(ours(as_hairlines(read.drawing)), everything), 0) << file;
    }
    EXPECT_GT(std::ranges::max(own.pixels, {}, &Color::alpha).alpha, 0) << file;
  }

  void expect_edits_to_show(const fs::path& file, unsigned rounds) const {
    const ReadWithSource read = read_source(file);
    for (unsigned seed = 0; seed < rounds; ++seed) {
      Document document(read.drawing);
      RandomEditor editor(document, seed);
      std::string edits = fmt::format("{}, seed {}:", file.filename().string(), seed);
      for (int count = 0; count < 4; ++count)
        edits += ' ' + editor.edit(RandomEditor::Reach::some_lines);
      SCOPED_TRACE(edits);
      const Image own = ours(document.drawing());
      const Image centres = ours(as_hairlines(document.drawing()));
      save_in_place(folder / "edited.svg", *read.source, document.drawing());
      const std::string plain =
          "* { stroke-linecap: round !important; opacity: 1 !important; stroke-opacity: 1 "
          "!important; stroke-dasharray: none !important }";

      EXPECT_EQ(unmatched(centres, theirs(folder / "edited.svg", own.size, plain)), 0);
      // We draw a stroke under a non-uniform scale at one width, so its edges would not match.
      if (read.losses.count(Loss::stretched_widths) > 0) continue;
      EXPECT_EQ(
          unmatched(theirs(folder / "edited.svg", own.size, "* { fill: none !important }"), own),
          0);
    }
  }

  // G-code has no widths. So its lines must lie on librsvg's ink, and they must cover that ink when
  // they are drawn as wide as the widest stroke.
  void expect_gcode_to_match(const fs::path& file) const {
    SCOPED_TRACE(file);
    const ReadWithSource read = read_source(file);
    if (read.drawing.visible_ids().empty() || !read.drawing.properties().page) return;
    std::vector<std::string> steps;
    for (const Layer& layer : read.drawing.properties().layers) {
      if (layer.locked) steps.insert(steps.end(), {"current-layer=" + layer.name, "unlock-layer"});
    }
    steps.insert(steps.end(), {"select-all", "crop"});
    const Drawing cropped = after_steps(*read.source, steps);
    double broadest = 0;
    for (const SegmentId id : cropped.visible_ids())
      broadest = std::max(broadest, cropped[id].style.width);
    const Image centres = ours(as_plotted(cropped));
    const std::string plain =
        "* { stroke-linecap: round !important; stroke-linejoin: round !important; marker: none "
        "!important }";
    EXPECT_EQ(unmatched(centres, theirs(file, centres.size, plain), 2), 0);
    if (read.losses.count(Loss::stretched_widths) > 0) return;
    EXPECT_EQ(unmatched(theirs(file, centres.size, plain + "* { fill: none !important }"),
                        ours(as_plotted(cropped, {broadest, Cap::round})), 2),
              0);
  }

  OffscreenContext context;
  Scratch folder;
};

TEST_F(Librsvg, DrawsWhatWeSaveAsWeDo) {
  DrawingBuilder builder;
  builder.properties = {Unit::m, true, Page{{0, 0}, {100, 100}}};
  double y = 10;
  for (const Cap cap : {Cap::butt, Cap::round, Cap::square}) {
    builder.style = {8, cap, {200, 0, 0, 160}};
    builder.polyline({{10, y}, {40, y}});
    builder.style.width = 3;
    builder.line_to({50, y + 15});
    builder.style.width = 10;
    builder.line_to({85, y + 5});
    y += 30;
  }
  const Drawing mixed = std::move(builder).finish();
  write_file(folder / "mixed.svg", mixed);
  EXPECT_EQ(unlike(ours(mixed), theirs(folder / "mixed.svg", {side, side}), 64), 0);

  write_file(folder / "sample.svg", samples().front().make());
  expect_same_strokes(folder / "sample.svg");
}

TEST_F(Librsvg, DrawsEveryCornerTaperAndDashThatWeSaveAsWeDo) {
  Dice dice(1);
  for (int round = 0; round < 150; ++round) {
    const Style style{
        dice.between(1, 8), static_cast<Cap>(dice.below(3)), {}, static_cast<Join>(dice.below(3))};
    Drawing drawing = round % 5 == 4 ? restyled(random_curves(dice, 1, 100),
                                                [&](FullStyle& full) { full.style = style; })
                                     : awkward_path(dice);
    if (round % 2 == 0) drawing = with_some_tapers(drawing, dice, 20);
    // Where a dash runs from one element into the next, other programs give both their caps.
    const auto widths = widths_in(drawing);
    const bool is_one_element = std::ranges::count(widths, widths.front()) == std::ssize(widths);
    if (round % 3 == 0 && (is_one_element || drawing[0].style.cap == Cap::butt))
      drawing = with_some_dashes(drawing, dice, 30);
    Edit paging{.name = "", .properties = drawing.properties()};
    paging.properties->page = Page{{-50, -50}, {200, 200}};
    paging.properties->y_up = round % 7 < 3;
    drawing = edited(drawing, paging);
    write_file(folder / "stroke.svg", drawing);
    const Image own = ours(drawing);
    const Image other = theirs(folder / "stroke.svg", own.size);
    // Cairo leaves out a little of the inside of a bend that is tighter than the line is broad.
    const int reach = drawing.curves() != nullptr ? 3 : 1;
    EXPECT_EQ(unmatched(own, other, reach) + unmatched(other, own), 0)
        << round << read_bytes(folder / "stroke.svg");
  }
}

TEST_F(Librsvg, DrawsTheSameStrokesAsWeReadFromEveryCorpusFile) {
  const auto files = corpus("svg", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) expect_same_strokes(file);
}

TEST_F(Librsvg, DrawsTheSameStrokesAsWeReadFromEveryReferenceFile) {
  const auto files = corpus("svg-reference", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) expect_same_strokes(file);
}

TEST_F(Librsvg, DrawsWhatTheGcodeOfEveryCorpusFileDoes) {
  if (corpus("svg", ".svg").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const char* place : {"svg", "svg-reference", "mixed"}) {
    for (const fs::path& file : corpus(place, ".svg")) expect_gcode_to_match(file);
  }
}

TEST_F(Librsvg, DrawsTheCornersOfAThickenedWallWhateverTheFilesOwnStyles) {
  const fs::path file = folder.write("room.svg", R"x(<svg xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 100 100" fill="none" stroke="red"><style>path { stroke-width: 4 }</style>
      <path d="M20,20H60L80,40V80H20Z" transform="matrix(-1 0 0 1 100 0)"/></svg>)x");
  const ReadWithSource read = read_source(file);
  const Drawing drawing =
      edited(read.drawing, restyle(read.drawing, std::array<SegmentId, 1>{2}, "",
                                   [](FullStyle& full) { full.style.width = 9; }));
  save_in_place(file, *read.source, drawing);
  const Image own = ours(drawing);
  const Image other = theirs(file, own.size);
  EXPECT_EQ(unmatched(own, other) + unmatched(other, own), 0);
}

TEST_F(Librsvg, DrawsTheEditsInAFileThatHasBeenSavedInPlace) {
  std::string text = read_bytes(LINEPICK_TESTS "/io/save_in_place/samples/inkscape.svg");
  // Remove the background, which would cover everything, and the non-uniform scale.
  for (const std::string_view part :
       {R"(<rect width="100%" height="100%" fill="white"/>)", R"x(transform="scale(2,1)")x"})
    text.erase(text.find(part), part.size());
  expect_edits_to_show(folder.write("lid.svg", text), 12);
}

TEST_F(Librsvg, DrawsTheEditsInEveryCorpusFileThatHasBeenSavedInPlace) {
  const auto files = corpus("svg", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) expect_edits_to_show(file, 2);
}

TEST_F(Librsvg, DrawsAPlotterFileTheSameAfterWeHaveSavedIt) {
  const auto files = corpus("svg", "vpype_7k_lines.svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  const ReadResult read = read_file(files[0]);
  EXPECT_THAT(read.losses.counts(), testing::ElementsAre(testing::Key(Loss::metadata)));
  write_file(folder / "saved.svg", read.drawing);
  EXPECT_TRUE(same_drawing(read_file(folder / "saved.svg").drawing, read.drawing));
  EXPECT_EQ(unlike(theirs(folder / "saved.svg", {side, side}), theirs(files[0], {side, side}), 16),
            0);
}

}  // namespace
}  // namespace linepick::test
