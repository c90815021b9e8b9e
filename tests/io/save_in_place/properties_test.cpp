// Tests the properties that hold when any file is saved in place after random edits: it reads back
// as the drawing, and the untouched parts keep their bytes.
#include <numeric>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/query/check/check.hpp>

#include "support/curves.hpp"
#include "support/random_edits.hpp"
#include "support/saving_in_place.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using Reach = RandomEditor::Reach;

class AnyFile : public testing::Test {
 protected:
  std::vector<fs::path> own_files() const {
    judge("samples");
    Dice dice(1);
    write_file(folder / "lines.svg",
               random_drawing(dice, 12, 100, {.unit = Unit::ft, .y_up = true}));
    write_file(folder / "curves.svg", random_curves(dice, 12, 100));
    write_file(folder / "curves.dxf", random_curves(dice, 12, 100));
    fs::copy(LINEPICK_TESTS "/io/save_in_place/samples", folder.path());
    std::vector<fs::path> files{fs::directory_iterator(folder.path()), {}};
    std::erase_if(files, [](const fs::path& file) { return format_of(file) == nullptr; });
    std::ranges::sort(files);
    return files;
  }

  static std::vector<fs::path> corpus_files() {
    std::vector<fs::path> files;
    for (const auto& [place, extension] :
         {std::pair{"svg", ".svg"}, {"svg-reference", ".svg"}, {"dxf", ".dxf"}})
      std::ranges::copy(corpus(place, extension), std::back_inserter(files));
    return files;
  }

