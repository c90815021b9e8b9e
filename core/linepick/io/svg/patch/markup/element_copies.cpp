#include <linepick/io/svg/patch/markup/element_copies.hpp>

namespace linepick::svg {
namespace {

void patch_copy(Markup& markup, const Element& element, const Site& site,
                const std::function<void(Draft&)>& change, PatchedText& copy) {
  Draft draft(markup, element);
  draft.forget_id();
  draft.remove(Attribute::group_mode);
  draft.put_in(site);
  if (change) change(draft);
  if (draft.tag() != element.tag && !StartTag(element.bytes.of(markup.text())).closes_itself())
    copy.replace({markup.text().rfind('<', element.bytes.end - 1), element.bytes.end},
                 draft.end_tag());
  draft.patch(copy);

  if (element.first_child == nullptr) return;
  const Site inside = draft.inside();
  for (const Element& child : element.children()) patch_copy(markup, child, inside, {}, copy);
}

}  // namespace

std::string copy_of(Markup& markup, const Element& element, const Site& site,
                    const std::function<void(Draft&)>& change) {
  PatchedText copy(markup.text());
  patch_copy(markup, element, site, change, copy);
  return copy.text_of(element.bytes);
}

std::string define_copy(Markup& markup, const Element& element,
                        const std::function<void(Draft&)>& change) {
  std::string id = markup.new_id("copy");
  Draft definitions(markup, Tag::defs, markup.site_in(&markup.tree().root()));
  markup.define(copy_of(markup, element, definitions.inside(), [&](Draft& copy) {
    copy.set(Attribute::id, id);
    if (change) change(copy);
  }));
  return id;
}

}  // namespace linepick::svg
