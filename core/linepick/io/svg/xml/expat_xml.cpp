// The complete XML reader: an adapter from expat's callbacks to an `XmlListener`. It reads the
// files that the fast reader (plain_xml.cpp) gives up on, and words the errors in malformed ones.
#include <memory>
#include <vector>

#include <expat.h>

#include <linepick/io/reading.hpp>
#include <linepick/io/svg/xml/xml.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/work/progress_reporting.hpp>

// Newer versions of expat deprecate the calls that give the position, in favour of 64-bit ones that
// older versions lack.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace linepick::svg {
namespace {

class ExpatReader {
 public:
  ExpatReader(XmlListener& listener, const char* encoding)
      : listener_(listener), parser_(XML_ParserCreate(encoding), XML_ParserFree) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), guarded<&ExpatReader::open>, guarded<&ExpatReader::close>);
    XML_SetCharacterDataHandler(parser_.get(), guarded<&ExpatReader::add_text>);
    XML_SetProcessingInstructionHandler(parser_.get(), guarded<&ExpatReader::note_instruction>);
    XML_SetXmlDeclHandler(parser_.get(), guarded<&ExpatReader::note_declaration>);
    XML_SetCommentHandler(parser_.get(), guarded<&ExpatReader::note_comment>);
    XML_SetExternalEntityRefHandler(parser_.get(), skip_external_entity);
    XML_SetUnknownEncodingHandler(parser_.get(), note_encoding, this);
  }

  void parse(std::string_view xml, const Progress& progress) {
    const std::size_t whole = xml.size();
    xml = without_byte_order_mark(xml);
    // expat refuses white space before the XML declaration, so it is skipped.
    for (; !xml.empty() && is_space(xml.front()); xml.remove_prefix(1)) {
      if (xml.front() == '\n') ++skipped_lines_;
    }
    if (xml.empty()) throw Error("the file is empty");
    skipped_bytes_ = whole - xml.size();

    std::size_t block = std::size_t{1} << 18;
    for (std::size_t done = 0; done < xml.size();) {
      const XML_Index before = XML_GetCurrentByteIndex(parser_.get());
      const std::size_t size = std::min(block, xml.size() - done);
      if (XML_Parse(parser_.get(), xml.data() + done, static_cast<int>(size),
                    done + size == xml.size() ? 1 : 0) != XML_STATUS_OK) {
        fail();
      }
      done += size;
      report(progress, done, xml.size());
      // expat parses an unfinished tag again from its start with each block. The blocks must grow,
      // or a huge path would take quadratic time.
      if (XML_GetCurrentByteIndex(parser_.get()) == before && block < (1U << 28)) block *= 2;
    }
  }

 private:
  // An exception must not unwind through expat.
  template <auto Handler, class... Arguments>
  static void guarded(void* user_data, Arguments... arguments) {
    auto& self = *static_cast<ExpatReader*>(user_data);
    try {
      if (!self.failure_) (self.*Handler)(arguments...);
    } catch (const Error& error) {
      self.failure_ = std::make_exception_ptr(error_on_line(self.line(), error.what()));
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    if (self.failure_) XML_StopParser(self.parser_.get(), XML_FALSE);
  }

  static int skip_external_entity(XML_Parser parser, const char* /*context*/, const char* /*base*/,
                                  const char* /*system_id*/, const char* /*public_id*/) {
    guarded<&ExpatReader::note_external_entity>(XML_GetUserData(parser));
    return XML_STATUS_OK;
  }

  static int note_encoding(void* self, const char* name, XML_Encoding* /*table*/) {
    guarded<&ExpatReader::give_up_on_encoding>(self, name);
    return XML_STATUS_ERROR;
  }

  [[noreturn]] void give_up_on_encoding(const char* name) { throw OtherEncoding{name}; }

  std::size_t line() const { return skipped_lines_ + XML_GetCurrentLineNumber(parser_.get()); }

  // Returns where the tag that is being handled begins.
  std::size_t offset() const {
    return skipped_bytes_ + static_cast<std::size_t>(XML_GetCurrentByteIndex(parser_.get()));
  }

  [[noreturn]] void fail() const {
    if (failure_) std::rethrow_exception(failure_);
    const XML_Error code = XML_GetErrorCode(parser_.get());
    if (code == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
    const bool is_truncated = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    throw error_on_line(line(), is_truncated
                                    ? "the file ends before its last tag is closed"
                                    : std::string("not valid XML: ") + XML_ErrorString(code));
  }

  void open(const char* name, const char** pairs) {
    attributes_.clear();
    for (; *pairs != nullptr; pairs += 2) attributes_.push_back({pairs[0], pairs[1]});
    listener_.open(name, attributes_, offset());
  }
  void close(const char* /*name*/) {
    listener_.close(offset() + static_cast<std::size_t>(XML_GetCurrentByteCount(parser_.get())));
  }
  void add_text(const char* text, int size) {
    listener_.add_text({text, static_cast<std::size_t>(size)});
  }
  void note_comment(const char* text) { listener_.note_comment(text); }
  void note_instruction(const char* target, const char* /*data*/) {
    listener_.note_instruction(target);
  }
  void note_declaration(const char* /*version*/, const char* encoding, int /*standalone*/) {
    if (encoding != nullptr) listener_.note_encoding(encoding);
  }
  void note_external_entity() { listener_.note_external_entity(); }

  XmlListener& listener_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::vector<XmlAttribute> attributes_;
  std::size_t skipped_bytes_ = 0;
  std::size_t skipped_lines_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void read_any_xml(std::string_view xml, bool is_decoded, XmlListener& listener,
                  const Progress& progress) {
  ExpatReader(listener, is_decoded ? "UTF-8" : nullptr).parse(xml, progress);
}

}  // namespace linepick::svg
