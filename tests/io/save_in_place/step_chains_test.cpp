// Tests that the result of an ordinary sequence of steps can always be saved in place, and loses no
// text.
#include <fmt/ranges.h>

#include "support/drawings.hpp"
#include "support/saving_in_place.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

class StepChains : public testing::Test {
 protected:
  static std::string any_selection(Dice& dice, const Drawing& drawing) {
    const std::vector<SegmentId> ids = drawing.visible_ids();
    const Segment& line = drawing[ids[dice.below(ids.size())]];
    const Point size = visible_bounds(drawing).size() / 2;
    switch (dice.below(5)) {
      case 0: return fmt::format("select={:f},{:f}", line.a.x, line.a.y);
      case 1: return fmt::format("select-path={:f},{:f}", line.a.x, line.a.y);
      case 2:
        return fmt::format("select-area={:f},{:f},{:f},{:f}", line.a.x - size.x / 2,
                           line.a.y - size.y / 2, size.x, size.y);
      case 3: return "select-layer=" + drawing.layer(line.layer).name;
      default: return "select-all";
    }
  }

  static std::string any_step(Dice& dice, const Drawing& drawing) {
    constexpr auto of_the_page = std::to_array<std::string_view>(
        {"convert-unit=mm", "convert-unit=in", "convert-unit=px", "convert-unit=m", "fit-page",
         "remove-page", "layout=a4,15mm", "page={2:f},{3:f},{1:f},{1:f}"});
    constexpr auto of_the_lines = std::to_array<std::string_view>({"move={0:f},{1:f}",
                                                                   "rotate=30",
                                                                   "rotate-right",
                                                                   "scale=1.5",
                                                                   "flip-horizontal",
                                                                   "resize={1:f},{1:f}",
                                                                   "thickness={0:f}",
                                                                   "thicker",
                                                                   "taper={0:f},0",
                                                                   "color=#c02040",
                                                                   "cap=round",
                                                                   "corners=bevel",
                                                                   "dashes=dashed",
                                                                   "duplicate",
                                                                   "array=2,1,{1:f},0",
                                                                   "delete",
                                                                   "fix",
                                                                   "join",
                                                                   "break-into-lines",
                                                                   "reverse",
                                                                   "merge={0:f}",
                                                                   "simplify={0:f}",
                                                                   "order",
                                                                   "fillet={0:f}",
                                                                   "chamfer={0:f}",
                                                                   "offset={0:f}",
                                                                   "kerf-parts={0:f}",
                                                                   "raise-to-top",
                                                                   "lower-to-bottom",
                                                                   "move-to-layer=Other",
                                                                   "split-by-color",
                                                                   "no-output",
                                                                   "crop={2:f},{3:f},{1:f},{1:f}",
                                                                   "hatch=45,{4:f}",
                                                                   "straighten"});
    const Box box = visible_bounds(drawing);
    const double size = length(box.size());
    const std::string_view step = dice.one_in(3) ? of_the_page.at(dice.below(of_the_page.size()))
                                                 : of_the_lines.at(dice.below(of_the_lines.size()));
    return fmt::format(fmt::runtime(step), size / 300, size / 2, box.min.x + size / 20,
                       box.min.y + size / 20, size / 20);
  }

  // This uses only the bytes, so that it shares nothing with the check that a save makes.
  static std::size_t texts_in(std::string_view bytes) {
    std::size_t count = 0;
    for (const std::string_view start : {"<text", "<image", "\nTEXT", "\nMTEXT", "\nDIMENSION"}) {
      for (std::size_t at = 0; (at = bytes.find(start, at)) != std::string_view::npos; ++at)
        ++count;
    }
    return count;
  }

  void expect_to_save(const fs::path& file, unsigned rounds) {
    const SharedSource source = read_source(file).source;
    if (source->drawing.visible_ids().empty()) return;
    const bool is_a_dxf = source->format->extension == ".dxf";
    const auto first_seed = static_cast<unsigned>(source->bytes.size());
    for (unsigned seed = first_seed;
         seed < first_seed + (source->drawing.size() > 20'000 ? 1 : rounds); ++seed) {
      Dice dice(seed);
      Drawing drawing = source->drawing;
      std::vector<std::string> done;
      for (int tries = 0; tries < 4 && !drawing.visible_ids().empty(); ++tries) {
        const std::vector steps{any_selection(dice, drawing), any_step(dice, drawing)};
        if (is_a_dxf && steps[1] == "convert-unit=px") continue;  // which DXF does not have
        try {
          drawing =
              run_steps(drawing, parse_steps(steps), {0.5}, [](const std::string& /*words*/) {});
          done.insert(done.end(), steps.begin(), steps.end());
        } catch (const Error&) {
          continue;  // A step may say that it has nothing to work on.
        }
      }
      steps_done += done.size() / 2;
      ++chains;
      SCOPED_TRACE(fmt::format("{} '{}'", file.string(), fmt::join(done, "' '")));
      std::string saved;
      EXPECT_NO_THROW(saved = save_in_place(*source, drawing).bytes);
      const auto deletes = [](const std::string& step) {
        return step == "delete" || step.starts_with("crop");
      };
      if (!saved.empty() && std::ranges::none_of(done, deletes)) {
        EXPECT_GE(texts_in(saved), texts_in(source->bytes));
      }
    }
  }

  void TearDown() override { EXPECT_GE(steps_done, 2 * chains) << "too many steps were refused"; }

  std::size_t chains = 0;
  std::size_t steps_done = 0;
};

TEST_F(StepChains, SaveInOurOwnSamples) {
  for (const fs::path& file : fs::directory_iterator(LINEPICK_TESTS "/io/save_in_place/samples"))
    expect_to_save(file, 40);
}

TEST_F(StepChains, SaveInEveryCorpusFile) {
  if (corpus("svg", ".svg").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";

  for (const auto& [place, extension] : {
           std::pair{"svg", ".svg"},
           {"svg-objects", ".svg"},
           {"svg-reference", ".svg"},
           {"mixed", ".svg"},
           {"mixed", ".dxf"},
           {"dxf", ".dxf"},
           {"uvtt", ".dd2vtt"},

       }) {
    for (const fs::path& file : corpus(place, extension)) expect_to_save(file, 12);
  }
}

}  // namespace
}  // namespace linepick::test
