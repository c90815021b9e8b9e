// Two places are in one room exactly when a line between them crosses every loop of barriers an
// even number of times. Each loop of a basis gets a random label, and a barrier's is the exclusive
// or of those of its loops. That of all the barriers on one side of a place then names its room,
// but for a chance of one in 2^64.
#include <linepick/query/floor/floor.hpp>

#include <random>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/walls/wall_groups.hpp>

namespace linepick {
namespace {

std::vector<std::uint64_t> labels_of(const Barriers& barriers) {
  struct Huddle {
    std::uint64_t unbalanced = 0;  // the labels that end here
    std::uint32_t branch_count = 0;
    std::uint32_t branches = 0;  // their exclusive or, which is the last of them
  };
  std::vector<Huddle> huddles(barriers.huddle_of.size());
  std::vector<std::uint64_t> labels(barriers.all.size());
  std::mt19937_64 random;
  WallGroups groups(huddles.size());
  for (std::uint32_t i = 0; i < labels.size(); ++i) {
    const Barrier& barrier = barriers.all[i];
    const bool is_a_branch = groups.link(barrier.one, barrier.other, false);
    if (!is_a_branch) labels[i] = random();
    for (const Wall end : {barrier.one, barrier.other}) {
      huddles[end].unbalanced ^= labels[i];
      huddles[end].branch_count += is_a_branch ? 1 : 0;
      huddles[end].branches ^= is_a_branch ? i : 0;
    }
  }

  // The branches make a forest, through which each loop is closed from the leaves inwards.
  for (Wall first = 0; first < huddles.size(); ++first) {
    for (Wall leaf = first; huddles[leaf].branch_count == 1;) {
      const std::uint32_t branch = huddles[leaf].branches;
      labels[branch] = huddles[leaf].unbalanced;
      huddles[leaf].branch_count = 0;
      leaf ^= barriers.all[branch].one ^ barriers.all[branch].other;
      huddles[leaf].unbalanced ^= labels[branch];
      --huddles[leaf].branch_count;
      huddles[leaf].branches ^= branch;
    }
  }
  return labels;
}

double x_at(double y, Point low, Point high) {
  return low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y));
}

// Of the first pixel whose middle is at least there.
std::size_t pixel_from(double place, std::size_t count) {
  return static_cast<std::size_t>(
      std::clamp(std::ceil(place - 0.5), 0.0, static_cast<double>(count)));
}

}  // namespace

Floor::Floor(const WallTree& walls, const Barriers& barriers, const Circle& token) : token_(token) {
  const std::vector<Label> labels = labels_of(barriers);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i] != 0) fences_.push_back({barriers.all[i].bridge(walls), labels[i]});
  }
  own_room_ = room_of(token.centre);
}

template <class Visit>
void Floor::each_rail(const Visit& visit) const {
  for (const auto& [line, label] : fences_) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const bool rises = line[i - 1].y < line[i].y;
      visit(line[rises ? i - 1 : i], line[rises ? i : i - 1], label);
    }
  }
}

Floor::Label Floor::room_of(Point place) const {
  Label room = 0;
  each_rail([&](Point low, Point high, Label label) {
    if (low.y <= place.y && place.y < high.y && x_at(place.y, low, high) <= place.x) room ^= label;
  });
  return room;
}

Mask Floor::unparted_in(const Raster& raster, const Progress& progress) const {
  const std::size_t stride = raster.width + 1;
  std::vector<Label> crossed(stride * raster.height);
  ProgressCounter counter(progress, 3 * fences_.size());
  each_rail([&](Point low, Point high, Label label) {
    counter.add();
    low = (low - raster.corner) / raster.pixel;
    high = (high - raster.corner) / raster.pixel;
    const std::size_t end = pixel_from(high.y, raster.height);
    for (std::size_t row = pixel_from(low.y, raster.height); row < end; ++row) {
      const double x = x_at(static_cast<double>(row) + 0.5, low, high);
      crossed[row * stride + pixel_from(x, raster.width)] ^= label;
    }
  });

  Mask mask(raster.width * raster.height);
  for (std::size_t row = 0; row < raster.height; ++row) {
    Label room = 0;
    for (std::size_t column = 0; column < raster.width; ++column) {
      room ^= crossed[row * stride + column];
      mask[row * raster.width + column] = room == own_room_ ? 1 : 0;
    }
  }
  return mask;
}

}  // namespace linepick