  void judge(const std::string& arguments) const {
    const Outcome outcome =
        shell(folder,
              "/usr/bin/python3 '" LINEPICK_TESTS "/io/save_in_place/ezdxf_judge.py' " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
  }

  // This shares nothing with the check that a save makes: the lines are sorted, and compared chord
  // by chord.
  static void expect_same_lines(const Drawing& back, const Drawing& drawing,
                                const LossReport& losses) {
    ASSERT_EQ(back.properties().unit, drawing.properties().unit);
    ASSERT_EQ(back.properties().token, drawing.properties().token);
    const auto total = [](const Drawing& of, auto measure) {
      double sum = 0;
      for (const SegmentId id : of.paint_order()) {
        // A tapered curve may come back as chords, each with the widths that it had there.
        Segment line = of[id];
        const auto [at_a, at_b] = stroked(of, id).widths;
        line.style.width = (at_a + at_b) / 2;
        sum += length(line) * measure(line);
      }
      return sum;
    };
    const Box box = centre_line_bounds(drawing);
    const auto expect_same_total = [&](const char* what, auto measure) {
      // A curve whose length is on the edge may come back with one chord more.
      const double wanted = total(drawing, measure);
      EXPECT_NEAR(total(back, measure), wanted,
                  (drawing.curves() != nullptr ? 1e-3 : 1e-7) * wanted)
          << what;
    };
    expect_same_total(
        "place", [&](const Segment& line) { return distance(midpoint(line.a, line.b), box.min); });
    expect_same_total("width", [](const Segment& line) { return line.style.width; });
    if (losses.count(Loss::colors) == 0)
      expect_same_total("colour", [](const Segment& line) {
        return line.style.color.red + 2.0 * line.style.color.blue + line.style.color.alpha;
      });
    if (losses.count(Loss::curves) > 0) return;
    EXPECT_EQ(count_lines(back), count_lines(drawing));
  }

  // Each part that the edits have not touched, and all that lies between two parts, in order.
  static void expect_the_rest_kept(const Source& source, const Drawing& drawing,
                                   std::string_view bytes) {
    const bool is_dxf = source.format->extension == ".dxf";
    const auto expect_next = [&](ByteRange range) {
      const std::string_view wanted = trim(range.of(source.bytes));
      const std::size_t found = bytes.find(wanted);
      ASSERT_NE(found, std::string_view::npos) << wanted.substr(0, 300);
      bytes.remove_prefix(found + wanted.size());
    };
    const std::vector<SourcePart>& parts = source.map.parts;
    // A DXF's sort table may draw them in another order than they are written in.
    std::vector<PartIndex> written(parts.size());
    std::iota(written.begin(), written.end(), 0);
    std::ranges::stable_sort(written, {}, [&](PartIndex part) { return parts[part].begin(); });
    for (std::size_t place = 0; place < parts.size() && !HasFatalFailure(); ++place) {
      const PartIndex part = written[place];
      const auto [first, last] = source.ids_of(part);
      const bool is_untouched =
          std::ranges::all_of(std::views::iota(first, last), [&](SegmentId id) {
            Segment now = drawing[id];
            now.order = source.drawing[id].order;
            return now == source.drawing[id] &&
                   detail_of(drawing, id) == detail_of(source.drawing, id) &&
                   curve_at(drawing, id) == curve_at(source.drawing, id) &&
                   (now.path == 0 ||
                    path_of(drawing, id).size() == path_of(source.drawing, id).size());
          });
      // A clone of what has changed is unlinked, and a DXF's pointers to what has gone are cleared.
      const auto may_follow_another = [&](ByteRange range) {
        const std::string_view text = range.of(source.bytes);
        return is_dxf
                   ? text.find("PLANNER") != text.npos ||
                         text.find("{ACAD_REACTORS") != text.npos || text.find("HATCH") != text.npos
                   : text.starts_with("<use");
      };
      if (is_untouched && !may_follow_another(parts[part].bytes()))
        expect_next(parts[part].bytes());
      if (place + 1 == parts.size()) break;
      const ByteRange between{parts[part].bytes().end, parts[written[place + 1]].begin()};
      // New lines may go anywhere in it, between two elements.
      for (std::size_t begin = between.begin;
           begin < between.end && !may_follow_another(between);) {
        const std::size_t end =
            is_dxf ? between.end : std::min(source.bytes.find('<', begin + 1), between.end);
        const ByteRange tag{std::exchange(begin, end), end};
        // A nested viewport is unclipped for a line that leaves it.
        if (!tag.of(source.bytes).starts_with("<svg")) expect_next(tag);
      }
    }
  }

  // Returns the files that were written.
  std::string edit_at_random(const fs::path& file, unsigned rounds) const {
    const ReadWithSource read = read_source(file);
    const Source& source = *read.source;
    EXPECT_EQ(save_in_place(source, read.drawing).bytes, source.bytes);
    std::string written;
    for (unsigned seed = 0; seed < rounds + rounds / 3 && !HasFailure(); ++seed) {
      const Reach reach = seed % 2 == 0 ? Reach::some_lines : Reach::everything;
      Document document(read.drawing);
      RandomEditor editor(document, seed, seed >= rounds);
      std::string edits = fmt::format("{}, seed {}:", file.filename().string(), seed);
      for (int count = 0; count < 5; ++count) edits += ' ' + editor.edit(reach);
      SCOPED_TRACE(edits);

      const auto [bytes, losses] = save_in_place(source, document.drawing());
      expect_same_lines(source.format->read(bytes, {}, nullptr).drawing,
                        lines_only(document.drawing()), losses);
      if (reach == Reach::some_lines) expect_the_rest_kept(source, document.drawing(), bytes);
      written +=
          ' ' + results.write(fmt::format("{}{}", seed, file.extension().string()), bytes).string();

      // What a save has written can be edited and saved in place again.
      const ReadWithSource next = read_source(*source.format, bytes);
      Document later(next.drawing);
      const std::string last = RandomEditor(later, seed + 1).edit(reach);
      EXPECT_NO_THROW(save_in_place(*next.source, later.drawing())) << "and then " << last;

      while (document.history().next_undo() != nullptr) document.undo();
      EXPECT_EQ(save_in_place(source, document.drawing()).bytes, source.bytes);
    }
    return written;
  }

  void expect_all_to_hold(const std::vector<fs::path>& files, unsigned rounds) const {
    for (const fs::path& file : files) {
      const std::string written = edit_at_random(file, fs::file_size(file) > 500'000 ? 2 : rounds);
      if (format_of(file)->extension == ".dxf")
        judge(fmt::format("judge '{}'{}", file.string(), written));
    }
  }

  // Rounding in the file's own coordinates must not open the gaps again.
  static void expect_fix_to_last(const fs::path& file, double times_the_usual_gap) {
    const ReadWithSource read = read_source(file);
    Drawing fixed = read.drawing;
    const double gap = times_the_usual_gap * default_gap(fixed);
    Edit edit = fix_all(fixed, gap);
    fixed.exchange(edit);
    const Drawing back =
        read.source->format->read(save_in_place(*read.source, fixed).bytes, {}, nullptr).drawing;
    const auto gaps_in = [&](const Drawing& drawing) {
      return check(Document(drawing), gap).count({Fault::gap, Fault::near_miss});
    };
    EXPECT_LE(gaps_in(back), gaps_in(fixed)) << file;
  }

  Scratch folder;
  Scratch results;
};

TEST_F(AnyFile, OfOurOwnComesBackWithJustItsEdits) {
  expect_all_to_hold(own_files(), 30);
}

TEST_F(AnyFile, OfTheCorpusComesBackWithJustItsEdits) {
  if (corpus_files().empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  expect_all_to_hold(corpus_files(), 6);
}

TEST_F(AnyFile, StaysMendedOnceFixHasBeenSavedInPlace) {
  for (const fs::path& file : own_files()) expect_fix_to_last(file, 20);
  for (const fs::path& file : corpus_files()) {
    if (fs::file_size(file) < 300'000) expect_fix_to_last(file, 1);
  }
}

TEST_F(AnyFile, ThatLinepickWroteComesBackToTheBit) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const Drawing drawing = seed % 2 == 0 ? random_drawing(dice, 10, 100, {.unit = Unit::m})
                                          : random_curves(dice, 10, 100);
    const SharedSource source = source_of(write_memory(drawing, "svg").bytes);
    Document document(source->drawing);
    RandomEditor editor(document, seed);
    for (int count = 0; count < 6; ++count) editor.edit(Reach::everything);
    const Drawing back = source_of(save_in_place(*source, document.drawing()).bytes)->drawing;
    ASSERT_TRUE(same_drawing(back, document.drawing())) << seed;
  }
}

}  // namespace
}  // namespace linepick::test
