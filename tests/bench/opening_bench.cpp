// Times a whole process that opens a file, against Inkscape doing the same.
#include <fmt/core.h>

#include "comparison.hpp"
#include "processes.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

void over_inkscape(benchmark::State& state) {
  const Workbench bench;
  if (bench.run("inkscape", "--version").status != 0)
    return state.SkipWithError("Inkscape is not installed");
  bench.write("in.svg", Scene(Kind::scatter, million / 10).as_line_elements());
  const auto peers_turn = [&] {
    const Workbench::Run run = bench.run("inkscape", "--query-width in.svg");
    if (run.status != 0) throw std::runtime_error("Inkscape failed\n");
    return run.processor_seconds;
  };
  Comparison(
      state, [&] { return bench.linepick("pick in.svg --at 5000,5000").processor_seconds; },
      peers_turn)
      .report_speedup(state);
}

}  // namespace

void enter_opening_comparisons() {
  enter("open/100000", 7, over_inkscape);
}

}  // namespace linepick::bench
