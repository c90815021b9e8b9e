#include <linepick/io/svg/reading/backdrop_items.hpp>

#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/svg/xml/start_tag.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::svg {
namespace {

// Returns the text between the tags. A save may change the tags, as when it copies what a `use`
// shows, but never that text, so it identifies the element.
std::string text_content_of(std::string_view markup) {
  constexpr std::string_view character_data = "![CDATA[";
  std::string content;
  while (!markup.empty()) {
    content += take_until(markup, '<');
    if (markup.starts_with(character_data)) continue;
    take_outside_brackets(markup, '>');
  }
  return content;
}

}  // namespace

BackdropItem backdrop_item_for(const Element& element, const ElementTree& tree) {
  const std::string_view markup = element.bytes.of(tree.text());
  if (element.tag != TagName::image)
    return {.key = BackdropItem::key_for(text_content_of(markup)),
            .kind = element.tag == TagName::text ? BackdropItem::Kind::text
                                                 : BackdropItem::Kind::other};
  // An image that comes from an XML entity has no start tag of its own.
  if (!markup.starts_with('<')) return {.kind = BackdropItem::Kind::picture};
  const StartTag tag(markup);
  return {
      .key = BackdropItem::key_for(tag.find("href").value_or(tag.find("xlink:href").value_or(""))),
      .kind = BackdropItem::Kind::picture};
}

}  // namespace linepick::svg
