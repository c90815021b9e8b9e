// Measures the time and memory that it takes to keep a file's source, and to save it in place.
#include <filesystem>
#include <random>

#include <malloc.h>

#include <linepick/edit/styling/styling.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/editing/edit.hpp>

#include "comparison.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

namespace fs = std::filesystem;

// A million lines, each an element of its own.
class BigFile {
 public:
  explicit BigFile(const std::string& format)
      : path(fs::temp_directory_path() /
             fmt::format("linepick-bench-{}.{}", std::random_device()(), format)) {
    write_file(path, Scene(Kind::scatter, million).drawing());
  }
  BigFile(const BigFile&) = delete;
  BigFile& operator=(const BigFile&) = delete;
  ~BigFile() {
    std::error_code ignored;
    fs::remove(path, ignored);
  }

  // Both of these open the file as the editor does, which includes building the index.
  Document open_lines() const { return Document(read_file(path).drawing); }
  std::pair<Document, SharedSource> open_with_source() const {
    ReadWithSource read = read_source(path);
    return {Document(std::move(read.drawing)), std::move(read.source)};
  }

  const fs::path path;
};

template <class Make>
double seconds_to_make(Make make) {
  std::optional<decltype(make())> made;
  return seconds_for([&] { made = make(); });
}

template <class Make>
double bytes_kept_by(Make make) {
  const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double before = in_use();
  const auto made = make();
  return in_use() - before;
}

void opening_with_source(benchmark::State& state, const std::string& format) {
  const BigFile file(format);
  Comparison(
      state, [&] { return seconds_to_make([&] { return file.open_with_source(); }); },
      [&] { return seconds_to_make([&] { return file.open_lines(); }); })
      .report_cost(state);
}

// The memory is divided by the file's size plus 16 bytes for each element.
void memory_of_source(benchmark::State& state, const std::string& format) {
  const BigFile file(format);
  double added = 0;
  while (state.KeepRunning()) {
    state.SetIterationTime(seconds_for([&] {
      added = bytes_kept_by([&] { return file.open_with_source(); }) -
              bytes_kept_by([&] { return file.open_lines(); });
    }));
  }
  state.counters["added_MB"] = added / 1e6;
  state.counters["ratio"] = added / static_cast<double>(fs::file_size(file.path) + 16 * million);
}

// The time includes reading the result back to verify it, and writing it to disk.
void saving_one_change(benchmark::State& state, const std::string& format, bool deletes) {
  const BigFile file(format);
  auto [document, source] = file.open_with_source();
  const std::array<SegmentId, 1> ids{million / 2};
  Edit deleting{"Delete"};
  deleting.set(ids[0], absent_segment);
  document.submit(deletes ? deleting
                          : restyle(document.drawing(), ids, "Colour",
                                    [](FullStyle& look) { look.style.color = {1, 2, 3}; }));
  const auto our_turn = [&, &document = document, &source = source] {
    return seconds_for([&] { save_in_place(file.path, *source, document.drawing()); });
  };
  Comparison(state, our_turn, [&] {
    return seconds_to_make([&] { return file.open_with_source(); });
  }).report_cost(state);
  const Drawing saved = read_file(file.path).drawing;
  if (deletes ? saved.size() != million - 1 : saved[ids[0]].style.color != Color{1, 2, 3})
    throw std::runtime_error("the change was not saved\n");
}

}  // namespace

void enter_source_comparisons() {
  using benchmark::State;
  for (const std::string format : {"svg", "dxf"}) {
    enter("source-open/" + format, 5, [=](State& state) { opening_with_source(state, format); });
    enter("source-memory/" + format, 1, [=](State& state) { memory_of_source(state, format); });
    enter("source-save/restyle/" + format, 5,
          [=](State& state) { saving_one_change(state, format, false); });
    enter("source-save/delete/" + format, 5,
          [=](State& state) { saving_one_change(state, format, true); });
  }
}

}  // namespace linepick::bench
