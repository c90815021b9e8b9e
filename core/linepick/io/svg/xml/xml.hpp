// Two ways to go through XML, which tell their listener the same. Neither resolves namespaces, and
// no other file is ever opened: external entities and DTDs are left unread.
#pragma once

#include <span>
#include <string>

#include <linepick/model/progress.hpp>

namespace linepick::svg {

struct XmlAttribute {
  std::string_view name;
  std::string_view value;
};

// All text is in UTF-8, and is good only during the call. Offsets are in the file's bytes.
class XmlListener {
 public:
  virtual ~XmlListener() = default;

  virtual void open(std::string_view name, std::span<const XmlAttribute> attributes,
                    std::size_t begin) = 0;
  virtual void close(std::size_t end) = 0;
  // What lies between two tags may come in any number of pieces.
  virtual void add_text(std::string_view text) = 0;
  virtual void note_comment(std::string_view text) = 0;
  virtual void note_instruction(std::string_view target) = 0;
  virtual void note_encoding(std::string_view declared) = 0;
  virtual void note_external_entity() = 0;
};

// expat is left to read UTF-8 and Latin-1. Any other is declared before the first element.
struct OtherEncoding {
  std::string name;
};

// By expat. Throws an Error that names the line, or else OtherEncoding. With `is_decoded` the text
// is in UTF-8, whatever it declares.
void read_any_xml(std::string_view xml, bool is_decoded, XmlListener& listener,
                  const Progress& progress);

// Several times as quick, for what nearly every file is: well-formed UTF-8, with names in ASCII and
// no entities of its own. Returns false at the first sign of anything else. What the listener has
// heard by then must be forgotten.
bool read_plain_xml(std::string_view xml, XmlListener& listener, const Progress& progress);

}  // namespace linepick::svg
