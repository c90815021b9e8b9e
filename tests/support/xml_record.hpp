// Records an XML parser's events as text, so that the fast reader can be compared with expat.
#pragma once

#include <optional>

#include <fmt/format.h>

#include <linepick/io/svg/xml/xml.hpp>
#include <linepick/model/error.hpp>

namespace linepick::test {

class XmlRecord : public svg::XmlListener {
 public:
  // Returns nothing if the fast reader declines the file, and leaves it to expat.
  static std::optional<std::string> of_plain(std::string_view xml) {
    XmlRecord record;
    return svg::read_plain_xml(xml, record, {}) ? std::optional(record.said_) : std::nullopt;
  }

  static std::string by_expat(std::string_view xml) {
    XmlRecord record;
    try {
      svg::read_any_xml(xml, false, record, {});
    } catch (const Error& error) {
      return error.what();
    } catch (const svg::OtherEncoding& other) {
      return other.name;
    }
    return record.said_;
  }

  void open(std::string_view name, std::span<const svg::XmlAttribute> attributes,
            std::size_t begin) override {
    note(fmt::format("open at {}", begin), name);
    for (const auto& [key, value] : attributes) note(key, value);
  }
  void close(std::size_t end) override { note(fmt::format("close at {}", end), ""); }
  void add_text(std::string_view text) override { said_ += text; }
  void note_comment(std::string_view text) override { note("comment", text); }
  void note_instruction(std::string_view target) override { note("instruction", target); }
  void note_encoding(std::string_view declared) override { note("encoding", declared); }
  void note_external_entity() override { note("entity", ""); }

 private:
  // No XML holds these two bytes.
  void note(std::string_view kind, std::string_view text) {
    said_ += fmt::format("\1{}: {}\2", kind, text);
  }

  std::string said_;
};

}  // namespace linepick::test
