#include "render/fills/tiled_fill.hpp"

#include "render/fills/fill_shading.hpp"
#include "render/gl.hpp"

namespace linepick {
namespace {

// A tile is halved while its pixels times its edges exceed this. A tile with no edges counts as
// having a tenth of one, which keeps it small enough for a time slice.
constexpr double max_tile_work = 8192;
constexpr double min_tile_edges = 0.1;

constexpr double rows_per_pixel = glsl::samples_per_pixel;

// The values are limited, so that the shader's sums and squares cannot overflow.
glsl::vec4 texel_of(double x, double y, double z, double w) {
  const auto limited = [](double value) {
    return static_cast<float>(std::clamp(value, -1e12, 1e12));
  };
  return {limited(x), limited(y), limited(z), limited(w)};
}

// Returns a vertical edge that is to the left of every pixel.
glsl::vec4 edge_at_the_left(double from_row, double to_row) {
  return {static_cast<float>(from_row), static_cast<float>(to_row), -1, 0};
}

}  // namespace

void TiledFill::build(const FillOutline& outline, FillRule rule, const Box& region) {
  rule_ = rule;
  stack_.clear();
  tiles_.clear();
  tile_edges_.clear();
  const Box box = gl::whole_pixels(outline.bounds()).overlap(region);
  const bool has_pixels = box.size().x > 0 && box.size().y > 0;  // false for NaN too
  if (!has_pixels) return;
  for (const FillOutline::Edge& edge : outline.edges()) add_edge(edge);
  subdivide({.left = static_cast<int>(box.min.x),
             .top = static_cast<int>(box.min.y),
             .right = static_cast<int>(box.max.x),
             .bottom = static_cast<int>(box.max.y),
             .edges = {0, stack_.size()}});
}

// At a high zoom an edge's ends may be too far away for a float. So the edge is cut where it leaves
// the target, and its part to the left of that becomes vertical.
void TiledFill::add_edge(FillOutline::Edge edge) {
  const Point along = edge.to - edge.from;
  if (!std::isfinite(along.x + along.y)) return;
  const auto row_at = [&](double y) {
    return std::ceil(std::clamp(y, 0.0, target_.max.y) * rows_per_pixel - 0.5);
  };
  const double from_row = row_at(edge.from.y);
  const double to_row = row_at(edge.to.y);
  if (from_row == to_row) return;

  const double left = -1;
  const double right = target_.max.x + 1;
  // This is a short cut for nearly all edges, of which a page of text has millions.
  const bool is_within =
      std::min(edge.from.x, edge.to.x) > left && std::max(edge.from.x, edge.to.x) < right;
  if (is_within) {
    const double top = std::min(from_row, to_row);
    const double slope = along.x / (along.y * rows_per_pixel);
    const double x = edge.from.x + slope * (top + 0.5 - edge.from.y * rows_per_pixel);
    // An edge that is almost level crosses one row at most, and its slope might overflow a float.
    return stack_.push_back({static_cast<float>(from_row), static_cast<float>(to_row),
                             static_cast<float>(x),
                             static_cast<float>(std::clamp(slope, -right - 1, right + 1))});
  }
  const auto add_within = [&](double from, double to) {
    const auto x_at = [&](double row) {
      const double share = ((row + 0.5) / rows_per_pixel - edge.from.y) / along.y;
      return std::clamp(edge.from.x + along.x * share, left, right);
    };
    const double top = std::min(from, to);
    const double last = std::max(from, to) - 1;
    const double slope = last > top ? (x_at(last) - x_at(top)) / (last - top) : 0;
    if (from != to) stack_.push_back(texel_of(from, to, x_at(top), slope));
  };
  // Returns the row at which the edge gets to the x that is nearest to this end within the target.
  const auto row_within = [&](double x, double row) {
    const double within = std::clamp(x, left, right);
    if (within == x) return row;
    const double share = std::clamp((within - edge.from.x) / along.x, 0.0, 1.0);
    return std::clamp(row_at(edge.from.y + along.y * share), std::min(from_row, to_row),
                      std::max(from_row, to_row));
  };
  if (std::min(edge.from.x, edge.to.x) >= right) return;
  if (std::max(edge.from.x, edge.to.x) <= left)
    return stack_.push_back(edge_at_the_left(from_row, to_row));
  const double enters = row_within(edge.from.x, from_row);
  const double leaves = row_within(edge.to.x, to_row);
  if (edge.from.x < left) stack_.push_back(edge_at_the_left(from_row, enters));
  add_within(enters, leaves);
  if (edge.to.x < left) stack_.push_back(edge_at_the_left(leaves, to_row));
}

TiledFill::Tile TiledFill::with_own_edges(Tile tile) {
  const auto top = static_cast<float>(tile.top * glsl::samples_per_pixel);
  const auto bottom = static_cast<float>(tile.bottom * glsl::samples_per_pixel);
  const std::size_t first = stack_.size();
  glsl::vec4 chain = edge_at_the_left(top, top);  // the latest consecutive edges at the left
  const auto end_chain = [&] {
    if (std::abs(chain.y - chain.x) == bottom - top) {
      tile.winding += glsl::direction_of(chain);
    } else if (chain.x != chain.y) {
      stack_.push_back(chain);
    }
  };

  for (std::size_t i = tile.edges.first; i < tile.edges.last; ++i) {
    const glsl::vec4 edge = stack_[i];
    const float from = std::clamp(edge.x, top, bottom);
    const float to = std::clamp(edge.y, top, bottom);
    if (from == to) continue;
    const float own_top = std::min(edge.x, edge.y);
    const float upper_x = edge.z + edge.w * (std::min(from, to) - own_top);
    const float lower_x = edge.z + edge.w * (std::max(from, to) - 1 - own_top);
    if (std::min(upper_x, lower_x) >= static_cast<float>(tile.right)) continue;
    if (std::max(upper_x, lower_x) > static_cast<float>(tile.left)) {
      stack_.push_back(edge);
    } else if (chain.y == from) {
      chain.y = to;
    } else {
      end_chain();
      chain = edge_at_the_left(from, to);
    }
  }
  end_chain();
  tile.edges = {first, stack_.size()};
  return tile;
}

void TiledFill::subdivide(const Tile& inherited) {
  Tile tile = with_own_edges(inherited);
  const IndexRange own = tile.edges;
  if (own.size() == 0 && !is_filled(tile.winding, rule_)) return;

  const double work = tile.area() * std::max(static_cast<double>(own.size()), min_tile_edges);
  if (work <= max_tile_work || tile.area() == 1) {
    const auto edges = std::span(stack_).subspan(own.first);
    tile.edges = {tile_edges_.size(), tile_edges_.size() + own.size()};
    tile_edges_.insert(tile_edges_.end(), edges.begin(), edges.end());
    tiles_.push_back(tile);
  } else {
    Tile other = tile;
    if (tile.right - tile.left > tile.bottom - tile.top) {
      tile.right = other.left = (tile.left + tile.right) / 2;
    } else {
      tile.bottom = other.top = (tile.top + tile.bottom) / 2;
    }
    subdivide(tile);
    subdivide(other);
  }
  stack_.resize(own.first);
}

void TiledFill::set_paint(Color color, const Gradient* gradient, const PixelMapping& mapping) {
  color_ = color;
  gradient_.clear();
  if (gradient == nullptr || tiles_.empty()) return;
  const auto from_pixels = mapping.through(gradient->to_drawing()).inverse();
  if (!from_pixels) {
    const Color last = gradient->stops.back().color;
    color_ = with_alpha(last, static_cast<std::uint8_t>(last.alpha * color.alpha / 255));
    return;
  }

  const auto& [x_axis, y_axis, origin] = *from_pixels;
  const auto stops = static_cast<double>(gradient->stops.size());
  const Point focus = gradient->focus;
  const double growth = 1 - gradient->focus_radius;
  gradient_ = {
      texel_of(x_axis.x, x_axis.y, y_axis.x, y_axis.y),
      texel_of(origin.x, origin.y, static_cast<int>(gradient->spread),
               gradient->kind == Gradient::Kind::radial ? -stops : stops),
      texel_of(focus.x, focus.y, gradient->focus_radius, dot(focus, focus) - growth * growth)};
  for (const auto& [offset, own] : gradient->stops) {
    gradient_.push_back(texel_of(offset, 0, 0, 0));
    gradient_.push_back(texel_of(own.red, own.green, own.blue, own.alpha) * (1.0F / 255));
  }
}

}  // namespace linepick
