#include <linepick/io/svg/tree.hpp>

#include <utility>

#include <expat.h>

#include <linepick/io/reading.hpp>
#include <linepick/io/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/platform/encodings.hpp>

// Newer expats would have us use 64-bit twins of the calls that tell the place. Older ones lack
// them.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace linepick::svg {

// expat is left to read UTF-8 and Latin-1. Any other is declared before the first element.
struct OtherEncoding {
  std::string name;
};

// Namespaces are resolved here and not by expat, which refuses a prefix that was never declared:
// generated files often use xlink: and inkscape: without.
class TreeParser {
 public:
  // With an `encoding`, the one that the text declares is passed over.
  TreeParser(Tree& tree, const char* encoding)
      : tree_(tree), parser_(XML_ParserCreate(encoding), XML_ParserFree) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), guarded<&TreeParser::open>, guarded<&TreeParser::close>);
    XML_SetCharacterDataHandler(parser_.get(), guarded<&TreeParser::add_text>);
    XML_SetProcessingInstructionHandler(parser_.get(), guarded<&TreeParser::note_instruction>);
    XML_SetXmlDeclHandler(parser_.get(), guarded<&TreeParser::note_declaration>);
    XML_SetCommentHandler(parser_.get(), guarded<&TreeParser::note_comment>);
    XML_SetExternalEntityRefHandler(parser_.get(), skip_external_entity);
    XML_SetUnknownEncodingHandler(parser_.get(), note_encoding, this);
  }

  void parse(std::string_view xml, const Progress& progress) {
    const std::size_t whole = xml.size();
    xml = detail::without_byte_order_mark(xml);
    for (; !xml.empty() && detail::is_space(xml.front()); xml.remove_prefix(1)) {
      if (xml.front() == '\n') ++blank_lines_;
    }
    if (xml.empty()) throw Error("the file is empty");
    skipped_ = whole - xml.size();

    std::size_t block = std::size_t{1} << 18;
    for (std::size_t done = 0; done < xml.size();) {
      const XML_Index before = XML_GetCurrentByteIndex(parser_.get());
      const std::size_t size = std::min(block, xml.size() - done);
      if (XML_Parse(parser_.get(), xml.data() + done, static_cast<int>(size),
                    done + size == xml.size() ? 1 : 0) != XML_STATUS_OK) {
        fail();
      }
      done += size;
      detail::report(progress, done, xml.size());
      // expat starts an unfinished tag afresh with each block, so a huge path needs growing blocks.
      if (XML_GetCurrentByteIndex(parser_.get()) == before && block < (1U << 28)) block *= 2;
    }
  }

 private:
  struct Open {
    Element* element = nullptr;  // null for one that is not kept
    Element* last_child = nullptr;
    std::vector<std::string> declared_prefixes{};
  };

  // An exception must not unwind through expat.
  template <auto Handler, class... Arguments>
  static void guarded(void* user_data, Arguments... arguments) {
    auto& self = *static_cast<TreeParser*>(user_data);
    try {
      if (!self.failure_) (self.*Handler)(arguments...);
    } catch (const Error& error) {
      self.failure_ = std::make_exception_ptr(detail::error_on_line(self.line(), error.what()));
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    if (self.failure_) XML_StopParser(self.parser_.get(), XML_FALSE);
  }

  static int skip_external_entity(XML_Parser parser, const char* /*context*/, const char* /*base*/,
                                  const char* /*system_id*/, const char* /*public_id*/) {
    guarded<&TreeParser::note_reference>(XML_GetUserData(parser));
    return XML_STATUS_OK;
  }

  static int note_encoding(void* self, const char* name, XML_Encoding* /*table*/) {
    guarded<&TreeParser::give_up_on_encoding>(self, name);
    return XML_STATUS_ERROR;
  }

  [[noreturn]] void give_up_on_encoding(const char* name) { throw OtherEncoding{name}; }

  std::size_t line() const { return blank_lines_ + XML_GetCurrentLineNumber(parser_.get()); }

  // Of the tag that is being handled.
  std::size_t offset() const {
    return skipped_ + static_cast<std::size_t>(XML_GetCurrentByteIndex(parser_.get()));
  }

  [[noreturn]] void fail() const {
    if (failure_) std::rethrow_exception(failure_);
    const XML_Error code = XML_GetErrorCode(parser_.get());
    if (code == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
    const bool cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    throw detail::error_on_line(line(),
                                cut_short ? "the file ends before its last tag is closed"
                                          : std::string("not valid XML: ") + XML_ErrorString(code));
  }

  std::string_view resolve(std::string_view prefix) const {
    const auto found = prefixes_.find(prefix);
    if (found != prefixes_.end() && !found->second.empty()) return found->second.back();
    return prefix.empty() ? "svg" : prefix;
  }

  void open(const char* name, const char** attributes) {
    // The root and the shape itself are not levels of nesting.
    check_nesting(std::max(open_.size(), std::size_t{1}) - 1);
    Open& opened = open_.emplace_back();
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
      if (std::strncmp(pair[0], "xmlns", 5) != 0) continue;
      std::string_view prefix = pair[0];
      if (detail::take_until(prefix, ':') != "xmlns") continue;
      tree_.made_by_illustrator_ |=
          std::strstr(pair[1], "ns.adobe.com/AdobeIllustrator") != nullptr;
      prefixes_[opened.declared_prefixes.emplace_back(prefix)].push_back(usual_prefix(pair[1]));
    }

    std::string_view local = name;
    const bool prefixed = local.find(':') != std::string_view::npos;
    const std::string_view space = resolve(prefixed ? detail::take_until(local, ':') : "");
    const Tag tag = tag_named(local);
    if (open_.size() == 1 && tag != Tag::svg) {
      throw Error("this is XML but not SVG: its root element is " + detail::excerpt(name));
    }
    Open* const parent = open_.size() > 1 ? &open_[open_.size() - 2] : nullptr;
    if (parent != nullptr && (parent->element == nullptr || space != "svg" || tag == Tag::remark))
      return note_dropped(space, local, parent->element == nullptr);

    opened.element = &tree_.elements_.emplace_back(Element{.bytes = {offset()}, .tag = tag});
    pack(attributes, *opened.element);
    if (parent == nullptr) return;
    opened.element->parent = parent->element;
    (parent->last_child != nullptr ? parent->last_child->next_sibling
                                   : parent->element->first_child) = opened.element;
    parent->last_child = opened.element;
  }

  void note_dropped(std::string_view space, std::string_view name, bool inside_another) {
    if (space == "sodipodi" && name == "guide") return tree_.dropped_.add(Loss::guides);
    if (space == "inkscape" && name == "page")
      return tree_.dropped_.add(Loss::pages, std::exchange(has_a_page_, true) ? 1 : 0);
    if (inside_another) return;
    if (space == "svg") return tree_.dropped_.add(Loss::metadata);
    tree_.dropped_.add(name == "namedview" ? Loss::settings : Loss::extended_data);
  }

  void pack(const char** attributes, Element& element) {
    packed_.clear();
    for (const char** pair = attributes; *pair != nullptr && element.attribute_count < 255;
         pair += 2) {
      const auto attribute = known_attribute(pair[0]);
      if (!attribute && std::strncmp(pair[0], "xmlns", 5) != 0 && element.unknown_attributes < 255)
        ++element.unknown_attributes;
      if (!attribute || (attribute == Attribute::href && is_only_backdrop(element, attributes)))
        continue;
      element.pack(*attribute, pair[1], packed_);
    }
    if (packed_.empty()) return;
    auto* const kept = static_cast<char*>(tree_.packed_.allocate(packed_.size(), 1));
    packed_.copy(kept, packed_.size());
    element.packed = kept;
  }

  // An image's address may be megabytes, which only the picture under the lines has a use for.
  bool is_only_backdrop(const Element& element, const char** attributes) const {
    if (element.tag != Tag::image) return false;
    while (*attributes != nullptr && known_attribute(*attributes) != Attribute::own_picture)
      attributes += 2;
    return *attributes == nullptr;
  }

  std::optional<Attribute> known_attribute(std::string_view name) const {
    const auto colon = static_cast<std::size_t>(std::ranges::find(name, ':') - name.begin());
    if (colon == name.size()) return attribute_named(name);
    return attribute_named(std::string(resolve(name.substr(0, colon))).append(name.substr(colon)));
  }

  void close(const char* /*name*/) {
    if (Element* const element = open_.back().element)
      element->bytes.end =
          offset() + static_cast<std::size_t>(XML_GetCurrentByteCount(parser_.get()));
    for (const std::string& prefix : open_.back().declared_prefixes) prefixes_[prefix].pop_back();
    open_.pop_back();
  }

  void add_text(const char* text, int size) {
    const Element* element = open_.back().element;
    if (element == nullptr) return;
    const std::string_view piece(text, static_cast<std::size_t>(size));
    if (element->tag == Tag::style) {
      tree_.style_sheet_.append(piece);
    } else if (element->tag <= Tag::path && !detail::trim(piece).empty()) {
      tree_.dropped_.add(Loss::metadata);
    }
  }

  void note_comment(const char* text) {
    tree_.made_by_illustrator_ |= std::strstr(text, "Generator: Adobe Illustrator") != nullptr;
    tree_.dropped_.add(Loss::metadata);
  }

  void note_declaration(const char* /*version*/, const char* encoding, int /*standalone*/) {
    tree_.is_in_utf8_ = encoding == nullptr || detail::same_ignoring_case(encoding, "UTF-8");
  }

  void note_reference() { tree_.dropped_.add(Loss::references); }

  void note_instruction(const char* target, const char* /*data*/) {
    tree_.dropped_.add(std::string_view(target) == "xml-stylesheet" ? Loss::references
                                                                    : Loss::metadata);
  }

  Tree& tree_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::vector<Open> open_;
  // What each prefix stands for, innermost declaration last.
  std::map<std::string, std::vector<std::string_view>, std::less<>> prefixes_;
  std::string packed_;
  std::size_t skipped_ = 0;  // bytes
  std::size_t blank_lines_ = 0;
  bool has_a_page_ = false;
  std::exception_ptr failure_;
};

