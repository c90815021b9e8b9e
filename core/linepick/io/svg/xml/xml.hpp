// Two XML readers, which send their listener the same events. Neither resolves namespaces, and
// neither opens another file: external entities and DTDs are left unread.
#pragma once

#include <span>
#include <string>

#include <linepick/model/progress.hpp>

namespace linepick::svg {

struct XmlAttribute {
  std::string_view name;
  std::string_view value;
};

// All text is in UTF-8, and is valid only during the call. Offsets count the file's bytes.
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

// This is thrown, before the first element, for an encoding that expat cannot read. The caller must
// decode the text and try again.
struct OtherEncoding {
  std::string name;
};

// Reads any XML, with expat. Throws an Error that names the line, or else `OtherEncoding`. With
// `is_decoded` the text is taken as UTF-8, whatever it declares.
void read_any_xml(std::string_view xml, bool is_decoded, XmlListener& listener,
                  const Progress& progress);

// Reads several times as fast, but only what nearly every file is: well-formed UTF-8, with ASCII
// names and no entities of its own. It returns false at the first sign of anything else, and the
// caller must then discard what the listener has been told.
bool read_plain_xml(std::string_view xml, XmlListener& listener, const Progress& progress);

}  // namespace linepick::svg
