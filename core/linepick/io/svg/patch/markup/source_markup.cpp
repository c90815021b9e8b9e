#include <linepick/io/svg/patch/markup/source_markup.hpp>

#include <utility>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::svg {
namespace {

// Returns the shapes to leave out of the tree. A `use`, an element that another refers to, and one
// from an XML entity always stay. All stay if a style may depend on an element's siblings or size.
std::vector<ByteRange> unneeded_ranges(std::string_view text, const Source& source,
                                       const SourceMarkup::IsNeeded& is_needed) {
  return ranges_of_parts(text, source, [&](PartIndex index) {
    const SourcePart& part = source.map.parts[index];
    const bool stands_alone =
        part.kind() == SourcePart::Kind::stroke_only || part.kind() == SourcePart::Kind::decorated;
    return stands_alone && text[part.begin()] == '<' && !source.map.has_relative_styles &&
           !is_needed(index);
  });
}

std::string decoded_text(const Source& source) {
  if (source.map.encoding.empty()) return "";
  return *decode(without_byte_order_mark(source.bytes), source.map.encoding);
}

std::string join_indented(std::string_view indent, const Fragments& fragments) {
  std::string text;
  for (const std::string& fragment : fragments)
    text.append(indent).append(indent.empty() ? trim(fragment) : fragment);
  return text;
}

}  // namespace

std::vector<ByteRange> ranges_of_parts(std::string_view text, const Source& source,
                                       const std::function<bool(PartIndex)>& is_wanted) {
  std::vector<ByteRange> ranges;
  for (PartIndex index = 0; index < source.map.parts.size(); ++index) {
    if (!is_wanted(index)) continue;
    const ByteRange bytes = source.map.parts[index].bytes();
    // The shapes that come from one XML entity all have the bytes of its reference.
    if (ranges.empty() || ranges.back().end > bytes.begin ||
        !trim(ByteRange{ranges.back().end, bytes.begin}.of(text)).empty())
      ranges.push_back(bytes);
    ranges.back().end = bytes.end;
  }
  return ranges;
}

const Declaration* winning_declaration(Attribute property, std::span<const Declaration> declared) {
  const bool is_a_marker = property == Attribute::marker_start ||
                           property == Attribute::marker_mid || property == Attribute::marker_end;
  for (const Declaration& one : std::views::reverse(declared)) {
    if (one.property == property || (is_a_marker && one.property == Attribute::marker)) return &one;
  }
  return nullptr;
}

SourceMarkup::SourceMarkup(const Source& source, const IsNeeded& is_needed)
    : source_(source),
      decoded_(decoded_text(source)),
      text_(decoded_.empty() ? source.bytes : decoded_),
      tree_(text_, source.map.encoding, unneeded_ranges(text_, source, is_needed)),
      root_tag_(text_.substr(tree_.root().bytes.begin)),
      root_(read_root(tree_, source.options)) {
  for (const LayerLocation& layer : source.map.layers) {
    if (layer.kind == LayerLocation::Kind::stated) layer_starts_.push_back(layer.begin);
  }
}

std::pmr::deque<Element>::const_iterator SourceMarkup::first_from(std::size_t offset) const {
  return std::ranges::partition_point(
      tree_.elements(), [&](const Element& element) { return element.bytes.begin < offset; });
}

const Element& SourceMarkup::element_at(std::size_t offset) const {
  return *first_from(offset);
}

const Element& SourceMarkup::element_of(PartIndex part) const {
  const std::vector<SourcePart>& parts = source_.map.parts;
  // A few parts are found by binary search. Once many are wanted, one pass to list all is cheaper.
  if (elements_of_parts_.empty() && ++searches_ > parts.size() / 64) {
    auto element = tree_.elements().begin();
    for (const SourcePart& one : parts) {
      while (element + 1 != tree_.elements().end() && element->bytes.begin < one.begin()) ++element;
      elements_of_parts_.push_back(&*element);
    }
  }
  return elements_of_parts_.empty() ? element_at(parts[part].begin()) : *elements_of_parts_[part];
}

std::ranges::iota_view<PartIndex, PartIndex> SourceMarkup::parts_in(const Element& element) const {
  const std::vector<SourcePart>& parts = source_.map.parts;
  const auto part_from = [&](std::size_t offset) {
    return static_cast<PartIndex>(std::ranges::lower_bound(parts, offset, {}, &SourcePart::begin) -
                                  parts.begin());
  };
  return std::views::iota(part_from(element.bytes.begin), part_from(element.bytes.end));
}

const SourcePart* SourceMarkup::part_holding(const Element& element) const {
  const std::vector<SourcePart>& parts = source_.map.parts;
  const auto next = std::ranges::upper_bound(parts, element.bytes.begin, {}, &SourcePart::begin);
  return next != parts.begin() && next[-1].bytes().holds(element.bytes.begin) ? &next[-1] : nullptr;
}

bool SourceMarkup::holds_a_layer(ByteRange range) const {
  const auto next = std::ranges::lower_bound(layer_starts_, range.begin);
  return next != layer_starts_.end() && *next < range.end;
}

void SourceMarkup::use_root(const RootSettings& root, bool rounds) {
  if (rounds) rounding_ = FileCoordinateMapper::RoundingGoal::shortest;
  root_ = root;
  scopes_.clear();
}

const ParentScope& SourceMarkup::scope_inside(const Element* container) {
  if (const auto known = scopes_.find(container); known != scopes_.end()) return known->second;
  if (container != nullptr)
    return scopes_[container] = scope_inside(*container, scope_inside(container->parent));
  ParentScope& outside = scopes_[container] = {.context = contexts_.around_root()};
  for (std::size_t i = 0; i < inherited_properties.size(); ++i)
    outside.inherited[i] = inherited_properties[i].second;
  return outside;
}

