#include "render/painting/batch_builder.hpp"

#include <cstring>
#include <numbers>
#include <utility>

#include "render/gl.hpp"

namespace linepick {
namespace {

// shaders/stroke.frag has 15 bits for the depth index.
constexpr std::uint16_t max_depth_index = (1 << 15) - 1;

// These are costs in the budget's unit, which is a pixel of a stroke. Closing a layer takes a draw
// call and two changes of target, whatever its size.
constexpr double cost_of_a_tile_pixel = 0.25;
constexpr double cost_of_a_picture_pixel = 2;
constexpr double cost_of_an_edge = 16;
constexpr double cost_of_a_layer = 500;

}  // namespace

void BatchBuilder::begin(double pixel_budget) {
  batch_.primitives.clear();
  batch_.clip_planes.resize(1);
  batch_.fill_data.clear();
  batch_.layer_commands.clear();
  batch_.tests_depth = pass_ != Pass::only;
  batch_.clears_depth = false;
  pixel_budget_ = pixel_budget;
  gradient_texel_.reset();
  if (is_out_of_depth_indices()) depth_index_ = 0;
}

// A path that holds the last index goes on using it until both its passes are over.
bool BatchBuilder::is_out_of_depth_indices() const {
  return depth_index_ == max_depth_index && pass_ == Pass::only;
}

bool BatchBuilder::is_full() const {
  return batch_.primitives.size() == PrimitiveBatch::max_primitives ||
         batch_.clip_planes.size() == PrimitiveBatch::max_clip_planes || pixel_budget_ <= 0 ||
         is_out_of_depth_indices();
}

void BatchBuilder::take_next_depth_index() {
  if (depth_index_ == 0) batch_.clears_depth = true;
  ++depth_index_;
}

bool BatchBuilder::begin_translucent_path() {
  // The primitives so far have no depth indices, so their batch ends here.
  if (!batch_.tests_depth && !batch_.primitives.empty()) {
    pixel_budget_ = 0;
    return false;
  }
  batch_.tests_depth = true;
  pass_ = Pass::depth;
  take_next_depth_index();
  return true;
}

void BatchBuilder::append(const StrokeInstance& primitive, const Box& bounds) {
  painted_.include(bounds);
  // In a batch that tests depth, any other primitive needs its own index in order to pass the test.
  if (batch_.tests_depth && pass_ == Pass::only) take_next_depth_index();
  StrokeInstance& added = batch_.primitives.emplace_back(primitive);
  added.depth_index = depth_index_;
  if (pass_ == Pass::depth) added.flags |= stroke_flags::depth_prepass;
}

void BatchBuilder::add(const StrokeInstance& stroke) {
  const Point start{stroke.x, stroke.y};
  const Point along = Point{stroke.direction_x, stroke.direction_y} * stroke.length;
  const double reach = double{stroke.half_width} + margin_;
  const Box bounds =
      Box::around(start, start + along).grown(reach * std::numbers::sqrt2).overlap(region_);
  if (bounds.empty()) return;
  // The cost is the area of the quad or of its visible bounds, whichever is less. Both are padded,
  // because an emulated GPU shades whole blocks of 4 x 4 pixels.
  const double width = 2 * reach;
  const Point padded = bounds.size() + Point{3, 3};
  pixel_budget_ -= std::min((double{stroke.length} + width + 3) * (width + 3), padded.x * padded.y);
  append(stroke, bounds);
}

void BatchBuilder::add(const Primitive& primitive) {
  StrokeInstance stroke = primitive.stroke;
  if (primitive.clip_planes) {
    stroke.flags |=
        static_cast<std::uint16_t>(batch_.clip_planes.size() << stroke_flags::clip_index_shift);
    batch_.clip_planes.push_back(*primitive.clip_planes);
  }
  add(stroke);
}

void BatchBuilder::add(const TiledFill& fill, std::size_t tile_index) {
  std::vector<glsl::vec4>& data = batch_.fill_data;
  if (tile_index == 0) gradient_texel_.reset();
  if (!gradient_texel_ && !fill.gradient().empty()) {
    gradient_texel_ = data.size();
    data.insert(data.end(), fill.gradient().begin(), fill.gradient().end());
    pixel_budget_ -= static_cast<double>(fill.gradient().size());
  }

  const TiledFill::Tile& tile = fill.tiles()[tile_index];
  const auto edges = fill.edges_of(tile);
  const TileInstance instance{
      static_cast<float>(tile.left),
      static_cast<float>(tile.top),
      static_cast<float>(tile.right),
      static_cast<float>(tile.bottom),
      static_cast<float>(data.size()),
      gradient_texel_ ? static_cast<float>(*gradient_texel_) : stroke_flags::plain_tile,
      fill.color()};
  const auto edge_count = static_cast<float>(edges.size());
  data.push_back({edge_count, static_cast<float>(tile.winding),
                  fill.rule() == FillRule::even_odd ? 1.0F : 0.0F, 0});
  data.insert(data.end(), edges.begin(), edges.end());

  pixel_budget_ -=
      tile.area() * (gradient_texel_ ? 1 : cost_of_a_tile_pixel) + edge_count * cost_of_an_edge;
  append(std::bit_cast<StrokeInstance>(instance),
         {{instance.left, instance.top}, {instance.right, instance.bottom}});
}

void BatchBuilder::add(const Image& image, const Box& pixels, std::uint8_t opacity) {
  std::vector<glsl::vec4>& data = batch_.fill_data;
  const std::size_t first = data.size();
  const TileInstance instance{static_cast<float>(pixels.min.x), static_cast<float>(pixels.min.y),
                              static_cast<float>(pixels.max.x), static_cast<float>(pixels.max.y),
                              static_cast<float>(first),        stroke_flags::picture_tile,
                              with_alpha(Color{}, opacity)};
  data.resize(first + (image.pixels.size() + 3) / 4);
  std::memcpy(data.data() + first, image.pixels.data(), std::span(image.pixels).size_bytes());
  spend(cost_of_a_picture_pixel * static_cast<double>(image.pixels.size()));
  append(std::bit_cast<StrokeInstance>(instance), pixels);
}

void BatchBuilder::open_layer() {
  painted_below_.push_back(std::exchange(painted_, {}));
  batch_.layer_commands.push_back({.position = batch_.primitives.size(), .opens = true});
}

void BatchBuilder::close_layer(LayerBlend blend, float opacity) {
  Box pixels = painted_in_layer();
  painted_ = painted_below_.back();
  painted_below_.pop_back();
  // The other blends add no pixels, but may clear those where the closed layer is transparent.
  blend == LayerBlend::over ? painted_.include(pixels) : pixels.include(painted_in_layer());
  batch_.layer_commands.push_back({batch_.primitives.size(), false, blend, opacity, pixels});
  if (!pixels.empty())
    pixel_budget_ -= cost_of_a_layer + pixels.size().x * pixels.size().y * cost_of_a_tile_pixel;
}

Box BatchBuilder::painted_in_layer() const {
  return gl::whole_pixels(painted_).overlap(region_);
}

Box BatchBuilder::painted_in_target() const {
  return gl::whole_pixels(painted_below_.empty() ? painted_ : painted_below_.front())
      .overlap(region_);
}

}  // namespace linepick
