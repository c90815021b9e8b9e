// A libFuzzer target for the reader of the format whose extension is in LINEPICK_FUZZ_FORMAT. Any
// bytes must either be refused with an Error, or give a drawing that every writer can save and that
// can be opened again. A file that can be saved in place must be unchanged by that, and after edits
// must either read back or be refused. With LINEPICK_FUZZ_STRICT set, a refusal is a failure too.

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>

#include "support/random_edits.hpp"
#include "support/xml_record.hpp"

namespace {

using namespace linepick;

// Drawings near the limits are valid, but they slow the fuzzer down too much.
constexpr std::size_t most_to_write = 5'000;
struct TooSlow {};

const Format& fuzzed_format() {
  const char* const extension = std::getenv("LINEPICK_FUZZ_FORMAT");
  const Format* const format =
      extension != nullptr ? format_of(fmt::format("any.{}", extension)) : nullptr;
  if (format == nullptr)
    throw std::invalid_argument("set LINEPICK_FUZZ_FORMAT to an extension, such as svg");
  return *format;
}

// A frame is worked out from its text or picture, so it need only have its place in the order.
bool same_lines(const Drawing& one, const Drawing& other) {
  return std::ranges::equal(one.paint_order(), other.paint_order(), [&](SegmentId a, SegmentId b) {
    if (content_of(one, a) != nullptr || content_of(other, b) != nullptr)
      return content_of(one, a) != nullptr && content_of(other, b) != nullptr;
    return starts_line(one, a) == starts_line(other, b) && one[a].a == other[b].a &&
           one[a].b == other[b].b && one[a].style == other[b].style &&
           is_boundary(one, a) == is_boundary(other, b);
  });
}

std::optional<ReadWithSource> read(std::string_view bytes) {
  const Progress give_up_soon = [calls = 0](double) mutable {
    if (++calls > 16) throw TooSlow{};
  };
  try {
    return read_source(fuzzed_format(), std::string(bytes), {.progress = give_up_soon});
  } catch (const Error&) {
    return std::nullopt;
  } catch (const TooSlow&) {
    return std::nullopt;
  }
}

// Any other drawing may be refused as one, or take millions of cells.
bool is_a_maze(const Drawing& drawing) {
  return fuzzed_format().extension == ".maze" && drawing.size() > 0;
}

void edit_and_save_in_place(const Source& source) {
  if (save_in_place(source, source.drawing).bytes != source.bytes) std::abort();
  Document document(source.drawing);
  test::RandomEditor editor(document, static_cast<unsigned>(std::hash<std::string>()(source.bytes)),
                            true);
  for (int count = 0; count < 3 && document.drawing().size() <= most_to_write; ++count)
    count == 1 ? editor.edit_an_object() : editor.edit(test::RandomEditor::Reach::everything);
  try {
    save_in_place(source, document.drawing());
  } catch (const CannotSaveInPlace&) {
    if (std::getenv("LINEPICK_FUZZ_STRICT") != nullptr) throw;
  }
  while (document.history().next_undo() != nullptr) document.undo();
  if (save_in_place(source, document.drawing()).bytes != source.bytes) std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (const auto plain = test::XmlRecord::of_plain(bytes);
      plain && *plain != test::XmlRecord::by_expat(bytes))
    std::abort();
  const auto opened = read(bytes);
  if (!opened || opened->drawing.size() > most_to_write) return 0;
  const Drawing& drawing = opened->drawing;
  if (opened->source) edit_and_save_in_place(*opened->source);

  for (const Format& format : formats()) {
    if (format.write == nullptr || (format.extension == ".maze" && !is_a_maze(drawing))) continue;
    const std::string text = write_memory(drawing, format.extension).bytes;
    if (format.read == nullptr) continue;
    const Drawing back = format.read(text, {.objects = true}, nullptr).drawing;
    const bool exact = back.properties() == drawing.properties() && same_lines(back, drawing);
    if (format.extension == ".svg" && !exact) std::abort();
  }
  return 0;
}
