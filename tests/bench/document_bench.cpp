// Times operations on a whole drawing, and how their cost grows with its size.
#include <linepick/edit/fix/fix.hpp>
#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/editor.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>

#include "boost_peer.hpp"
#include "comparison.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

enum Stage { select_all, release, undo };

// The peer is Boost's bulk load of the same lines. Each stage includes what the inspector shows.
void edit_everything(benchmark::State& state, Stage measured) {
  const Scene scene(Kind::scatter, million);
  const auto peer = fastest_to_load(scene.segments);
  Editor editor;
  editor.workspace.open(Document(scene.drawing()));
  const Point middle = editor.workspace.camera.viewport / 2;
  const Pointer away{middle + Point{40, 30}};

  const auto timed = [&](auto work) {
    return seconds_for([&] {
      work();
      editor.update();
      editor.workspace.selection.summary();
    });
  };
  const auto our_turn = [&] {
    std::array<double, 3> seconds{};
    editor.workspace.selection.clear();
    seconds[select_all] = timed([&] { run(command_with_id("select-all"), editor); });
    editor.input.handle(PointerDown{{middle}});
    editor.input.handle(PointerMove{away});
    seconds[release] = timed([&] { editor.input.handle(PointerUp{away}); });
    if (editor.workspace.drawing()[0].a == scene.segments[0].a)
      throw std::runtime_error("the drag moved nothing\n");
    seconds[undo] = timed([&] { run(command_with_id("undo"), editor); });
    return seconds[measured];
  };
  Comparison(state, our_turn, [&] { return peer->load(scene.segments); }).report_cost(state);
}

// The peer is the same work on a tenth of the lines. `prepare` returns the work.
template <class Prepare>
void growth(benchmark::State& state, std::size_t count, Prepare prepare) {
  const auto large = prepare(count);
  const auto small = prepare(count / 10);
  Comparison(
      state, [&] { return seconds_for(large); }, [&] { return seconds_for(small); })
      .report_cost(state);
}

auto opening(std::size_t count) {
  return [text = write_text(Scene(Kind::scatter, count).drawing(), write_svg)] {
    Document(read_svg(text).drawing);
  };
}

auto finding_clearance(std::size_t walls) {
  const auto side = static_cast<int>(std::sqrt(walls));
  return [maze = generate_maze(side, side, 1)] {
    const Token token = *maze.properties().token;
    if (clearance(maze.view(), token.start, *token.goal).radius != 84)
      throw std::runtime_error("the maze's clearance is wrong\n");
  };
}

auto checking(std::size_t count) {
  const Scene scene(Kind::scatter, count);
  return [drawing = scene.drawing(), gap = scene.spacing / 20] { check(Document(drawing), gap); };
}

auto fixing(std::size_t count) {
  const Scene scene(Kind::scatter, count);
  return [drawing = scene.drawing(), gap = scene.spacing / 20] { fix_all(drawing, gap); };
}

}  // namespace

void enter_document_comparisons() {
  using benchmark::State;
  enter("everything/select", 5, [](State& state) { edit_everything(state, select_all); });
  enter("everything/release", 5, [](State& state) { edit_everything(state, release); });
  enter("everything/undo", 5, [](State& state) { edit_everything(state, undo); });
  enter("growth/clearance/1000000", 1,
        [](State& state) { growth(state, million, finding_clearance); });
  enter("growth/check/1000000", 1, [](State& state) { growth(state, million, checking); });
  enter("growth/fix/1000000", 1, [](State& state) { growth(state, million, fixing); });
}

void enter_huge_document_comparisons() {
  enter("growth/open/10000000", 1,
        [](benchmark::State& state) { growth(state, 10 * million, opening); });
}

}  // namespace linepick::bench
