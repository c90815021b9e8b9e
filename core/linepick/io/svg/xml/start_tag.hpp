// The text of an element's start tag, which is changed only where it is told to be.
#pragma once

#include <optional>
#include <string>

#include <linepick/io/svg/xml/escaping.hpp>

namespace linepick::svg {

class StartTag {
 public:
  // From the start of well-formed XML. Throws an Error if that is an entity, and no tag.
  explicit StartTag(std::string_view xml);

  // Up to the ">" or "/>", which is left out.
  const std::string& text() const { return text_; }
  std::string_view name() const;
  bool closes_itself() const { return closes_itself_; }

  // As it is written.
  std::optional<std::string_view> find(std::string_view attribute) const;
  // The prefix that the tag declares for one of those that `usual_prefix` gives.
  std::optional<std::string_view> prefix_for(std::string_view usual) const;

  void rename(std::string_view name);
  void set(std::string_view attribute, std::string_view value, Escaping how = {});
  void remove(std::string_view attribute);

 private:
  std::size_t offset_of(std::string_view piece) const {
    return static_cast<std::size_t>(piece.data() - text_.data());
  }

  std::string text_;
  bool closes_itself_;
};

}  // namespace linepick::svg
