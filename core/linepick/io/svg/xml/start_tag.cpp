#include <linepick/io/svg/xml/start_tag.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/dom/vocabulary.hpp>
#include <linepick/io/svg/xml/tokenizer.hpp>
#include <linepick/model/error.hpp>

namespace linepick::svg {
namespace {

using TagTokenizer = XmlTokenizer<XmlSubset::well_formed>;

// Returns the first attribute of the tag that passes the test.
template <class Test>
std::optional<RawAttribute> find_attribute_if(std::string_view tag, Test test) {
  TagTokenizer text(tag);
  text.take_tag_opening();
  for (RawAttribute attribute; text.next_attribute(attribute);) {
    if (test(attribute)) return attribute;
  }
  return std::nullopt;
}

std::optional<RawAttribute> find_attribute(std::string_view tag, std::string_view name) {
  return find_attribute_if(tag, [&](const RawAttribute& one) { return one.name == name; });
}

}  // namespace

StartTag::StartTag(std::string_view xml) {
  if (!xml.starts_with('<')) throw Error("a shape that has changed is part of an XML entity");
  TagTokenizer text(xml);
  text.take_tag_opening();
  for (RawAttribute attribute; text.next_attribute(attribute);) {
  }
  text_ = xml.substr(0, xml.size() - text.rest().size());
  closes_itself_ = text.take_tag_ending();
}

std::string_view StartTag::name() const {
  return TagTokenizer(text_).take_tag_opening();
}

std::optional<std::string_view> StartTag::find(std::string_view attribute) const {
  const auto found = find_attribute(text_, attribute);
  return found ? std::optional(found->value) : std::nullopt;
}

std::optional<std::string_view> StartTag::prefix_for(std::string_view usual) const {
  constexpr std::string_view declaration = "xmlns:";
  if (text_.find(declaration) == std::string::npos) return std::nullopt;
  const auto found = find_attribute_if(text_, [&](const RawAttribute& one) {
    return one.name.starts_with(declaration) && usual_prefix(one.value) == usual;
  });
  return found ? std::optional(found->name.substr(declaration.size())) : std::nullopt;
}

void StartTag::rename(std::string_view name) {
  text_.replace(1, this->name().size(), name);
}

void StartTag::set(std::string_view attribute, std::string_view value, Escaping how) {
  // A new attribute is spaced as the last one is, which keeps a layout of one to a line.
  std::string_view space = " ";
  const auto found = find_attribute_if(text_, [&](const RawAttribute& one) {
    space = one.space_before;
    return one.name == attribute;
  });
  if (found) {
    const std::size_t offset = offset_of(found->value);
    how.quote = text_[offset - 1];
    text_.replace(offset, found->value.size(), escaped(value, how));
  } else {
    text_.insert(text_.find_last_not_of(xml_spaces) + 1,
                 fmt::format(R"({}{}="{}")", space, attribute, escaped(value, how)));
  }
}

void StartTag::remove(std::string_view attribute) {
  const auto found = find_attribute(text_, attribute);
  if (!found) return;
  const std::size_t begin = offset_of(found->space_before);
  text_.erase(begin, offset_of(found->value) + found->value.size() + 1 - begin);
}

}  // namespace linepick::svg
