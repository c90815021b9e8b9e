#include <linepick/raster/picture_part.hpp>

#include <linepick/geometry/transform.hpp>
#include <linepick/index/simd.hpp>

namespace linepick {
namespace {

// With more than this each way, the sum of a block would overflow.
constexpr int max_halvings = 12;
constexpr std::size_t channel_count = sizeof(Color);

// `from` and `to` are in the unit square.
PixelRange range_for(int count, double from, double to, double shown_count) {
  PixelRange range;
  // The allowance keeps rounding from choosing a finer level for a picture of exactly half size.
  while (range.halvings < max_halvings && 2 * range.step() * shown_count <= count * (1 + 1e-9))
    ++range.halvings;
  // Resampling reads up to two shrunk pixels beyond the area.
  const double block = 2 * range.step();
  const auto blocks_before = [&](double place) {
    return std::clamp(place, 0.0, 1.0) * count / block;
  };
  range.first = static_cast<int>(std::max(std::floor(blocks_before(from)) - 1, 0.0) * block);
  range.last = std::min(static_cast<int>((std::ceil(blocks_before(to)) + 1) * block), count);
  return range;
}

LINEPICK_VECTOR_CODE void add_channels(const std::uint8_t* __restrict channels,
                                       std::uint32_t* __restrict sums, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) sums[i] += channels[i];
}

}  // namespace

PartPlan::PartPlan(PixelSize whole_size, const PictureView& view)
    : whole(whole_size),
      columns(range_for(whole.width, view.area.min.x, view.area.max.x, view.pixels.x)),
      rows(range_for(whole.height, view.area.min.y, view.area.max.y, view.pixels.y)) {}

bool PartPlan::suits(const PictureView& view) const {
  const auto holds = [](PixelRange own, PixelRange wanted) {
    return own.halvings == wanted.halvings && own.first <= wanted.first && own.last >= wanted.last;
  };
  const PartPlan wanted(whole, view);
  return holds(columns, wanted.columns) && holds(rows, wanted.rows);
}

Box PartPlan::shrunk_area() const {
  const auto end_of = [](PixelRange range) {
    return range.first + range.shrunk_size() * range.step();
  };
  return {whole.share_at(columns.first, rows.first), whole.share_at(end_of(columns), end_of(rows))};
}

PicturePart halved(const PicturePart& part) {
  const Point size = part.image.size.box().max;
  Shrinker shrinker(PartPlan(part.image.size, {.pixels = size / 2}));
  shrinker.add_all(part.image.pixels);
  PicturePart half = std::move(shrinker).finish();
  half.area = Transform::onto(part.area).bounds_of(half.area);
  half.plan = part.plan;
  ++half.plan.columns.halvings;
  ++half.plan.rows.halvings;
  return half;
}

Shrinker::Shrinker(const PartPlan& plan, bool is_interlaced)
    : plan_(plan),
      is_interlaced_(is_interlaced),
      image_(Image::clear({plan.columns.shrunk_size(), plan.rows.shrunk_size()})),
      block_sums_(channel_count * image_.size.place_of(0, is_interlaced ? image_.size.height : 1)) {
}

void Shrinker::add(int y, int first_x, int x_step, std::span<const Color> pixels) {
  if (pixels.empty()) return;
  const Band band{(y - plan_.rows.first) >> plan_.rows.halvings, first_x, x_step};
  if (band != band_) {
    end_band();
    band_ = band;
    column_sums_.assign(pixels.size_bytes(), 0);
  }
  add_channels(reinterpret_cast<const std::uint8_t*>(pixels.data()), column_sums_.data(),
               column_sums_.size());
}

void Shrinker::add_all(std::span<const Color> pixels) {
  const auto& [whole, columns, rows] = plan_;
  for (int y = rows.first; y < rows.last; ++y) {
    add(y, columns.first, 1,
        pixels.subspan(whole.place_of(columns.first, y), static_cast<std::size_t>(columns.size())));
  }
}

std::span<std::uint32_t> Shrinker::sums_of(int row) {
  return std::span(block_sums_)
      .subspan(channel_count * image_.size.place_of(0, is_interlaced_ ? row : 0),
               channel_count * image_.size.place_of(0, 1));
}

void Shrinker::end_band() {
  if (column_sums_.empty()) return;
  std::uint32_t* const sums = sums_of(band_.row).data();
  auto x = static_cast<std::size_t>(band_.first_x - plan_.columns.first);
  for (std::size_t i = 0; i < column_sums_.size(); i += channel_count) {
    std::uint32_t* const block = sums + channel_count * (x >> plan_.columns.halvings);
    for (std::size_t channel = 0; channel < channel_count; ++channel)
      block[channel] += column_sums_[i + channel];
    x += static_cast<std::size_t>(band_.x_step);
  }
  if (!is_interlaced_) write_averages(band_.row);
}

// This also clears the row's sums.
void Shrinker::write_averages(int row) {
  const auto count_in = [](PixelRange range, int block) {
    return std::min(range.size() - block * range.step(), range.step());
  };
  const std::span<std::uint32_t> sums = sums_of(row);
  const std::uint32_t* block = sums.data();
  for (int x = 0; x < image_.size.width; ++x, block += channel_count) {
    const auto count =
        static_cast<std::uint32_t>(count_in(plan_.columns, x) * count_in(plan_.rows, row));
    // Only the blocks along two edges are not full, and need a slow division.
    const bool is_full = std::has_single_bit(count);
    const auto average = [&](std::uint32_t sum) {
      sum += count / 2;
      return static_cast<std::uint8_t>(is_full ? sum >> std::countr_zero(count) : sum / count);
    };
    image_.at(x, row) = {average(block[0]), average(block[1]), average(block[2]),
                         average(block[3])};
  }
  std::ranges::fill(sums, 0);
}

PicturePart Shrinker::finish() && {
  end_band();
  for (int row = 0; is_interlaced_ && row < image_.size.height; ++row) write_averages(row);
  return {plan_, std::move(image_), plan_.shrunk_area()};
}

}  // namespace linepick
