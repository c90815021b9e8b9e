#include <linepick/io/svg/patch/markup/element_copies.hpp>

namespace linepick::svg {
namespace {

void patch_copy(SourceMarkup& markup, const Element& element, const ParentScope& scope,
                const std::function<void(ElementDraft&)>& change, PatchedText& copy) {
  ElementDraft draft(markup, element);
  draft.remove_id();
  draft.remove(Attribute::group_mode);
  draft.put_in(scope);
  if (change) change(draft);
  if (draft.tag() != element.tag && !StartTag(element.bytes.of(markup.text())).closes_itself())
    copy.replace({markup.text().rfind('<', element.bytes.end - 1), element.bytes.end},
                 draft.end_tag());
  draft.patch(copy);

  if (element.first_child == nullptr) return;
  const ParentScope inside = draft.inside();
  for (const Element& child : element.children()) patch_copy(markup, child, inside, {}, copy);
}

}  // namespace

std::string copy_of(SourceMarkup& markup, const Element& element, const ParentScope& scope,
                    const std::function<void(ElementDraft&)>& change) {
  PatchedText copy(markup.text());
  patch_copy(markup, element, scope, change, copy);
  return copy.text_of(element.bytes);
}

std::string define_copy(SourceMarkup& markup, const Element& element,
                        const std::function<void(ElementDraft&)>& change) {
  std::string id = markup.new_id("copy");
  ElementDraft definitions(markup, TagName::defs, markup.scope_inside(&markup.tree().root()));
  markup.define(copy_of(markup, element, definitions.inside(), [&](ElementDraft& copy) {
    copy.set(Attribute::id, id);
    if (change) change(copy);
  }));
  return id;
}

}  // namespace linepick::svg
