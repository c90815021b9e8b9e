#include <linepick/io/svg/patch/rewrites/raising_text.hpp>

#include <set>

#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/reading/backdrop_items.hpp>
#include <linepick/model/objects/shape_index.hpp>

namespace linepick::svg {
namespace {

struct CoveredText {
  const Element* text;
  std::size_t cover_begin;  // the offset of the last element whose fill covers it
};

// Returns false for text that is in a definition, or that a `switch` chooses.
bool is_drawn_in_place(const Element& text) {
  for (const Element* outer = text.parent; outer != nullptr; outer = outer->parent) {
    if (!is_container(outer->tag) || outer->tag == TagName::switch_group) return false;
  }
  return true;
}

Point point_in_first_letter(SourceMarkup& markup, const Element& text) {
  const ElementContext context = markup.scope_inside(&text).context;
  // A position may be a list, and may be left to the first `tspan`.
  const auto coordinate = [&](Attribute attribute) {
    const bool is_in_span = text.first_child != nullptr && text.first_child->find(attribute);
    return NumberScanner((is_in_span ? *text.first_child : text)[attribute]).number().value_or(0);
  };
  const double size = context.style.font_size;
  return context.transform(Point{coordinate(Attribute::x), coordinate(Attribute::y)} +
                           Point{size / 10, -size / 3});
}

std::vector<CoveredText> find_covered_text(SourceMarkup& markup) {
  const Source& source = markup.source();
  const Drawing& drawing = source.drawing;
  const ShapeIndex shapes(drawing);
  std::vector<CoveredText> covered;
  for (const Element& text : markup.tree().elements()) {
    if (text.tag != TagName::text || !is_drawn_in_place(text) || markup.is_from_an_entity(text))
      continue;
    const Point point = point_in_first_letter(markup, text);
    std::size_t last = text.bytes.begin;
    shapes.search(drawing, {point, point}, [&](std::span<const SegmentId> run) {
      const std::size_t begin = source.map.parts[source.part_of(run.front())].begin();
      if (begin > last && fill_inside(drawing, run.front()) != nullptr &&
          fill_contains(drawing, run, point))
        last = begin;
      return true;
    });
    if (last > text.bytes.begin) covered.push_back({&text, last});
  }
  return covered;
}

// The text inherits properties that linepick does not know, such as its font. So it takes along a
// copy of each group that it leaves.
void move_after_cover(SourceMarkup& markup, const CoveredText& covered) {
  std::string moved(covered.text->bytes.of(markup.text()));
  const Element* outer = covered.text->parent;
  for (; !outer->bytes.holds(covered.cover_begin); outer = outer->parent) {
    ElementDraft copy(markup, *outer);
    copy.remove_id();
    for (const Attribute attribute :
         {Attribute::group_mode, Attribute::label, Attribute::insensitive})
      copy.remove(attribute);
    copy.set(Attribute::linepick_group, group_role::object);
    moved = copy.start_tag().append(moved).append(copy.end_tag());
  }

  const Element* cover = &markup.element_at(covered.cover_begin);
  while (cover->parent != outer) cover = cover->parent;
  markup.remove(covered.text->bytes);
  markup.insert_after(*cover, {moved});
}

}  // namespace

std::string raise_covered_text(const Source& patched, const Source& original) {
  SourceMarkup markup(patched);
  const std::vector<CoveredText> covered = find_covered_text(markup);
  if (covered.empty()) return patched.bytes;

  SourceMarkup before(original);
  std::multiset<std::uint32_t> covered_before;
  for (const CoveredText& one : find_covered_text(before))
    covered_before.insert(backdrop_item_for(*one.text, before.tree()).key);
  for (const CoveredText& one : covered) {
    const auto found = covered_before.find(backdrop_item_for(*one.text, markup.tree()).key);
    found != covered_before.end() ? void(covered_before.erase(found))
                                  : move_after_cover(markup, one);
  }
  return markup.bytes();
}

}  // namespace linepick::svg
