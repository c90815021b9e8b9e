// A text with a list of replacements, which are applied only when the result is asked for. All
// offsets refer to the original text, so patches can be added in any order.
#pragma once

#include <linepick/io/patch/source.hpp>

namespace linepick {

class PatchedText {
 public:
  explicit PatchedText(std::string_view original) : original_(original) {}

  std::string_view original() const { return original_; }
  bool is_patched() const { return !patches_.empty(); }

  // Any patch that lies inside the range is dropped in favour of this one.
  void replace(ByteRange range, std::string text) { patches_.push_back({range, std::move(text)}); }
  // Several insertions at one offset appear in the order of the calls.
  void insert(std::size_t offset, std::string text) { replace({offset, offset}, std::move(text)); }

  // Returns the ranges that are patched, in order, leaving out any that lie inside another.
  std::vector<ByteRange> patched_ranges();
  // Returns a range of the original with its patches applied, except insertions at its two ends.
  std::string text_of(ByteRange range);
  std::string text();

 private:
  struct Patch {
    ByteRange range;
    std::string text;
  };

  // Returns the patches that start in the range, except for insertions at its two ends.
  std::span<const Patch> patches_inside(ByteRange range);
  std::string patched(ByteRange range, std::span<const Patch> patches) const;
  void sort();

  std::string_view original_;
  std::vector<Patch> patches_;
  std::size_t sorted_ = 0;  // how many patches at the front are already sorted
};

}  // namespace linepick
