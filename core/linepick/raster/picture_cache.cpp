#include <linepick/raster/picture_cache.hpp>

namespace linepick {
namespace {

// A part that takes no more than this is dropped, and not halved.
constexpr std::size_t thumbnail_bytes = std::size_t{256} << 10;

std::size_t memory_of(const PicturePart& part) {
  return std::span(part.image.pixels).size_bytes();
}

}  // namespace

std::vector<SharedPart> PictureCache::find(const PictureFile& file, const PictureView& view) {
  const auto found = entries_.find(file);
  if (found == entries_.end()) return {};
  std::vector<SharedPart> parts;
  for (Entry& entry : found->second) {
    if (entry.part->plan.suits(view)) {
      entry.last_use = ++uses_;
      return {entry.part};
    }
    parts.push_back(entry.part);
  }
  std::ranges::stable_sort(parts, {}, [&](const SharedPart& part) {
    const PartPlan wanted(part->plan.whole, view);
    return std::abs(part->plan.columns.halvings - wanted.columns.halvings) +
           std::abs(part->plan.rows.halvings - wanted.rows.halvings);
  });
  return parts;
}

void PictureCache::add(const PictureFile& file, PicturePart part) {
  const std::size_t bytes = memory_of(part);
  if (size_ + bytes > budget_) make_room_for(bytes);
  size_ += bytes;
  entries_[file].push_back({std::make_shared<const PicturePart>(std::move(part)), ++uses_});
}

// This frees a quarter of the budget more than it must, so that the sorting is seldom repeated.
void PictureCache::make_room_for(std::size_t bytes) {
  const auto has_room = [&] { return size_ + bytes <= budget_ - budget_ / 4; };
  while (!has_room() && size_ > 0) {
    std::vector<std::pair<std::uint64_t, std::vector<Entry>*>> by_age;
    for (auto& [file, entries] : entries_) {
      for (const Entry& entry : entries) by_age.emplace_back(entry.last_use, &entries);
    }
    std::ranges::sort(by_age);
    for (const auto& [last_use, entries] : by_age) {
      if (has_room()) break;
      const auto entry = std::ranges::find(*entries, last_use, &Entry::last_use);
      size_ -= memory_of(*entry->part);
      // The only part that has all of a picture is what shows while the view is panned.
      const auto is_whole = [](const Entry& other) {
        return other.part->area.overlap(unit_square) == unit_square;
      };
      const bool is_the_last = entries->size() == 1 ||
                               (is_whole(*entry) && std::ranges::count_if(*entries, is_whole) == 1);
      if (is_the_last && memory_of(*entry->part) > thumbnail_bytes) {
        entry->part = std::make_shared<const PicturePart>(halved(*entry->part));
        size_ += memory_of(*entry->part);
      } else {
        entries->erase(entry);
      }
    }
  }
  std::erase_if(entries_, [](const auto& file) { return file.second.empty(); });
}

}  // namespace linepick
