// Times our code and a peer (the baseline) alternately, so that drift in the machine's speed
// affects both alike.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

#include <benchmark/benchmark.h>

namespace linepick::bench {

template <class Work>
double seconds_for(Work&& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[(values.size() - 1) * percent / 100];
}

struct Comparison {
  std::vector<double> ours;
  std::vector<double> peers;

  Comparison(std::vector<double> our_times, std::vector<double> peers_times)
      : ours(std::move(our_times)), peers(std::move(peers_times)) {}

  // Each function runs once an iteration, and returns the seconds that it took.
  template <class Ours, class Peer>
  Comparison(benchmark::State& state, Ours&& our_turn, Peer&& peers_turn) {
    while (state.KeepRunning()) {
      ours.push_back(our_turn());
      peers.push_back(peers_turn());
      state.SetIterationTime(ours.back());
    }
  }

  // Reports the peer's median time divided by ours. More is better.
  void report_speedup(benchmark::State& state) const {
    state.counters["peer_ms"] = 1000 * percentile(peers, 50);
    state.counters["ratio"] = percentile(peers, 50) / percentile(ours, 50);
  }

  // Reports a percentile of our times divided by the peer's median. Less is better.
  void report_cost(benchmark::State& state, std::size_t percent = 50) const {
    state.counters["peer_ms"] = 1000 * percentile(peers, 50);
    state.counters["ratio"] = percentile(ours, percent) / percentile(peers, 50);
  }
};

// Registers a benchmark. Its name, up to the first slash, says which ratio it counts towards.
template <class Body>
void enter(const std::string& name, int turns, const Body& body) {
  benchmark::RegisterBenchmark(name.c_str(), body)
      ->Iterations(turns)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

void enter_index_comparisons();
void enter_picture_comparisons();
void enter_frame_comparisons();
void enter_document_comparisons();
void enter_hover_comparisons();
void enter_curve_comparisons();
void enter_stroke_comparisons();
void enter_source_comparisons();
void enter_shaping_comparisons();
void enter_order_comparisons();
void enter_route_comparisons();
void enter_cliff_comparisons();
void enter_check_comparisons();
void enter_opening_comparisons();
// These take ten million lines.
void enter_huge_index_comparisons();
void enter_huge_frame_comparisons();
void enter_huge_document_comparisons();

}  // namespace linepick::bench