Tree::Tree(std::string_view xml, const Progress& progress) : xml_(xml) {
  using namespace std::string_view_literals;
  try {
    // A save works on the text, so it must have one byte to the ASCII character.
    if (xml.starts_with("\xFF\xFE") || xml.starts_with("<\0"sv)) throw OtherEncoding{"UTF-16LE"};
    if (xml.starts_with("\xFE\xFF") || xml.starts_with("\0<"sv)) throw OtherEncoding{"UTF-16BE"};
    TreeParser(*this, nullptr).parse(xml, progress);
  } catch (const OtherEncoding& other) {
    auto text = detail::decode(detail::without_byte_order_mark(xml), other.name);
    if (!text)
      throw detail::error_on_line(1, "the text cannot be read in the encoding that it declares, " +
                                         detail::excerpt(other.name));
    encoding_ = other.name;
    decoded_ = std::move(*text);
    TreeParser(*this, "UTF-8").parse(decoded_, progress);
  }
}

Tree::Tree(std::string_view text, std::string encoding, std::span<const detail::ByteRange> left_out)
    : xml_(text), encoding_(std::move(encoding)) {
  struct Cut {
    std::size_t offset;  // in the rest
    std::size_t taken;   // by this one and those before it
  };
  std::string rest;
  std::vector<Cut> cuts{{0, 0}};
  for (const detail::ByteRange range : left_out) {
    rest += detail::ByteRange{rest.size() + cuts.back().taken, range.begin}.of(text);
    cuts.push_back({rest.size(), range.end - rest.size()});
  }
  rest += text.substr(rest.size() + cuts.back().taken);
  TreeParser(*this, encoding_.empty() ? nullptr : "UTF-8").parse(rest, {});

  const auto in_text = [&](std::size_t offset) {
    return offset + std::ranges::upper_bound(cuts, offset, {}, &Cut::offset)[-1].taken;
  };
  for (Element& element : elements_)
    element.bytes = {in_text(element.bytes.begin), in_text(element.bytes.end - 1) + 1};
}

std::size_t Tree::line_of(const Element& element) const {
  detail::LineReader lines(text().substr(0, element.bytes.begin + 1));
  while (lines.next()) {
  }
  return lines.number();
}

const Element* Tree::target_of(std::string_view address) const {
  address = detail::trim(address);
  if (!address.starts_with('#') || address.size() == 1) return nullptr;
  if (by_id_.empty()) {
    for (const Element& element : elements_) by_id_.try_emplace(element[Attribute::id], &element);
  }
  const auto found = by_id_.find(address.substr(1));
  return found == by_id_.end() ? nullptr : found->second;
}

}  // namespace linepick::svg
