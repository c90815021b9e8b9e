#include <linepick/io/dxf/syntax/tags.hpp>

#include <bit>
#include <charconv>

#include <fmt/format.h>

#include <linepick/model/limits.hpp>

namespace linepick::dxf {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view binary_sentinel = "AutoCAD Binary DXF\r\n\x1a\0"sv;

std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;)
    value = value << 8 | static_cast<unsigned char>(bytes[i]);
  return value;
}

double binary_number(int code, std::string_view bytes) {
  const std::uint64_t bits = little_endian(bytes);
  switch (storage_of(code)) {
    case Storage::real: return std::bit_cast<double>(bits);
    case Storage::int16: return static_cast<std::int16_t>(bits);
    default: return static_cast<std::int32_t>(bits);
  }
}

}  // namespace

std::uint64_t parse_handle(std::string_view text) {
  text = trim(text);
  std::uint64_t handle = 0;
  return std::from_chars(text.begin(), text.end(), handle, 16).ptr == text.end() ? handle : 0;
}

Storage storage_of(int code) {
  const auto in = [code](int first, int last) { return first <= code && code <= last; };
  if (in(10, 59) || in(110, 149) || in(210, 239) || in(460, 469) || in(1010, 1059))
    return Storage::real;
  if (in(60, 79) || in(170, 179) || in(270, 289) || in(370, 389) || in(400, 409) || in(1060, 1070))
    return Storage::int16;
  if (in(90, 99) || in(420, 429) || in(440, 459) || code == 1071) return Storage::int32;
  if (in(160, 169)) return Storage::int64;
  if (in(290, 299)) return Storage::byte;
  return in(310, 319) || code == 1004 ? Storage::chunk : Storage::text;
}

double Tag::number() const {
  auto value = binary ? binary_number(code, bytes) : parse_number(bytes);
  if (!value) {
    // Some programs write a decimal comma, following their locale.
    std::string plain(bytes);
    std::ranges::replace(plain, ',', '.');
    value = parse_number(plain);
  }
  if (!value) throw Error(fmt::format("{} in group {} is not a number", excerpt(bytes), code));
  if (!std::isfinite(*value)) check_number(*value);
  return *value;
}

// Some programs write colours as unsigned numbers, so values from 2^31 up wrap round to negative.
int Tag::integer() const {
  return static_cast<int>(static_cast<std::int64_t>(std::clamp(number(), -0x1p31, 0x1p32 - 1)));
}

TagCursor::TagCursor(std::string_view bytes)
    : bytes_(bytes),
      binary_(bytes.starts_with(binary_sentinel)),
      lines_(without_byte_order_mark(bytes)) {
  if (!binary_) return;
  rest_ = bytes.substr(binary_sentinel.size());
  // The first tag has code 0, so two zero bytes show that codes take two bytes.
  short_codes_ = !rest_.starts_with("\0\0"sv);
}

TagCursor TagCursor::at(std::size_t offset) const {
  TagCursor there = *this;
  there.rest_ = bytes_.substr(offset);
  there.lines_ = LineReader(there.rest_);
  return there;
}

std::optional<Tag> TagCursor::next_text_tag() {
  auto line = lines_.next();
  while (line && trim(*line).empty()) line = lines_.next();
  if (!line) return std::nullopt;

  Tag tag;
  const std::string_view digits = trim(*line);
  const auto [end, failure] =
      std::from_chars(digits.data(), digits.data() + digits.size(), tag.code);
  if (failure != std::errc{} || end != digits.data() + digits.size()) {
    throw Error(excerpt(digits) + " stands where DXF has a group code");
  }
  const auto value = lines_.next();
  if (!value) return std::nullopt;
  tag.bytes = *value;
  return tag;
}

std::string_view TagCursor::take(std::size_t count) {
  if (count > rest_.size()) throw Error("the file is cut short");
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::optional<Tag> TagCursor::next_binary_tag() {
  if (rest_.empty()) return std::nullopt;
  std::uint64_t code = little_endian(take(short_codes_ ? 1 : 2));
  if (short_codes_ && code == 255) code = little_endian(take(2));

  Tag tag{static_cast<int>(code), {}, true};
  switch (storage_of(tag.code)) {
    case Storage::text: tag.bytes = take_until(rest_, '\0'); break;
    case Storage::chunk: tag.bytes = take(little_endian(take(1))); break;
    case Storage::byte: tag.bytes = take(1); break;
    case Storage::int16: tag.bytes = take(2); break;
    case Storage::int32: tag.bytes = take(4); break;
    case Storage::int64:
    case Storage::real: tag.bytes = take(8); break;
  }
  return tag;
}

}  // namespace linepick::dxf
