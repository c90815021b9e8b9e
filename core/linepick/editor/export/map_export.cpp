#include <linepick/editor/export/map_export.hpp>

#include <linepick/backdrop/raster/codecs.hpp>
#include <linepick/editor/export/png_export.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

Box area_to_map(const Drawing& drawing) {
  if (const auto& page = drawing.properties().page) return page->box();
  Box area = visible_bounds(drawing);
  if (const auto& underlay = drawing.setup().underlay) area.include(underlay->place.box());
  return area.empty() ? Box{{0, 0}, {1, 1}} : area;
}

double longer_side_of(const Box& box) {
  return std::max(box.size().x, box.size().y);
}

int usual_pixels_for(const Drawing& drawing, double square, Point squares) {
  const auto& underlay = drawing.setup().underlay;
  const double wanted =
      underlay ? std::round(underlay->pixels.x / underlay->place.size.x * square) : 100;
  const double room = (underlay ? largest_picture_side : 4096) / std::max(squares.x, squares.y);
  return static_cast<int>(std::max(std::min(wanted, room), 1.0));
}

}  // namespace

double usual_square_of(const Drawing& drawing) {
  constexpr double most_squares = 1000;
  const double side = longer_side_of(area_to_map(drawing));
  if (drawing.properties().unit == Unit::none && side <= most_squares) return 1;
  if (const auto& grid = drawing.setup().grid; grid && side / grid->spacing <= most_squares + 2)
    return grid->spacing;
  return side > 0 ? round_step(side / 60) : 1;
}

MapExport::MapExport(Drawing drawing, MapSize size) : drawing_(std::move(drawing)), size_(size) {
  if (size.square < Grid::finest) throw Error("a square must be more than 0 wide");
  // The squares line up with the drawing's grid, or else with its page or its origin.
  const auto& grid = drawing_.setup().grid;
  const auto& page = drawing_.properties().page;
  const Point origin = grid ? grid->origin : (page ? page->corner : Point{});
  const Box area = area_to_map(drawing_);
  // A page that was measured or rounded a little large must not gain a row of empty squares.
  constexpr double sliver = 0.05;
  const Box counts =
      Box{(area.min - origin) / size.square, (area.max - origin) / size.square}.grown(-sliver);
  const Point first{std::floor(counts.min.x), std::floor(counts.min.y)};
  squares_ = {std::max(std::ceil(counts.max.x) - first.x, 1.0),
              std::max(std::ceil(counts.max.y) - first.y, 1.0)};
  area_ = {origin + first * size.square, origin + (first + squares_) * size.square};
  if (size.pixels == 0) size_.pixels = usual_pixels_for(drawing_, size.square, squares_);
  check_png_size(squares_ * size_.pixels);
}

std::string MapExport::summary() const {
  return fmt::format("{} x {} squares of {} and {} pixels: {} x {} in all", squares_.x, squares_.y,
                     format_length(size_.square, drawing_.properties().unit), size_.pixels,
                     squares_.x * size_.pixels, squares_.y * size_.pixels);
}

bool MapExport::keeps_its_picture() const {
  const auto& underlay = drawing_.setup().underlay;
  return underlay && underlay->pixels == squares_ * size_.pixels &&
         distance(underlay->place.corner, area_.min) +
                 distance(underlay->place.box().max, area_.max) <
             1e-6 * size_.square;
}

void MapExport::paint(const RenderImage& render_image, const Source* source) {
  if (keeps_its_picture()) return;
  const Camera camera{area_.centre(), size_.pixels / size_.square, squares_ * size_.pixels, 1,
                      drawing_.properties().y_up};
  picture_ = render_image(drawing_, {.framing = [&](const Box& /*backdrop*/) { return camera; },
                                     .source = source,
                                     .has_underlay = true,
                                     .has_lines = !drawing_.setup().underlay});
}

// A photograph would be many times the size as a PNG.
std::string MapExport::encoded_picture() const {
  const auto& underlay = drawing_.setup().underlay;
  const bool is_a_photograph =
      underlay && Underlay::media_type_of(*underlay->base64) != "image/png";
  return is_a_photograph ? encode_jpeg(picture_) : encode_png(picture_);
}

LossReport MapExport::write(Output& out) const {
  // Numbers that are in squares already stay as they are. Any others start from the top left.
  const bool y_up = drawing_.properties().y_up;
  const bool keeps_its_numbers = size_.square == 1 && !y_up;
  const Point corner =
      keeps_its_numbers ? Point{} : Point{area_.min.x, y_up ? area_.max.y : area_.min.y};
  const MapFrame frame{corner,
                       size_.square,
                       {keeps_its_numbers ? area_.min : Point{}, squares_},
                       static_cast<double>(size_.pixels),
                       std::make_shared<const std::string>(
                           keeps_its_picture() ? bare_base64_of(*drawing_.setup().underlay)
                                               : to_base64(encoded_picture()))};
  LossReport losses = write_uvtt_in(frame, drawing_, out);
  losses.add_notice("The map is " + summary());
  return losses;
}

}  // namespace linepick
