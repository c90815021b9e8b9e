#include <linepick/platform/encodings.hpp>

#include <cstdint>

#include <iconv.h>

namespace linepick {

namespace {

std::optional<std::string> convert_encoding(std::string_view bytes, const char* from,
                                            const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;

  // This allows four bytes for each byte of input, and room for a byte order mark.
  std::string text(4 * bytes.size() + 8, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  // A call with no input returns a stateful encoding to its initial state.
  iconv(converter, nullptr, nullptr, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

std::optional<std::string> decode(std::string_view bytes, const std::string& encoding) {
  return convert_encoding(bytes, encoding.c_str(), "UTF-8");
}

std::optional<std::string> encode(std::string_view text, const std::string& encoding) {
  return convert_encoding(text, "UTF-8", encoding.c_str());
}

}  // namespace linepick
