#include <linepick/io/svg/dom/element_tree.hpp>

#include <linepick/io/reading.hpp>
#include <linepick/io/svg/dom/tree_builder.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::svg {

// Tries the fast reader, and starts again with expat if that gives up.
void ElementTree::parse(std::string_view xml, const Progress& progress) {
  const Progress monotonic = monotonic_progress(progress);
  try {
    if (TreeBuilder builder(content_.emplace(xml.size())); read_plain_xml(xml, builder, monotonic))
      return;
  } catch (const TreeBuilder::NotSvg&) {  // NOLINT(bugprone-empty-catch): expat will say where
  }
  TreeBuilder builder(content_.emplace(xml.size()));
  read_any_xml(xml, !encoding_.empty(), builder, monotonic);
}

ElementTree::ElementTree(std::string_view xml, const Progress& progress) : xml_(xml) {
  using namespace std::string_view_literals;
  try {
    // A save patches the text, which needs ASCII characters to be single bytes. So UTF-16 is
    // decoded here, although expat could read it.
    if (xml.starts_with("\xFF\xFE") || xml.starts_with("<\0"sv)) throw OtherEncoding{"UTF-16LE"};
    if (xml.starts_with("\xFE\xFF") || xml.starts_with("\0<"sv)) throw OtherEncoding{"UTF-16BE"};
    parse(xml, progress);
  } catch (const OtherEncoding& other) {
    auto text = decode(without_byte_order_mark(xml), other.name);
    if (!text)
      throw error_on_line(
          1, "the text cannot be read in the encoding that it declares, " + excerpt(other.name));
    encoding_ = other.name;
    decoded_ = std::move(*text);
    parse(decoded_, progress);
  }
}

ElementTree::ElementTree(std::string_view text, std::string encoding,
                         std::span<const ByteRange> left_out)
    : xml_(text), encoding_(std::move(encoding)) {
  struct Omission {
    std::size_t offset;         // in the shortened text
    std::size_t omitted_bytes;  // by this omission and those before it
  };
  std::string rest;
  std::vector<Omission> omissions{{0, 0}};
  for (const ByteRange range : left_out) {
    rest += ByteRange{rest.size() + omissions.back().omitted_bytes, range.begin}.of(text);
    omissions.push_back({rest.size(), range.end - rest.size()});
  }
  rest += text.substr(rest.size() + omissions.back().omitted_bytes);
  parse(rest, {});

  // Maps an offset in the shortened text to one in the whole text.
  const auto in_text = [&](std::size_t offset) {
    return offset +
           std::ranges::upper_bound(omissions, offset, {}, &Omission::offset)[-1].omitted_bytes;
  };
  for (Element& element : content_->elements)
    element.bytes = {in_text(element.bytes.begin), in_text(element.bytes.end - 1) + 1};
}

std::size_t ElementTree::line_number_of(const Element& element) const {
  LineReader lines(text().substr(0, element.bytes.begin + 1));
  while (lines.next()) {
  }
  return lines.number();
}

std::string_view ElementTree::characters_in(const Element& parent, const Element* previous) const {
  const auto& all = previous != nullptr ? content_->after_end_tag : content_->after_start_tag;
  const auto found = all.find(previous != nullptr ? previous : &parent);
  return found != all.end() ? std::string_view(found->second) : "";
}

const Element* ElementTree::target_of(std::string_view address) const {
  address = trim(address);
  if (!address.starts_with('#') || address.size() == 1) return nullptr;
  if (by_id_.empty()) {
    for (const Element& element : content_->elements)
      by_id_.try_emplace(element[Attribute::id], &element);
  }
  const auto found = by_id_.find(address.substr(1));
  return found == by_id_.end() ? nullptr : found->second;
}

}  // namespace linepick::svg
