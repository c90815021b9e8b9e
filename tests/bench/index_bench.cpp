// Times picking, and building and updating the spatial index, against Boost's R-tree.
#include <fmt/core.h>

#include "boost_peer.hpp"
#include "comparison.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

using Answers = std::vector<std::optional<Hit>>;

template <class Pick>
double time_picks(std::span<const Point> points, Answers& answers, Pick pick_at) {
  answers.resize(points.size());
  return seconds_for([&] { std::ranges::transform(points, answers.begin(), pick_at); });
}

double time_ours(const SpatialIndex& index, std::span<const Point> points,
                 const PickOptions& options, Answers& answers) {
  return time_picks(points, answers, [&](Point point) { return pick(index, point, options); });
}

struct TunedPeer {
  const BoostPeer* tree;
  double first_window;

  double time(std::span<const Point> points, const PickOptions& options, Answers& answers) const {
    return time_picks(points, answers,
                      [&](Point point) { return tree->pick(point, options, first_window); });
  }
};

void expect_the_same(const Answers& ours, const Answers& peers) {
  if (ours != peers) throw std::runtime_error("Boost's answers differ from ours\n");
}

void picks(benchmark::State& state, Kind kind, std::size_t count, double spacings) {
  Scene scene(kind, count);
  const PickOptions options{spacings * scene.spacing};
  const std::size_t batch = kind == Kind::chords ? 400 : (kind >= Kind::crossing ? 1'000 : 50'000);
  Answers ours;
  Answers peers;

  const auto trees = boost_peers();
  const std::vector<Point> trial = scene.queries(batch / 8);
  TunedPeer best{};
  double least = infinity;
  for (const auto& tree : trees) {
    tree->load(scene.segments);
    for (const double window : {1 / 18.0, 1 / 6.0, 0.5, 1.5}) {
      const TunedPeer tuned{tree.get(), window * scene.spacing};
      const double seconds = tuned.time(trial, options, peers);
      if (seconds < least) best = tuned;
      least = std::min(least, seconds);
    }
  }

  const SpatialIndex index(scene.segments);
  const std::vector<Point> points = scene.queries(batch);
  const Comparison comparison(
      state, [&] { return time_ours(index, points, options, ours); },
      [&] { return best.time(points, options, peers); });
  expect_the_same(ours, peers);
  comparison.report_speedup(state);
  state.counters["pick_us"] = 1e6 * percentile(comparison.ours, 50) / static_cast<double>(batch);
  state.SetLabel(best.tree->name());
}

void build(benchmark::State& state, Kind kind, std::size_t count) {
  const Scene scene(kind, count);
  const auto peer = fastest_to_load(scene.segments);
  SpatialIndex index;
  const auto our_turn = [&] {
    index = {};
    return seconds_for([&] { index = SpatialIndex(scene.segments); });
  };
  Comparison(state, our_turn, [&] { return peer->load(scene.segments); }).report_speedup(state);
  state.counters["bytes_a_line"] = static_cast<double>(index.bytes()) / static_cast<double>(count);
  state.SetLabel(peer->name());
}

// Each iteration moves 10,000 lines, `at_once` in each update. Totals are compared, over enough
// iterations that ours includes rebuilding the index.
void edit(benchmark::State& state, std::size_t at_once) {
  Scene scene(Kind::scatter, million);
  SpatialIndex index(scene.segments);
  const auto trees = boost_peers();
  for (const auto& tree : trees) tree->load(scene.segments);

  double ours = 0;
  std::vector<double> peers(trees.size());
  while (state.KeepRunning()) {
    const std::vector<SegmentId> moved = scene.move_far(10'000);
    const auto time_updates = [&](auto update) {
      return seconds_for([&] {
        for (std::size_t i = 0; i < moved.size(); i += at_once)
          update(std::span(moved).subspan(i, at_once));
      });
    };
    const double turn = time_updates([&](auto ids) { index.update(scene.segments, ids); });
    state.SetIterationTime(turn);
    ours += turn;
    for (std::size_t i = 0; i < trees.size(); ++i)
      peers[i] += time_updates([&](auto ids) { trees[i]->update(ids); });
  }

  const auto fastest = std::ranges::min_element(peers);
  const TunedPeer best{trees[static_cast<std::size_t>(fastest - peers.begin())].get(),
                       scene.spacing};
  const std::vector<Point> points = scene.queries(10'000);
  std::array<Answers, 2> answers;
  time_ours(index, points, {scene.spacing}, answers[0]);
  best.time(points, {scene.spacing}, answers[1]);
  expect_the_same(answers[0], answers[1]);
  state.counters["peer_ms"] = 1000 * *fastest / static_cast<double>(state.iterations());
  state.counters["ratio"] = *fastest / ours;
  state.SetLabel(best.tree->name());
}

// The peer here is our own index of a million lines, as it was built.
void picks_against_fresh(benchmark::State& state, std::size_t count, std::size_t far_moves) {
  Scene fresh(Kind::scatter, million);
  Scene other(Kind::scatter, count);
  const SpatialIndex fresh_index(fresh.segments);
  SpatialIndex index(other.segments);
  index.update(other.segments, other.move_far(far_moves));

  Answers answers;
  const auto turn = [&](Scene& scene, const SpatialIndex& its_index) {
    return time_ours(its_index, scene.queries(100'000), {scene.spacing / 2}, answers);
  };
  Comparison(
      state, [&] { return turn(other, index); }, [&] { return turn(fresh, fresh_index); })
      .report_cost(state);
}

void enter_picks(const std::string& name, Kind kind, std::size_t count) {
  for (const double spacings : {0.5, 30.0}) {
    enter(fmt::format("{}/{}/tolerance:{}", name, count, spacings), 7,
          [=](benchmark::State& state) { picks(state, kind, count, spacings); });
  }
}

}  // namespace

void enter_index_comparisons() {
  for (const auto& [kind, name] : {std::pair{Kind::scatter, "scatter"},
                                   {Kind::maze, "maze"},
                                   {Kind::flow, "flow"},
                                   {Kind::spiral, "spiral"},
                                   {Kind::stipple, "stipple"}}) {
    for (const std::size_t count : {million / 10, million}) {
      enter_picks(fmt::format("pick-short/{}", name), kind, count);
      enter(fmt::format("build/{}/{}", name, count), 7,
            [kind = kind, count](benchmark::State& state) { build(state, kind, count); });
    }
  }
  enter("build-crossing/100000", 15,
        [](benchmark::State& state) { build(state, Kind::crossing, million / 10); });
  enter_picks("pick-crossing", Kind::crossing, million / 10);
  enter_picks("pick-chords", Kind::chords, million / 10);
  enter_picks("pick-mixed", Kind::mixed, million);
  enter("edit/one", 52, [](benchmark::State& state) { edit(state, 1); });
  enter("edit/10000", 52, [](benchmark::State& state) { edit(state, 10'000); });
  enter("pick-after-far-moves", 9,
        [](benchmark::State& state) { picks_against_fresh(state, million, 10'000); });
}

void enter_huge_index_comparisons() {
  enter("pick-at-10-million", 9,
        [](benchmark::State& state) { picks_against_fresh(state, 10 * million, 0); });
}

}  // namespace linepick::bench
