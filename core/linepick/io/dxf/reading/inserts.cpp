#include <linepick/io/dxf/reading/inserts.hpp>

#include <algorithm>

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf {
namespace {

// A block that draws nothing still takes time to read at each INSERT, so the bytes that would be
// read are limited too, to 200 for each segment that is allowed. Each copy of a block counts as 100
// bytes more than its entities take.
constexpr double max_bytes_read = 200.0 * max_segments;
constexpr double bytes_per_copy = 100;

struct BlockExpansion {
  double segments = 0;  // a lower bound
  double bytes_read = 0;
  std::size_t depth = 0;  // how deeply INSERTs nest within it
  double letters = 0;     // roughly, as the bytes of its strings
};

double least_segments(const Record& entity) {
  const std::string& type = entity.type;
  if (type == "circle") return 4;
  if (type == "lwpolyline")
    return std::max(static_cast<double>(std::ranges::count(entity.tags, 10, &Tag::code)) - 1, 0.0);
  if (type == "polyline") return -1;  // its first vertex starts no segment
  return type == "vertex" || is_shape(entity) ? 1 : 0;
}

// A hatch has about a segment or more for each edge (group 72) or point (10). Each of its pattern's
// families (53) and dashes (49) takes about as much memory, and so counts as one too.
double least_segments_of_fill(const Record& fill) {
  const auto count = [&](int code) { return std::ranges::count(fill.tags, code, &Tag::code); };
  if (is_a_solid(fill.type)) return 2;
  return static_cast<double>(std::max(count(72), count(10) - 1) + count(53) + count(49));
}

class ExpansionCounter {
 public:
  explicit ExpansionCounter(const Contents& contents) : contents_(contents) {}

  // The entity that is being measured, for error messages.
  std::optional<RecordCursor> cursor;

  // `level` is the number of INSERTs that enclose the block.
  BlockExpansion count(const Block& block, std::size_t level) {
    check_nesting(level);
    BlockExpansion total;
    Record entity;
    for (RecordCursor records = block.start; more_entities(records);) {
      const std::size_t bytes_before = records.bytes_left();
      records.read(entity);
      cursor = records;
      if (level > 0) total.bytes_read += static_cast<double>(bytes_before - records.bytes_left());
      if (level == 0 && is_in_paper_space(entity)) continue;

      total.segments += contents_.has_objects && is_a_fill(entity.type)
                            ? least_segments_of_fill(entity)
                            : least_segments(entity);
      if (contents_.has_objects && (entity.type == "text" || entity.type == "mtext")) {
        for (const Tag& tag : entity.tags)
          total.letters +=
              tag.code == 1 || tag.code == 3 ? static_cast<double>(tag.bytes.size()) : 0;
      }
      const Block* inner = entity.type == "insert" ? contents_.block_of(entity) : nullptr;
      if (inner != nullptr) {
        const double copies = InsertArray(entity).cells();
        const BlockExpansion each = count_once(*inner, level + 1);
        total = {total.segments + copies * each.segments,
                 total.bytes_read + copies * (each.bytes_read + bytes_per_copy),
                 std::max(total.depth, each.depth + 1), total.letters + copies * each.letters};
        cursor = records;
      }

      check_nesting(level + total.depth);
      check_segment_count(total.segments);
      // A letter may take several bytes, or come with codes. The reader counts exactly.
      check_letter_count(total.letters / 4);
      if (total.bytes_read > max_bytes_read)
        throw Error(
            fmt::format("references would multiply past the limit of {}", max_segments_in_words));
    }
    return total;
  }

 private:
  BlockExpansion count_once(const Block& block, std::size_t level) {
    const auto [known, is_new] = counted_.try_emplace(&block);
    if (is_new) known->second = count(block, level);
    if (!known->second) throw Error("a block holds itself, so its nesting has no limit");
    return *known->second;
  }

  const Contents& contents_;
  // A size is absent while its block is being measured, which is how cycles are found.
  std::map<const Block*, std::optional<BlockExpansion>> counted_;
};

}  // namespace

// Groups 70 and 71 count the columns and rows, and 44 and 45 space them. Copies that are no
// distance apart count as one.
InsertArray::InsertArray(const Record& insert)
    : columns(insert.number(44) == 0 ? 1 : std::max(insert.integer(70), 1)),
      rows(insert.number(45) == 0 ? 1 : std::max(insert.integer(71), 1)) {}

// Group 10 is the position, 50 the rotation, and 41 to 43 the scales along the three axes.
BlockInsertion::BlockInsertion(const Record& insert, const Block& block, const Transform3& space)
    : array(insert), spacing_{insert.number(44), insert.number(45)} {
  const Point along = direction_at(insert.number(50));
  turned_ = space * object_space(insert) *
            Transform3{{along.x, along.y}, {-along.y, along.x}, z_up, insert.vector(10)};
  scaled_ =
      Transform3{{insert.number(41, 1)}, {0, insert.number(42, 1)}, z_up * insert.number(43, 1)} *
      Transform3{.origin = block.base * -1};
}

void check_insert_limits(const Contents& contents) {
  if (!contents.has_inserts) return;
  ExpansionCounter counter(contents);
  try {
    for (const Block& block : contents.model) counter.count(block, 0);
  } catch (const Error& error) {
    throw counter.cursor->error(error.what());
  }
}

}  // namespace linepick::dxf
