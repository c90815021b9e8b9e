// A text, and the stretches of it that are to be replaced. Offsets are always those of the
// original.
#pragma once

#include <linepick/io/patch/source.hpp>

namespace linepick {

class PatchedText {
 public:
  explicit PatchedText(std::string_view original) : original_(original) {}

  std::string_view original() const { return original_; }
  bool is_patched() const { return !patches_.empty(); }

  // This overrules any patch that lies inside the range.
  void replace(ByteRange range, std::string text) { patches_.push_back({range, std::move(text)}); }
  // Several at one place come in the order of the calls.
  void insert(std::size_t offset, std::string text) { replace({offset, offset}, std::move(text)); }

  // In order, and none inside another.
  std::vector<ByteRange> patched_ranges();
  // What is inserted at the range's very ends is no part of it.
  std::string text_of(ByteRange range);
  std::string text();

 private:
  struct Patch {
    ByteRange range;
    std::string text;
  };

  std::span<const Patch> patches_inside(ByteRange range);
  std::string patched(ByteRange range, std::span<const Patch> patches) const;
  void sort();

  std::string_view original_;
  std::vector<Patch> patches_;
  std::size_t sorted_ = 0;
};

}  // namespace linepick
