// Rewrites an SVG so that no element's style depends on its place in the tree or on its size.
//
// With a rule such as `path:first-child`, or a rotation about a group's own centre, deleting or
// moving one element changes others. The patched file then does not read back as the drawing, and
// the save tries again on this form. Rules are copied into `style` attributes, and whatever is
// measured by a bounding box is restated in user units.
#include <utility>

#include <linepick/io/svg/patch/markup/element_copies.hpp>
#include <linepick/io/svg/svg.hpp>

namespace linepick::svg {
namespace {

class Simplifier {
 public:
  explicit Simplifier(const Source& source) : markup_(source) {}

  std::string bytes() && {
    // The rules of all `style` elements go into the first. They are kept for the file's author,
    // but each selector is changed so that it matches nothing.
    std::string sheet =
        escaped(styles().sheet().disabled_text(),
                {.to_ascii = !markup_.tree().is_in_utf8(), .keeps_line_breaks = true});
    for (const Element& element : markup_.tree().elements()) {
      // An element that an XML entity expands to has no text of its own to patch.
      if (markup_.is_from_an_entity(element)) continue;
      ElementDraft draft(markup_, element);
      if (element.tag == TagName::style) {
        markup_.patches().replace(element.bytes,
                                  draft.start_tag() + std::exchange(sheet, {}) + draft.end_tag());
        continue;
      }
      if (const std::string rules = styles().sheet().declarations_text_for(element); !rules.empty())
        draft.set(Attribute::inline_style, rules + std::string(draft[Attribute::inline_style]));
      if (may_draw(element.tag) && markup_.source().map.has_relative_styles) pin_boxes(draft);
      draft.patch(markup_.patches());
    }
    return markup_.bytes();
  }

 private:
  StyleResolver& styles() { return markup_.contexts().styles(); }

  // Restates a transform or a clip that is measured by the element's bounding box.
  void pin_boxes(ElementDraft& draft) {
    const ElementContext context = draft.context();
    const ComputedStyle& style = context.style;
    if (style.transform_box != ComputedStyle::TransformBox::view) draft.pin_transform();
    if (style.clip == nullptr || style.clip->tag != TagName::clip ||
        !uses_bounding_box_units(*style.clip))
      return;

    const Box box =
        styles().bounding_box(draft.element(), style, markup_.contexts().length_basis_of(context));
    const std::string id = define_copy(markup_, *style.clip, [&](ElementDraft& copy) {
      copy.remove(Attribute::clip_units);
      copy.set(Attribute::transform,
               matrix_text(copy.context().style.transform * from_box_units(box)));
    });
    draft.declare(Attribute::clip_path, url_of(id));
  }

  SourceMarkup markup_;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

std::optional<std::string> simplify_svg(const Source& source) {
  // This looks for the start of a `style` element, with a namespace prefix or without. A file in
  // another encoding, such as UTF-16, cannot be searched, and so is assumed to have one.
  const auto has = [&](std::string_view text) {
    return source.bytes.find(text) != std::string::npos;
  };
  const bool may_have_a_sheet = !source.map.encoding.empty() || has("<style") || has(":style");
  if (!may_have_a_sheet && !source.map.has_relative_styles) return std::nullopt;
  return svg::Simplifier(source).bytes();
}

}  // namespace linepick
