#include <linepick/io/svg/patch/paths/rewording.hpp>

#include <linepick/io/svg/writing/positioned_text.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// Returns nothing if more than characters lies between the node's two tags, such as a comment.
std::optional<ByteRange> bytes_of(const SourceMarkup& markup, const TextNode& node) {
  const Element* const next =
      node.previous != nullptr ? node.previous->next_sibling : node.parent->first_child;
  if (markup.is_from_an_entity(*node.parent)) return std::nullopt;
  const ByteRange parent = node.parent->bytes;
  const ByteRange range{
      node.previous != nullptr
          ? node.previous->bytes.end
          : parent.begin + StartTag(parent.of(markup.text())).text().size() + 1,
      next != nullptr ? next->bytes.begin : markup.text().rfind('<', parent.end - 1)};
  if (range.begin >= range.end || range.of(markup.text()).find('<') != std::string_view::npos)
    return std::nullopt;
  return range;
}

// A row without the space at its end, which indentation may have left.
struct TextRow {
  std::size_t first;  // the index of its first letter
  std::u32string letters;
  LetterPlace place{};
};

std::vector<TextRow> rows_of(const Text& text) {
  const std::u32string letters = text.letters();
  std::vector<TextRow> rows{{0, U""}};
  for (const LetterPlace& place : text.places) {
    if (place.index > 0) rows.push_back({place.index, U""});
    rows.back().place = place;
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool is_last = i + 1 == rows.size();
    rows[i].letters =
        letters.substr(rows[i].first, is_last ? SIZE_MAX : rows[i + 1].first - rows[i].first);
    if (!is_last && rows[i].letters.ends_with(' ')) rows[i].letters.pop_back();
  }
  return rows;
}

// Returns the point that each row is aligned on. A row with no x of its own has none, and so
// matches no other.
std::vector<Point> anchors_of(std::span<const TextRow> rows) {
  std::vector<Point> anchors;
  Point at;
  for (const TextRow& row : rows)
    anchors.push_back(at = Point{row.place.x.value_or(infinity), row.place.y.value_or(at.y)} +
                           row.place.shift);
  anchors.front().x = rows.front().place.shift.x;
  return anchors;
}

bool try_to_reword_row(SourceMarkup& markup, const ReadText& old, const TextRow& row,
                       std::u32string_view wanted, PatchedText& patches) {
  const std::u32string_view was = row.letters;
  if (was == wanted) return true;
  const auto same_start =
      static_cast<std::size_t>(std::ranges::mismatch(was, wanted).in1 - was.begin());
  const bool only_adds = wanted.size() > was.size() && wanted.ends_with(was.substr(same_start));
  // As in `with_wording`, letters that are only added join the letter before them.
  const std::size_t changed = row.first + same_start - (only_adds && same_start > 0 ? 1 : 0);
  const auto node = std::ranges::upper_bound(old.nodes, changed, {},
                                             [](const TextNode& one) { return one.letters.last; });
  if (node == old.nodes.end() || node->letters.first < row.first ||
      node->letters.last > row.first + was.size() + 1)
    return false;
  const std::size_t before = node->letters.first - row.first;
  const std::size_t after = was.size() - std::min(node->letters.last - row.first, was.size());
  const auto range = bytes_of(markup, *node);
  if (!range || before + after >= wanted.size() ||
      !wanted.ends_with(was.substr(was.size() - after)))
    return false;

  const bool keeps_spaces = markup.scope_inside(node->parent).context.style.font.keeps_spaces();
  if (!keeps_spaces && has_collapsible_spaces(wanted)) return false;
  // The indentation at the two ends of the row stays.
  const std::string_view raw = range->of(markup.text());
  const auto leading = static_cast<std::size_t>(trim(raw).data() - raw.data());
  const std::size_t trailing = raw.size() - leading - trim(raw).size();
  patches.replace({range->begin + (before == 0 && !keeps_spaces ? leading : 0),
                   range->end - (after == 0 && !keeps_spaces ? trailing : 0)},
                  escaped(to_utf8(wanted.substr(before, wanted.size() - before - after)),
                          {.to_ascii = !markup.tree().is_in_utf8()}));
  return true;
}

}  // namespace

bool try_to_reword(SourceMarkup& markup, const ReadText& old, const Text& wanted,
                   PatchedText& patches) {
  if (wanted.fitted_length != old.text.fitted_length ||
      wanted.is_right_to_left != old.text.is_right_to_left)
    return false;
  if (wanted.letters() == old.text.letters()) return wanted.places == old.text.places;

  const auto [restated, to_wanted] = positioned(*typeset(wanted, nullptr));
  const std::vector<TextRow> old_rows = rows_of(old.text);
  const std::vector<TextRow> new_rows = rows_of(restated);
  const auto is_same_anchor = [&](Point one, Point other) {
    const Point moved = to_wanted(other);
    return std::abs(one.x - moved.x) + std::abs(one.y - moved.y) < 1e-4 * wanted.first_style().size;
  };
  if (!std::ranges::equal(anchors_of(old_rows), anchors_of(new_rows), is_same_anchor)) return false;
  for (std::size_t i = 0; i < old_rows.size(); ++i) {
    if (old_rows[i].place.degrees != new_rows[i].place.degrees ||
        !try_to_reword_row(markup, old, old_rows[i], new_rows[i].letters, patches))
      return false;
  }
  return true;
}

}  // namespace linepick::svg
