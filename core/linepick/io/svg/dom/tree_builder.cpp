#include <linepick/io/svg/dom/tree_builder.hpp>

#include <utility>

#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {

void TreeBuilder::open(std::string_view name, std::span<const XmlAttribute> attributes,
                       std::size_t begin) {
  try {
    // The root and the shape itself are not levels of nesting.
    check_nesting(std::max(open_.size(), std::size_t{1}) - 1);
  } catch (const Error& error) {
    throw NotSvg(error.what());
  }
  has_dropped_text_ = false;
  OpenElement& opened = open_.emplace_back();
  opened.declarations_before = declarations_.size();
  declare_prefixes(attributes);

  std::string_view local = name;
  const std::string_view name_space = std::ranges::count(name, ':') > 0
                                          ? resolve(take_until(local, ':'))
                                          : default_namespaces_.back();
  const TagName tag = tag_named(local);
  if (open_.size() == 1 && tag != TagName::svg)
    throw NotSvg("this is XML but not SVG: its root element is " + excerpt(name));
  OpenElement* const parent = open_.size() > 1 ? &open_[open_.size() - 2] : nullptr;
  const bool is_parent_dropped = parent != nullptr && parent->element == nullptr;
  if (parent != nullptr && (is_parent_dropped || name_space != "svg" || tag == TagName::metadata)) {
    // A dropped element still counts among its siblings for CSS selectors such as :nth-child().
    if (!is_parent_dropped && !is_shape(parent->element->tag))
      content_.dropped_children.emplace_back(parent->element, begin);
    return note_dropped(name_space, local, is_parent_dropped);
  }

  Element& element = content_.elements.emplace_back();
  opened.element = &element;
  element.bytes.begin = begin;
  element.tag = tag;
  pack(attributes, element);
  if (parent == nullptr) return;
  opened.is_in_a_text = tag == TagName::text || parent->is_in_a_text;
  element.parent = parent->element;
  (parent->last_child != nullptr ? parent->last_child->next_sibling
                                 : parent->element->first_child) = &element;
  parent->last_child = &element;
}

void TreeBuilder::declare_prefixes(std::span<const XmlAttribute> attributes) {
  for (const auto& [name, value] : attributes) {
    if (!name.starts_with("xmlns")) continue;
    std::string_view prefix = name;
    if (take_until(prefix, ':') != "xmlns") continue;
    content_.made_by_illustrator |=
        value.find("ns.adobe.com/AdobeIllustrator") != std::string_view::npos;
    declarations_.push_back(&prefixes_[std::string(prefix)]);
    declarations_.back()->push_back(usual_prefix(value));
  }
}

std::string_view TreeBuilder::resolve(std::string_view prefix) const {
  const auto found = prefixes_.find(prefix);
  return found != prefixes_.end() && !found->second.empty() ? found->second.back() : prefix;
}

void TreeBuilder::note_dropped(std::string_view name_space, std::string_view name,
                               bool is_parent_dropped) {
  LossReport& dropped = content_.dropped;
  if (name_space == "sodipodi" && name == "guide") return dropped.add(Loss::guides);
  if (name_space == "inkscape" && name == "page")
    return dropped.add(Loss::pages, std::exchange(has_a_page_, true) ? 1 : 0);
  if (is_parent_dropped) return;
  if (name_space == "svg") return dropped.add(Loss::metadata);
  dropped.add(name == "namedview" ? Loss::settings : Loss::extended_data);
}

void TreeBuilder::pack(std::span<const XmlAttribute> attributes, Element& element) {
  // An `Element` counts its known attributes in one byte, and its unknown ones in another.
  constexpr std::size_t largest_count = UINT8_MAX;
  kept_.clear();
  std::size_t size = 0;
  for (const auto& [name, value] : attributes) {
    const auto attribute = known_attribute(name);
    if (!attribute && !name.starts_with("xmlns") && element.unknown_attributes < largest_count)
      ++element.unknown_attributes;
    if (!attribute) continue;
    size += Element::packed_size(value);
    kept_.emplace_back(*attribute, value);
    if (kept_.size() == largest_count) break;
  }
  if (kept_.empty()) return;
  auto* end = static_cast<char*>(content_.memory.allocate(size, 1));
  element.packed = end;
  for (const auto& [attribute, value] : kept_) end = element.pack(attribute, value, end);
}

std::optional<Attribute> TreeBuilder::known_attribute(std::string_view name) const {
  const auto colon = static_cast<std::size_t>(std::ranges::find(name, ':') - name.begin());
  if (colon == name.size()) return attribute_named(name);
  return attribute_named(std::string(resolve(name.substr(0, colon))).append(name.substr(colon)));
}

void TreeBuilder::close(std::size_t end) {
  has_dropped_text_ = false;
  if (Element* const element = open_.back().element) element->bytes.end = end;
  for (; declarations_.size() > open_.back().declarations_before; declarations_.pop_back())
    declarations_.back()->pop_back();
  open_.pop_back();
}

void TreeBuilder::add_text(std::string_view text) {
  const Element* element = open_.back().element;
  if (element == nullptr) return;
  if (element->tag == TagName::style) {
    content_.style_sheet.append(text);
  } else if (open_.back().is_in_a_text) {
    content_.text_bytes += text.size();
    const Element* const previous = open_.back().last_child;
    (previous != nullptr ? content_.after_end_tag[previous] : content_.after_start_tag[element]) +=
        text;
  } else if (is_structure_or_shape(element->tag) && !trim(text).empty()) {
    // This is stray text. A definition is counted later, as a whole.
    content_.dropped.add(Loss::metadata, std::exchange(has_dropped_text_, true) ? 0 : 1);
  }
}

void TreeBuilder::note_comment(std::string_view text) {
  content_.made_by_illustrator |=
      text.find("Generator: Adobe Illustrator") != std::string_view::npos;
  content_.dropped.add(Loss::metadata);
}

void TreeBuilder::note_instruction(std::string_view target) {
  content_.dropped.add(target == "xml-stylesheet" ? Loss::references : Loss::metadata);
}

void TreeBuilder::note_encoding(std::string_view declared) {
  content_.is_in_utf8 = same_ignoring_case(declared, "UTF-8");
}

}  // namespace linepick::svg
