// Runs the benchmarks, and ends with one line for each ratio.
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "comparison.hpp"

namespace linepick::bench {
namespace {

using Ratios = std::vector<double>;

double geometric_mean(const Ratios& ratios) {
  const double product = std::reduce(ratios.begin(), ratios.end(), 1.0, std::multiplies{});
  return std::pow(product, 1 / static_cast<double>(ratios.size()));
}
double least(const Ratios& ratios) {
  return std::ranges::min(ratios);
}
double most(const Ratios& ratios) {
  return std::ranges::max(ratios);
}

struct Row {
  const char* name;
  double (*combine)(const Ratios&);
};

constexpr auto rows = std::to_array<Row>({{"pick-short", geometric_mean},
                                          {"pick-chords", geometric_mean},
                                          {"pick-mixed", geometric_mean},
                                          {"build", geometric_mean},
                                          {"edit", least},
                                          {"full-picture", least},
                                          {"gesture-frame", most},
                                          {"navigation-frame", most},
                                          {"mitred", most},
                                          {"fine-dashes", most},
                                          {"source-open", most},
                                          {"source-memory", most},
                                          {"source-save", most},
                                          {"crop", most},
                                          {"kerf", most},
                                          {"order-travel", most},
                                          {"order-time", most},
                                          {"order-growth", most},
                                          {"route-time", most},
                                          {"route-growth", most},
                                          {"floor-time", most}});

class RatioReporter : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      const std::string& name = run.run_name.function_name;
      if (run.counters.contains("ratio"))
        ratios_[name.substr(0, name.find('/'))].push_back(run.counters.at("ratio"));
    }
  }

  void print_ratios() const {
    for (const auto [name, combine] : rows) {
      if (ratios_.contains(name)) fmt::print("ratio {} {:.2f}\n", name, combine(ratios_.at(name)));
    }
  }

 private:
  std::map<std::string, Ratios> ratios_;
};

}  // namespace
}  // namespace linepick::bench

// A benchmark whose answers differ from its peer's throws, and then no ratio is printed.
int main(int argc, char** argv) try {
  using namespace linepick::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  enter_index_comparisons();
  enter_picture_comparisons();
  enter_frame_comparisons();
  enter_document_comparisons();
  enter_curve_comparisons();
  enter_stroke_comparisons();
  enter_source_comparisons();
  enter_shaping_comparisons();
  enter_order_comparisons();
  enter_route_comparisons();

  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