ParentScope SourceMarkup::scope_inside(const Element& container, ParentScope outer) {
  outer.parent = &container;
  contexts_.enter(container, outer.context);
  if (container.tag == TagName::svg && container.parent != nullptr)
    contexts_.enter_viewport(container, nullptr, outer.context);
  const std::vector<Declaration>& declared = contexts_.styles().declared_for(container);
  for (std::size_t i = 0; i < inherited_properties.size(); ++i) {
    const Declaration* const own = winning_declaration(inherited_properties[i].first, declared);
    if (own != nullptr && own->value != "inherit") outer.inherited[i] = own->value;
  }
  return outer;
}

std::string_view SourceMarkup::indent_before(std::size_t offset) const {
  const std::string_view before = text_.substr(0, offset);
  const std::size_t last = before.find_last_not_of(" \t");
  if (last == std::string_view::npos || (before[last] != '\n' && before[last] != '\r')) return "";
  return before.substr(before.substr(0, last + 1).ends_with("\r\n") ? last - 1 : last);
}

void SourceMarkup::replace(const Element& element, const Fragments& fragments) {
  const std::string_view indent = indent_before(element.bytes.begin);
  std::string text = join_indented(indent, fragments);
  // A `switch` shows only its first child, so exactly one element must take this one's place.
  if (element.parent->tag == TagName::switch_group && fragments.size() != 1)
    text = fmt::format("{0}<{2}>{1}{0}</{2}>", indent, text,
                       with_prefix_of(root_tag_.name(), TagName::g));
  if (text.empty()) return remove(element.bytes);
  patches_.replace({element.bytes.begin - indent.size(), element.bytes.end}, std::move(text));
}

void SourceMarkup::remove(ByteRange range) {
  const std::size_t next = text_.find_first_not_of(" \t", range.end);
  const bool ends_line = next < text_.size() && (text_[next] == '\n' || text_[next] == '\r');
  patches_.replace({range.begin - (ends_line ? indent_before(range.begin).size() : 0), range.end},
                   "");
}

void SourceMarkup::insert_before(const Element& element, const Fragments& fragments) {
  const std::string_view indent = indent_before(element.bytes.begin);
  patches_.insert(element.bytes.begin - indent.size(), join_indented(indent, fragments));
}

void SourceMarkup::insert_after(const Element& element, const Fragments& fragments) {
  patches_.insert(element.bytes.end, join_indented(indent_before(element.bytes.begin), fragments));
}

void SourceMarkup::prepend_to(const Element& container, const Fragments& fragments) {
  const StartTag tag(container.bytes.of(text_));
  if (tag.closes_itself()) return append_to(container, fragments);
  const std::size_t inside = container.bytes.begin + tag.text().size() + 1;
  patches_.insert(
      inside, join_indented(indent_before(text_.find_first_not_of(" \t\r\n", inside)), fragments));
}

void SourceMarkup::append_to(const Element& container, const Fragments& fragments) {
  std::ranges::copy(fragments, std::back_inserter(appended_[container.bytes.begin]));
}

// The text is searched, and not the tree, because the shapes that were left out have ids too.
std::string SourceMarkup::new_id(std::string_view stem) {
  // The first call chooses the prefix, and lengthens it until the text does not have it.
  if (id_prefix_.empty()) {
    id_prefix_ = "linepick-";
    while (text_.find(id_prefix_) != std::string_view::npos) id_prefix_ += 'x';
  }
  return fmt::format("{}{}{}", id_prefix_, stem, ++last_id_number_);
}

void SourceMarkup::flush() {
  if (!definitions_.empty()) {
    const bool is_prefixed = root_tag_.name() != "svg";
    append_to(tree_.root(),
              {is_prefixed ? fmt::format(R"(<defs xmlns="{}">)", svg_namespace) : "<defs>"});
    append_to(tree_.root(), std::exchange(definitions_, {}));
    append_to(tree_.root(), {"</defs>"});
  }
  for (const auto& [begin, fragments] : std::exchange(appended_, {})) {
    const ByteRange range = element_at(begin).bytes;
    const StartTag tag(range.of(text_));
    const std::size_t inside = begin + tag.text().size() + 1;
    const std::size_t end_tag = tag.closes_itself() ? inside : text_.rfind('<', range.end - 1);
    const std::size_t first_child = text_.find_first_not_of(" \t\r\n", inside);
    // New children are indented like the first child or, if there is none, one step further than
    // the container.
    const std::string_view own_indent = indent_before(begin);
    const std::string indent = first_child < end_tag ? std::string(indent_before(first_child))
                               : own_indent.empty()  ? ""
                                                     : std::string(own_indent) + "  ";
    const std::string text = join_indented(indent, fragments);
    if (tag.closes_itself()) {
      patches_.replace({inside - 1, range.end},
                       fmt::format(">{}{}</{}>", text, own_indent, tag.name()));
    } else {
      patches_.insert(end_tag - indent_before(end_tag).size(), text);
    }
  }
}

std::string SourceMarkup::bytes() {
  flush();
  if (!patches_.is_patched()) return source_.bytes;
  if (decoded_.empty()) return patches_.text();
  const auto encoded = encode(patches_.text(), source_.map.encoding);
  if (!encoded) throw Error("its text cannot be put back into " + source_.map.encoding);
  const std::size_t byte_order_mark_size =
      source_.bytes.size() - without_byte_order_mark(source_.bytes).size();
  return source_.bytes.substr(0, byte_order_mark_size) + *encoded;
}

}  // namespace linepick::svg
