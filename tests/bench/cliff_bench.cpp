// Looks for superlinear costs, by timing every command on drawings whose lines crowd together,
// against the same command on a tenth of the lines.
#include <ranges>
#include <set>

#include <linepick/editor/commands/table.hpp>
#include <linepick/io/text/text.hpp>

#include "comparison.hpp"
#include "processes.hpp"
#include "support/crowded_scenes.hpp"

namespace linepick::bench {
namespace {

struct Errand {
  std::string_view name;
  std::string_view arguments;  // after the file's name
};

constexpr auto commands = std::to_array<Errand>({
    {"info", ""},
    {"convert", "out.svg"},
    {"convert", "out.dxf"},
    {"convert", "out.csv"},
    {"edit", "out.gcode fit-page"},  // a machine refuses lines that leave the page
    {"convert", "out.png --size 400"},
    {"pick", "--at 200,200 --all"},
    {"walk", "--from=-20,150 --radius 1 --by 300,100"},
    {"clearance", "--from 3,150.0137 --to 500,300"},
    {"clearance", "--from=-20,150 --to 500,300"},
    {"route", "--from 3,150.0137 --to 500,300 --radius 0.0001"},
    {"route", "--from=-20,150 --to 500,300 --radius 1"},
    {"check", ""},
    {"check", "--fix out.svg"},
});

// A step that depends on how lines lie relative to each other has a row to itself, after the steps
// that it needs. The others share rows.
constexpr auto edits = std::to_array<std::string_view>({
    "fix",
    "gap=0.05 fix-near-misses fix",
    "join",
    "merge=0.05",
    "order",
    "order=inside-first",
    "split-at-crossings",
    "trim-ends",
    "select-area=0,0,350,350 select-connected",
    "select-area=0,0,350,350 keep-joints move=1,1",
    "line=0,0,400,400 select-inverse raise lower",
    "align-left",
    "align-right align-centre",
    "align-top align-middle align-bottom",
    // String art is a single part, so two more are added.
    "line=-9,-9,-5,-5 line=450,450,460,460 select-all distribute-horizontal distribute-vertical",
    "polygon=-50,-50,20,5 select-all offset=0.1",
    "rectangle=-9,-9,440,440 kerf=0.1",
    "rectangle=-9,-9,440,440 kerf-parts=0.1",
    "rectangle=-9,-9,440,440 kerf-holes=0.1",
    "crop=100,100,150,150",
    "cut-out=100,100,150,150",
    "circle=200,200,100 crop-to-path",
    "circle=200,200,100 cut-out-path",
    "circle=200,200,100 select-all hide-covered",
    "circle=200,200,100 select-all hatch=45,50",
    "rectangle=-9,-9,5,5 select-all fillet=0.01",
    "rectangle=-9,-9,5,5 select-all chamfer=0.01",
    "join simplify=0.05",
    "join fit-arcs=0.1 straighten",
    "join reverse break-loose break-into-lines",
    "dashes=100,100 break-into-dashes",
    "layout=a4,10 convert-unit=in fit-page page=0,0,9,9 remove-page grid=1 automatic-grid",
    "copy cut paste delete undo redo undo",
    "duplicate duplicate-in-place",
    "array=2,1,5,5",
    "array-with-gaps=2,1,5,5",
    "rectangle=-9,-9,440,440 select-part=-5,-5 select-object=-9,-5",
    "rectangle=-9,-9,440,440 select-all select-parts align-left",
    "select-area=0,0,350,350 select-same-size",
    "line=0,0,400,400 select-inverse group raise ungroup",
    "rectangle=-9,-9,440,440 select-all fill=red select-filled select-same-fill fill-rule=nonzero "
    "stroke=blue stroke=none fill=none",
    "circular-array=2,200,200",
    "text=9,9,5,Plate select-all select-text set-text=Lid font=serif text-height=6 "
    "text-align=right "
    "bold italic text-to-paths",
    "dimension=0,0,50,0,5 select-all move=1,1",
    "text=9,9,5,Plate select-all text-to-strokes select-all set-text=Lid",
    "anchor=centre move-to=1,1 rotate=10 rotate-right rotate-left scale=2 resize=300,0 "
    "flip-horizontal flip-vertical",
    "select-same-thickness select-same-color select-same-layer lower-to-bottom raise-to-top",
    "thicker thinner multiply-thickness=2 thickness=0.02 color=red cap=round corners=bevel "
    "mitre-limit=2",
    "taper=0.01,0.02 end-widths=0.02,0.01",
    "add-layer rename-layer=A move-to-current-layer move-to-layer=A lower-layer raise-layer "
    "hide-layer show-layer solo-layer show-all-layers lock-layer unlock-layer no-wall wall "
    "no-output output",
    "add-layer rename-layer=A move-to-layer=A select-layer=A layer-color=red layer-thickness=1 "
    "pen=A,0.5,blue current-layer=A delete-layer",
    "color=red split-by-color",
    "shut-doors line=-9,-9,-1,-9 shut-doors door=-5,-9 select-all open-doors",
    "token=-9,-9,1 goal=500,300 token-radius=2 token-diameter=2 remove-token",
    "picture=dot.png move-picture=1,1 scale-picture=0,0,1,0,2 unlock-picture lock-picture "
    "remove-picture",
    "line=-50,0,-50,90 length=80 angle=90 pick-within-ends select=-50,-9 select-also=-50,-9 "
    "select-path=-50,-9 measure=-50,-9,9,9 opening=-50,-40,4 opening-from-corner=-50,-9,2,2 "
    "arc=-50,50,9,0,90 diameter=9 centre=-60,60 angles=0,45 rectangle=-90,0,9,9 "
    "fillet-at=-90,0,1 chamfer-at=-81,9,1",
});

// These scenes are no mazes.
constexpr std::array left_out{"maze-wall", "maze-pitch"};

void expect_every_step() {
  std::set<std::string_view> used(left_out.begin(), left_out.end());
  for (std::string_view steps : edits) {
    while (!steps.empty()) {
      std::string_view step = take_until(steps, ' ');
      used.insert(take_until(step, '='));
    }
  }
  for (const auto& [menu, command] : all_commands()) {
    if (command.traits.is_step && !used.contains(command.id))
      throw std::runtime_error(fmt::format("the step {} has no benchmark\n", command.id));
  }
}

// Discs, triangles and square rings, each filled and overlapping a few others. Half have a stroke.
std::string filled_svg(std::size_t count) {
  std::mt19937_64 engine(1);
  std::uniform_real_distribution<double> place(0, 400);
  const double size = 300 / std::sqrt(static_cast<double>(count));
  std::string text =
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="400mm" height="400mm" viewBox="0 0 400 400" stroke-width="0.01">)";
  const auto out = std::back_inserter(text);
  for (std::size_t i = 0; i < count; ++i) {
    const double x = place(engine);
    const double y = place(engine);
    if (i % 3 == 0) {
      fmt::format_to(out, R"(<circle cx="{:.4f}" cy="{:.4f}" r="{:.4f}")", x, y, size / 2);
    } else if (i % 3 == 1) {
      fmt::format_to(out, R"(<path d="M{0:.4f} {1:.4f}h{2:.4f}v{2:.4f}z")", x, y, size);
    } else {
      fmt::format_to(
          out,
          R"(<path d="M{0:.4f} {1:.4f}h{2:.4f}v{2:.4f}h-{2:.4f}zm{3:.4f} {3:.4f}v{3:.4f}h{3:.4f}v-{3:.4f}z")",
          x, y, size, size / 3);
    }
    fmt::format_to(out, " fill=\"{}\" stroke=\"{}\"/>\n",
                   std::array{"red", "blue", "gold", "white"}[engine() % 4],
                   i % 2 == 0 ? "black" : "none");
  }
  return text + "</svg>\n";
}

// The steps that follow fills. Hatch's pitch is the same for both sizes of shape, so the drawing
// with ten times the shapes gets about as many hatch lines, in three times the pieces.
constexpr auto edits_of_fills = std::to_array<std::string_view>({
    "hatch=45,0.5",
    "hide-covered",
    "hatch=45,0.5 hide-covered order",
    "order",
    "order=inside-first",
    "hide-covered merge=0.05",
    "split-by-color",
    "add-layer rename-layer=A move-to-layer=A",
    "crop=100,100,150,150 layout=a4,10",
    "cut-out=100,100,150,150",
    "circle=200,200,100 crop-to-path",
    "fix",
});

// Both drawings of a scene are kept for as long as its benchmarks run.
const Workbench& bench_with(std::string_view scene) {
  static const Workbench bench;
  static std::string_view written;
  if (std::exchange(written, scene) == scene) return bench;
  for (const auto& [name, count] : {std::pair{"few.svg", 10'000U}, {"many.svg", 100'000U}})
    bench.write(name, scene == "fills" ? filled_svg(count) : test::crowded_svg(scene, count));
  bench.linepick("convert few.svg dot.png --size 8");
  return bench;
}

void enter_cliff(std::string_view scene, std::string_view command, const std::string& arguments) {
  const std::string name = fmt::format("cliff/{}/{} {:.44}", scene, command, arguments);
  enter(name, 1, [=](benchmark::State& state) {
    const Workbench& bench = bench_with(scene);
    const auto time = [&](const char* file) {
      return bench.linepick(fmt::format("{} {} {}", command, file, arguments), 1).processor_seconds;
    };
    Comparison(
        state, [&] { return time("many.svg"); },
        [&] { return percentile({time("few.svg"), time("few.svg"), time("few.svg")}, 50); })
        .report_cost(state);
  });
}

void over_info(benchmark::State& state, std::string_view arguments) {
  const Workbench bench;
  bench.write("in.svg", test::crowded_svg("scatter", 500'000));
  Comparison(
      state, [&] { return bench.linepick(arguments, 1).processor_seconds; },
      [&] { return bench.linepick("info in.svg").processor_seconds; })
      .report_cost(state);
}

}  // namespace

void enter_cliff_comparisons() {
  expect_every_step();
  for (const std::string_view scene : test::crowded_scenes) {
    for (const auto& [name, arguments] : commands) enter_cliff(scene, name, std::string(arguments));
    for (const std::string_view steps : edits) {
      // Its answer grows with the square of the lines, and passes the limit of a drawing.
      if (scene == "string" && steps == "split-at-crossings") continue;
      enter_cliff(scene, "edit", fmt::format("out.svg {}", steps));
    }
  }
  for (const auto& [name, arguments] : commands) enter_cliff("fills", name, std::string(arguments));
  for (const std::string_view steps : edits_of_fills)
    enter_cliff("fills", "edit", fmt::format("out.svg {}", steps));
}

void enter_check_comparisons() {
  for (const auto& [name, arguments] :
       {Errand{"check-time", "check in.svg"},
        {"clearance-time", "clearance in.svg --from 3,150.0137 --to 500,300"},
        {"fix-time", "check in.svg --fix out.svg"}}) {
    enter(std::string(name), 5,
          [arguments = arguments](benchmark::State& state) { over_info(state, arguments); });
  }
}

}  // namespace linepick::bench
