#include <linepick/io/svg/patch/start_tag.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/vocabulary.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/error.hpp>

namespace linepick::svg {
namespace {

constexpr std::string_view xml_spaces = " \t\r\n";

template <class Test>
std::string_view start_of(std::string_view text, Test test) {
  return {text.begin(), std::ranges::find_if_not(text, test)};
}

// A name is too short to be worth a call of memchr.
std::string_view take_short(std::string_view& text, char separator) {
  const std::string_view taken = start_of(text, [=](char c) { return c != separator; });
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace

StartTag::StartTag(std::string_view xml) {
  if (!xml.starts_with('<')) throw Error("a shape that has changed is part of an XML entity");
  std::size_t end = 0;
  for (; xml[end] != '>'; ++end) {
    if (xml[end] == '"' || xml[end] == '\'') end = xml.find(xml[end], end + 1);
  }
  closes_itself_ = xml[end - 1] == '/';
  text_ = xml.substr(0, closes_itself_ ? end - 1 : end);
}

std::string_view StartTag::name() const {
  return start_of(text_, [](char c) { return !is_space(c); }).substr(1);
}

template <class Test>
std::optional<StartTag::Entry> StartTag::entry_where(Test test) const {
  std::string_view rest = std::string_view(text_).substr(1 + name().size());
  while (!trim(rest).empty()) {
    Entry entry{.lead = start_of(rest, is_space), .name = {}, .value = {}};
    entry.name = trim(take_short(rest, '='));
    rest.remove_prefix(start_of(rest, is_space).size());
    const char quote = rest.front();
    rest.remove_prefix(1);
    entry.value = take_until(rest, quote);
    if (test(entry)) return entry;
  }
  return std::nullopt;
}

std::optional<std::string_view> StartTag::find(std::string_view attribute) const {
  const auto entry = entry_where([&](const Entry& one) { return one.name == attribute; });
  return entry ? std::optional(entry->value) : std::nullopt;
}

std::optional<std::string_view> StartTag::prefix_for(std::string_view usual) const {
  constexpr std::string_view declaration = "xmlns:";
  if (text_.find(declaration) == std::string::npos) return std::nullopt;
  const auto entry = entry_where([&](const Entry& one) {
    return one.name.starts_with(declaration) && usual_prefix(one.value) == usual;
  });
  return entry ? std::optional(entry->name.substr(declaration.size())) : std::nullopt;
}

void StartTag::rename(std::string_view name) {
  text_.replace(1, this->name().size(), name);
}

void StartTag::set(std::string_view attribute, std::string_view value, Escaping how) {
  std::string_view lead = " ";
  const auto entry = entry_where([&](const Entry& one) {
    lead = one.lead;
    return one.name == attribute;
  });
  if (entry) {
    const std::size_t offset = offset_of(entry->value);
    how.quote = text_[offset - 1];
    text_.replace(offset, entry->value.size(), escaped(value, how));
  } else {
    text_.insert(text_.find_last_not_of(xml_spaces) + 1,
                 fmt::format(R"({}{}="{}")", lead, attribute, escaped(value, how)));
  }
}

void StartTag::remove(std::string_view attribute) {
  const auto entry = entry_where([&](const Entry& one) { return one.name == attribute; });
  if (!entry) return;
  const std::size_t begin = offset_of(entry->lead);
  text_.erase(begin, offset_of(entry->value) + entry->value.size() + 1 - begin);
}

}  // namespace linepick::svg
