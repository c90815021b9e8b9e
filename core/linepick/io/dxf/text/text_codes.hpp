// Decodes and encodes the strings of TEXT and MTEXT. Both have control codes that start with %% or
// ^, and MTEXT has formatting codes that start with a backslash, which braces may enclose.
//
// The strings here are in UTF-8.
#pragma once

#include <span>

#include <linepick/io/patch/source.hpp>
#include <linepick/model/content/text.hpp>

namespace linepick::dxf {

enum class TextKind { text, mtext };

struct DecodedText {
  std::vector<TextSpan> spans;
  std::vector<ByteRange> sources;  // for each letter, the bytes that gave it
};

// `style` is what the string starts in. Throws an Error if it exceeds the limit on letters.
DecodedText decode_text(std::string_view string, TextKind kind, const TextStyle& style);

// Returns a string that decodes as these spans, as far as its codes can say. No letter becomes a
// code. In a TEXT, a line break becomes a space.
std::string encode_text(std::span<const TextSpan> spans, TextKind kind, const TextStyle& style);

// Does the same, but changes only some letters of an old string if that is enough. It then keeps
// the codes that linepick does not read, such as indents.
std::string reencode_text(std::string_view old, std::span<const TextSpan> spans, TextKind kind,
                          const TextStyle& style);

}  // namespace linepick::dxf
