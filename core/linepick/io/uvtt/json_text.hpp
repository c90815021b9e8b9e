// A JSON text's values, each with the bytes that it takes, so that one can be changed and the rest
// left as they are.
#pragma once

#include <deque>

#include <linepick/io/patch/source.hpp>

namespace linepick::uvtt {

// The only ones that are told apart, in any letter case. Any other is some program's own setting.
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
  image,
  x,
  y,
  other,
};

std::string_view name_of(JsonKey key);

struct JsonValue {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  ByteRange bytes{};  // it ends at 0 if the text breaks off inside it
  // Also of a boolean, and of a string that holds a number.
  std::optional<double> number{};
  const JsonValue* first_child = nullptr;
  const JsonValue* next_sibling = nullptr;
  Type type = Type::null;
  JsonKey key = JsonKey::other;

  // The last of that name, as most programs take it. Null if there is none.
  const JsonValue* find(JsonKey wanted) const;
  // Of an array or an object.
  std::vector<const JsonValue*> children() const;
};

class JsonText {
 public:
  // Reads as far as it can. The text must outlast it.
  JsonText(std::string_view text, const Progress& progress);

  std::string_view text() const { return text_; }
  // Null if nothing could be read.
  const JsonValue* root() const { return values_.empty() ? nullptr : &values_.front(); }
  // Of the root's string of that name.
  const std::string& image() const { return image_; }
  // With its line. Empty if the text is sound.
  const std::string& error() const { return error_; }

 private:
  friend class JsonParser;

  std::string_view text_;
  std::deque<JsonValue> values_;
  std::string image_;
  std::string error_;
};

}  // namespace linepick::uvtt
