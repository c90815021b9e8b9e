#include <linepick/io/patch/source.hpp>

#include <algorithm>

namespace linepick {

SourcePart::SourcePart(ByteRange bytes, SegmentId first, Kind kind, bool is_clipped)
    : begin_and_kind_(std::uint64_t{bytes.begin} << 8 | (is_clipped ? clipped : 0) |
                      static_cast<std::uint8_t>(kind)),
      size_(static_cast<std::uint32_t>(bytes.size())),
      first_(first) {
  if (size_ != bytes.size()) throw Error("one shape passes the limit of 4 GB");
}

IndexRange Source::ids_of(PartIndex part) const {
  return {map.parts[part].first(),
          part + 1U < map.parts.size() ? map.parts[part + 1U].first() : drawing.id_limit()};
}

PartIndex Source::part_of(SegmentId id) const {
  if (id >= drawing.id_limit()) return no_part;
  // In many files each part is one segment, so its index equals the id and no search is needed.
  if (id < map.parts.size() && map.parts[id].first() == id && ids_of(id).size() > 0) return id;
  const auto after = std::ranges::upper_bound(map.parts, id, {}, &SourcePart::first);
  return static_cast<PartIndex>(after - map.parts.begin() - 1);
}

}  // namespace linepick
