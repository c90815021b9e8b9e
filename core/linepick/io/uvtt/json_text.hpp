// Parses JSON into a tree in which each value records its range of bytes, so that one value can be
// replaced and the rest of the text left as it is. A damaged text is parsed as far as possible.
#pragma once

#include <deque>

#include <linepick/io/patch/source.hpp>

namespace linepick::uvtt {

// The keys of a Universal VTT file, the format of virtual tabletops' maps. They are recognised in
// any letter case. Every other key is `other`.
enum class JsonKey : std::uint8_t {
  format,
  resolution,
  map_origin,
  map_size,
  pixels_per_grid,
  line_of_sight,
  objects_line_of_sight,
  portals,
  position,
  bounds,
  rotation,
  closed,
  freestanding,
  linepick,
  lights,
  range,
  image,
  x,
  y,
  other,
};

std::string_view name_of(JsonKey key);

struct JsonValue {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  ByteRange bytes{};  // its end is 0 if the text breaks off inside the value
  // A boolean is stored here too, as 1 or 0. So is a string under a key where a number or a boolean
  // is expected.
  std::optional<double> number{};
  const JsonValue* first_child = nullptr;
  const JsonValue* next_sibling = nullptr;
  Type type = Type::null;
  JsonKey key = JsonKey::other;  // its key in the object that holds it

  // Returns the member with that key, or null. Of duplicates it takes the last, as most parsers do.
  const JsonValue* find(JsonKey wanted) const;
  // Returns an array's elements or an object's members.
  std::vector<const JsonValue*> children() const;
};

class JsonText {
 public:
  // The text must outlive this object. A syntax error is not thrown, but is kept in `error`.
  JsonText(std::string_view text, const Progress& progress);

  std::string_view text() const { return text_; }
  // Returns null if nothing could be parsed.
  const JsonValue* root() const { return values_.empty() ? nullptr : &values_.front(); }
  // Returns the root's "image" string. No other string's content is kept.
  const std::string& image() const { return image_; }
  // Returns the syntax error with its line number, or an empty string if there is none.
  const std::string& error() const { return error_; }

 private:
  friend class JsonParser;

  std::string_view text_;
  std::deque<JsonValue> values_;
  std::string image_;
  std::string error_;
};

}  // namespace linepick::uvtt
