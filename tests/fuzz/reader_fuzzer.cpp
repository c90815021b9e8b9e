// A libFuzzer target for the reader of the files that end in EXTENSION. Any bytes must either be
// refused with an Error, or give a drawing that every writer can save and that can be opened again.

#include <algorithm>
#include <cstdlib>

#include <linepick/io/formats.hpp>
#include <linepick/model/lines.hpp>

namespace {

using namespace linepick;

// Drawings near the limits are honest work, but too slow to learn from.
constexpr std::size_t most_to_write = 5'000;
struct TooSlow {};

bool same_lines(const Drawing& one, const Drawing& other) {
  return std::ranges::equal(one.paint_order(), other.paint_order(), [&](SegmentId a, SegmentId b) {
    return detail::starts_line(one, a) == detail::starts_line(other, b) && one[a].a == other[b].a &&
           one[a].b == other[b].b && one[a].style == other[b].style;
  });
}

std::optional<Drawing> read(std::string_view bytes) {
  const Progress give_up_soon = [calls = 0](double) mutable {
    if (++calls > 16) throw TooSlow{};
  };
  try {
    return format_of("any" EXTENSION)->read(bytes, {.progress = give_up_soon}).drawing;
  } catch (const Error&) {
    return std::nullopt;
  } catch (const TooSlow&) {
    return std::nullopt;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto drawing = read({reinterpret_cast<const char*>(data), size});
  if (!drawing || drawing->size() > most_to_write) return 0;

  for (const Format& format : formats()) {
    if (format.write == nullptr) continue;
    const Drawing back = format.read(write_text(*drawing, format.write), {}).drawing;
    const bool exact = back.properties() == drawing->properties() && same_lines(back, *drawing);
    if (format.extension == ".svg" && !exact) std::abort();
  }
  return 0;
}
