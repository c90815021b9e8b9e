#include <linepick/io/svg/reading/backdrop_items.hpp>

#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/svg/xml/start_tag.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::svg {
namespace {

// A save may change the tags, as when it copies what a `use` shows, but never what is between them.
std::string words_in(std::string_view markup) {
  constexpr std::string_view character_data = "![CDATA[";
  std::string words;
  while (!markup.empty()) {
    words += take_until(markup, '<');
    if (markup.starts_with(character_data)) continue;
    take_outside_brackets(markup, '>');
  }
  return words;
}

}  // namespace

BackdropItem item_for(const Element& element, const Tree& tree) {
  const std::string_view markup = element.bytes.of(tree.text());
  if (element.tag != Tag::image)
    return {
        .key = BackdropItem::key_for(words_in(markup)),
        .kind = element.tag == Tag::text ? BackdropItem::Kind::text : BackdropItem::Kind::other};
  if (!markup.starts_with('<')) return {.kind = BackdropItem::Kind::picture};
  const StartTag tag(markup);
  return {
      .key = BackdropItem::key_for(tag.find("href").value_or(tag.find("xlink:href").value_or(""))),
      .kind = BackdropItem::Kind::picture};
}

BackdropItem item_for_fill(const ComputedStyle& style, std::size_t first, std::size_t last) {
  const Paint& paint = style.fill;
  const auto key = paint.server != nullptr
                       ? BackdropItem::key_for((*paint.server)[Attribute::id])
                       : static_cast<std::uint32_t>(rgb_of(
                             paint.kind == Paint::Kind::current_color ? style.color : paint.color));
  return {.key = key,
          .first = static_cast<SegmentId>(first),
          .last = static_cast<SegmentId>(last),
          .kind = BackdropItem::Kind::fill};
}

}  // namespace linepick::svg
