#include <linepick/io/patch/patched_text.hpp>

#include <algorithm>

namespace linepick {

// Sorts by offset. At one offset the insertions come first, and then the replacements from the
// longest down: negating the unsigned size leaves 0 first and reverses the rest.
void PatchedText::sort() {
  const auto key = [](const Patch& patch) {
    return std::pair{patch.range.begin, std::size_t{0} - patch.range.size()};
  };
  const auto unsorted = patches_.begin() + static_cast<std::ptrdiff_t>(sorted_);
  std::ranges::stable_sort(unsorted, patches_.end(), {}, key);
  std::ranges::inplace_merge(patches_, unsorted, {}, key);
  sorted_ = patches_.size();
}

std::span<const PatchedText::Patch> PatchedText::patches_inside(ByteRange range) {
  sort();
  const auto is_before = [&](const Patch& patch) {
    return patch.range.begin < range.begin || patch.range.end <= range.begin;
  };
  return {std::ranges::partition_point(patches_, is_before),
          std::ranges::partition_point(
              patches_, [&](const Patch& patch) { return patch.range.begin < range.end; })};
}

std::vector<ByteRange> PatchedText::patched_ranges() {
  sort();
  std::vector<ByteRange> ranges;
  for (const Patch& patch : patches_) {
    if (ranges.empty() || patch.range.begin >= ranges.back().end) ranges.push_back(patch.range);
  }
  return ranges;
}

std::string PatchedText::patched(ByteRange range, std::span<const Patch> patches) const {
  std::size_t capacity = range.size();
  for (const Patch& patch : patches) capacity += patch.text.size();
  std::string text;
  text.reserve(capacity);
  for (const Patch& patch : patches) {
    // A patch that starts inside the previous replacement is dropped.
    if (patch.range.begin < range.begin) continue;
    text.append(ByteRange{range.begin, patch.range.begin}.of(original_)).append(patch.text);
    range.begin = std::min(patch.range.end, range.end);
  }
  text.append(range.of(original_));
  return text;
}

std::string PatchedText::text_of(ByteRange range) {
  return patched(range, patches_inside(range));
}

std::string PatchedText::text() {
  sort();
  return patched({0, original_.size()}, patches_);
}

}  // namespace linepick
