// Runs the benchmarks, or the parts that are named, and ends with one line for each ratio.
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

#include <fmt/format.h>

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
  const char* label = name;
};

constexpr auto rows = std::to_array<Row>({{"pick-short", geometric_mean},
                                          {"pick-short", least, "pick-short-worst"},
                                          {"pick-crossing", geometric_mean},
                                          {"pick-chords", geometric_mean},
                                          {"pick-mixed", geometric_mean},
                                          {"build", geometric_mean},
                                          {"build-crossing", least},
                                          {"edit", least},
                                          {"full-picture", least},
                                          {"gesture-frame", most},
                                          {"navigation-frame", most},
                                          {"hover-fills", most},
                                          {"hover-fills-over-edges", most},
                                          {"fills-png", most},
                                          {"labels-png", most},
                                          {"fills-gesture-frame", most},
                                          {"fills-navigation-frame", most},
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
                                          {"floor-time", most},
                                          {"open", least},
                                          {"check-time", most},
                                          {"clearance-time", most},
                                          {"fix-time", most},
                                          {"cliff", most},
                                          {"huge-gesture-frame", most},
                                          {"huge-navigation-frame", most},
                                          {"first-picture", most}});

void enter_huge_comparisons() {
  enter_huge_index_comparisons();
  enter_huge_document_comparisons();
  enter_huge_frame_comparisons();
}

struct Part {
  std::string_view name;
  void (*enter)();
  bool is_on_request = false;
};

constexpr auto parts = std::to_array<Part>({{"index", enter_index_comparisons},
                                            {"picture", enter_picture_comparisons},
                                            {"frames", enter_frame_comparisons},
                                            {"document", enter_document_comparisons},
                                            {"hover", enter_hover_comparisons},
                                            {"curves", enter_curve_comparisons},
                                            {"strokes", enter_stroke_comparisons},
                                            {"source", enter_source_comparisons},
                                            {"shaping", enter_shaping_comparisons},
                                            {"order", enter_order_comparisons},
                                            {"routes", enter_route_comparisons},
                                            {"opening", enter_opening_comparisons},
                                            {"check", enter_check_comparisons},
                                            {"cliffs", enter_cliff_comparisons},
                                            {"ten-million", enter_huge_comparisons, true}});

// With no names, all that are not only on request.
void enter_parts(const std::vector<std::string_view>& names) {
  for (const std::string_view name : names) {
    if (std::ranges::count(parts, name, &Part::name) == 0)
      throw std::runtime_error(
          fmt::format("there is no part {}; there are {}\n", name,
                      fmt::join(std::views::transform(parts, &Part::name), ", ")));
  }
  for (const Part& part : parts) {
    if (names.empty() ? !part.is_on_request : std::ranges::count(names, part.name) > 0)
      part.enter();
  }
}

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
    for (const auto [name, combine, label] : rows) {
      if (ratios_.contains(name)) fmt::print("ratio {} {:.2f}\n", label, combine(ratios_.at(name)));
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
  enter_parts({argv + 1, argv + argc});

  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
