#include <linepick/model/content/text.hpp>

#include <algorithm>
#include <ranges>

namespace linepick {
namespace {

struct RowStart {
  std::size_t index;  // of its first letter
  double drop;        // from the row before
};

// A new row has an x of its own, and a baseline that is at least half of a letter's size away.
std::vector<RowStart> find_row_starts(const Text& text) {
  std::vector<RowStart> starts;
  double y = 0;
  double row = 0;
  for (const LetterPlace& place : text.places) {
    y = place.y.value_or(y) + place.shift.y;
    if (place.index > 0 && (!place.x || std::abs(y - row) < text.first_style().size / 2)) continue;
    if (place.index > 0) starts.push_back({place.index, y - row});
    row = y;
  }
  return starts;
}

// The letters of a wording, each with the index of its span.
struct StyledWording {
  std::u32string letters;
  std::vector<std::size_t> spans;
};

StyledWording styled_wording_of(const Text& text) {
  StyledWording wording;
  const std::vector<RowStart> rows = find_row_starts(text);
  auto row = rows.begin();
  for (std::size_t span = 0, index = 0; span < text.spans.size(); ++span) {
    for (const char32_t letter : text.spans[span].letters) {
      if (row != rows.end() && row->index == index) {
        ++row;
        // The space that indentation leaves between two rows of a file is not part of either.
        if (wording.letters.ends_with(' ')) wording.letters.pop_back();
        wording.letters += U'\n';
      }
      wording.letters += letter;
      wording.spans.resize(wording.letters.size(), span);
      ++index;
    }
  }
  return wording;
}

}  // namespace

std::u32string Text::letters() const {
  std::u32string all;
  for (const TextSpan& span : spans) all += span.letters;
  return all;
}

bool is_blank(std::u32string_view letters) {
  return letters.find_first_not_of(U" \n\u00A0") == std::u32string_view::npos;
}

std::u32string wording_of(const Text& text) {
  return text.places.empty() ? text.letters() : styled_wording_of(text).letters;
}

Text with_wording(const Text& text, std::u32string_view wording) {
  std::u32string letters(wording);
  std::ranges::replace(letters, U'\t', U' ');
  std::erase_if(letters, [](char32_t c) { return !is_a_text_letter(c); });
  return letters == wording_of(text) ? text : without_places(text, letters);
}

Text without_places(const Text& text, std::u32string_view letters) {
  const StyledWording old = styled_wording_of(text);
  const auto same_start =
      static_cast<std::size_t>(std::ranges::mismatch(letters, old.letters).in1 - letters.begin());
  const auto same_end = static_cast<std::size_t>(
      std::mismatch(letters.rbegin(), letters.rend(), old.letters.rbegin(), old.letters.rend())
          .first -
      letters.rbegin());
  // What was typed takes the style of what it replaced or, if it was only added, of the letter
  // before it.
  const bool replaces = same_start + same_end < old.letters.size();
  const std::size_t typed_like = replaces || same_start == 0 ? same_start : same_start - 1;
  const auto span_of = [&](std::size_t i) -> std::size_t {
    if (letters.empty()) return 0;
    if (i < same_start) return old.spans[i];
    if (letters.size() - i <= same_end) return old.spans[old.spans.size() - (letters.size() - i)];
    return old.spans.empty() ? 0 : old.spans[typed_like];
  };

  Text changed = text;
  changed.spans = {{U"", text.spans[span_of(0)].style}};
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const TextStyle& style = text.spans[span_of(i)].style;
    if (i > 0 && span_of(i) != span_of(i - 1) && style != changed.spans.back().style)
      changed.spans.push_back({U"", style});
    changed.spans.back().letters += letters[i];
  }
  std::erase_if(changed.places, [](const LetterPlace& place) { return place.index > 0; });
  if (const std::vector<RowStart> rows = find_row_starts(text); !rows.empty())
    changed.line_spacing = rows.front().drop / text.first_style().size;
  return changed;
}

}  // namespace linepick
