// Times whole frames of the editor with millions of lines in view, against its frames with none.
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/svg/svg.hpp>

#include "comparison.hpp"
#include "processes.hpp"
#include "render/offscreen.hpp"
#include "scenes.hpp"
#include "window/application.hpp"

namespace linepick::bench {
namespace {

constexpr Screen screen{{1280, 800}};
constexpr Point middle{500, 420};
constexpr Point thickness_slider{1095, 145};
constexpr Point thickness_slider_below_fill{1095, 221};

// The whole application, rendered offscreen.
class OffscreenEditor {
 public:
  explicit OffscreenEditor(Drawing drawing) {
    frame();
    workspace.open(Document(std::move(drawing)));
    settle();
  }

  // Processes all the events, and returns the seconds until the frame has been rendered.
  double frame(std::initializer_list<Event> events = {}) {
    RawInput input(events.begin(), events.end());
    return seconds_for([&] {
      do {
        application_.frame(input, screen, target_.framebuffer());
      } while (!input.empty());
      glFinish();
    });
  }

  void settle() {
    do {
      frame();
    } while (application_.longest_wait() == 0);
  }

  // Returns the seconds until a frame shows part of the file, and until the file is open.
  std::pair<double, double> open(const std::filesystem::path& file) {
    Editor& editor = application_.editor;
    std::optional<double> first_picture;
    double seconds = seconds_for([&] { editor.opener.open(file); });
    while (editor.file_jobs.opening()) {
      // The window's own loop waits for as long.
      seconds += seconds_for([&] {
        std::this_thread::sleep_for(std::chrono::duration<double>(application_.longest_wait()));
        frame();
      });
      if (!first_picture && editor.file_jobs.loading_preview()) first_picture = seconds;
    }
    if (workspace.drawing().size() == 0) throw std::runtime_error("the file was not opened\n");
    return {first_picture.value_or(seconds), seconds};
  }

  void press_on_a_line() {
    frame({PointerMove{{middle}}, PointerDown{{middle}}});
    if (workspace.selection.empty()) throw std::runtime_error("the press missed every line\n");
  }

  void select_all() {
    frame({KeyDown{key_for('a'), {.control = true}}, KeyUp{key_for('a')}});
    settle();
  }

 private:
  gl::Target target_{{1280, 800}};
  Application application_;

 public:
  Workspace& workspace = application_.editor.workspace;
};

Point circling(int turn) {
  return middle + direction_at(turn * 4) * 150;
}

struct Gesture {
  const char* name;
  void (*begin)(OffscreenEditor&);
  Event (*event)(int turn);
  bool (*is_under_way)(const Workspace&);
  std::size_t percentile = 50;
};

Event circle(int turn) {
  return PointerMove{{circling(turn)}};
}

Event slide(int turn) {
  return PointerMove{{thickness_slider + Point{60 * direction_at(turn * 4).y, 0}}};
}

// Zooms in 30 times and out again, twice over, panning in between.
Event navigate(int turn) {
  if (turn / 30 % 2 == 1) return circle(turn);
  return Wheel{{circling(turn)}, turn / 60 % 2 == 0 ? 0.5 : -0.5};
}

bool is_carrying(const Workspace& workspace) {
  return workspace.feedback.preview().uniform_change.has_value();
}

constexpr auto gestures = std::to_array<Gesture>({
    {"gesture-frame/hover", [](OffscreenEditor&) {}, circle,
     [](const Workspace& workspace) { return !workspace.feedback.hover().empty(); }},
    {"gesture-frame/drag-one", [](OffscreenEditor& desk) { desk.press_on_a_line(); }, circle,
     is_carrying},
    {"gesture-frame/drag-all",
     [](OffscreenEditor& desk) {
       desk.select_all();
       desk.press_on_a_line();
     },
     circle, is_carrying},
    {"gesture-frame/slider-on-all",
     [](OffscreenEditor& desk) {
       desk.select_all();
       const Point slider =
           has_shapes(desk.workspace.drawing()) ? thickness_slider_below_fill : thickness_slider;
       desk.frame({PointerMove{{slider}}, PointerDown{{slider}}});
     },
     slide, is_carrying},
    {"navigation-frame",
     [](OffscreenEditor& desk) { desk.frame({PointerDown{{middle}, Button::middle}}); }, navigate,
     [](const Workspace& workspace) {
       return distance(workspace.camera.centre, workspace.fitted_bounds().centre()) > 1;
     },
     99},
});

void frames(benchmark::State& state, const Gesture& gesture, Drawing drawing) {
  const OffscreenContext context;
  OffscreenEditor full(std::move(drawing));
  OffscreenEditor empty{Drawing()};
  gesture.begin(full);

  // The editor paces itself by the time between its frames, so the two take turns in long runs.
  constexpr int run = 60;
  std::vector<double> ours;
  std::vector<double> peers;
  for (int first = 0; state.KeepRunning(); first += run) {
    for (int turn = first; turn < first + run; ++turn)
      ours.push_back(full.frame({gesture.event(turn)}));
    for (int turn = first; turn < first + run; ++turn) peers.push_back(empty.frame({circle(turn)}));
    state.SetIterationTime(percentile(ours, gesture.percentile));
  }
  if (!gesture.is_under_way(full.workspace))
    throw std::runtime_error(std::string(gesture.name) + " did not take place\n");
  Comparison(std::move(ours), std::move(peers)).report_cost(state, gesture.percentile);
}

void first_picture(benchmark::State& state) {
  const Workbench bench;
  const auto file = bench.write("in.svg", Scene(Kind::scatter, 10 * million).as_line_elements());
  const OffscreenContext context;
  double opening = 0;
  const auto our_turn = [&] {
    const auto [first, whole] = OffscreenEditor(Drawing()).open(file);
    opening = whole;
    return first;
  };
  Comparison(state, our_turn, [&] { return opening; }).report_cost(state);
}

}  // namespace

void enter_frame_comparisons() {
  for (const Gesture& gesture : gestures)
    enter(gesture.name, 8, [&](benchmark::State& state) {
      frames(state, gesture, Scene(Kind::scatter, million).drawing());
    });
  for (const Gesture& gesture : gestures) {
    enter(std::string("fills-") + gesture.name, 8, [&](benchmark::State& state) {
      frames(state, gesture, read_svg(polygons_as_svg(60'000), {.objects = true}).drawing);
    });
  }
}

void enter_huge_frame_comparisons() {
  for (const Gesture& gesture : gestures) {
    enter(std::string("huge-") + gesture.name, 8, [&](benchmark::State& state) {
      frames(state, gesture, Scene(Kind::scatter, 10 * million).drawing());
    });
  }
  enter("first-picture", 3, first_picture);
}

}  // namespace linepick::bench
