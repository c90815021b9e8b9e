// The letters that are being typed, with the caret and the range that is selected among them. The
// caret moves by graphemes, so it never parts a letter from its accents.
#pragma once

#include <string>

#include <linepick/model/drawing.hpp>

namespace linepick {

class TextBuffer {
 public:
  explicit TextBuffer(std::u32string letters = {}) : letters_(std::move(letters)) {}

  const std::u32string& letters() const { return letters_; }
  std::size_t caret() const { return caret_; }
  IndexRange selected() const { return {std::min(caret_, anchor_), std::max(caret_, anchor_)}; }

  // With `extends`, the selection's other end stays where it is.
  void move_to(std::size_t place, bool extends);
  void select(IndexRange range);
  // Replaces the selection. Characters that a text cannot hold are left out.
  void insert(std::u32string_view typed);

  // These return the nearest such place before the caret or, if `forwards` is set, after it.
  std::size_t next_letter(bool forwards) const;
  std::size_t next_word(bool forwards) const;
  std::size_t end_of_line(bool forwards) const;

 private:
  std::u32string letters_;
  std::size_t caret_ = 0;
  std::size_t anchor_ = 0;
};

}  // namespace linepick
