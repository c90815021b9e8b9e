#include <linepick/editor/export/map_export.hpp>

#include <linepick/editor/export/export.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/uvtt/uvtt.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/raster/codecs.hpp>

namespace linepick {
namespace {

Box area_to_map(const Drawing& drawing) {
  if (const auto& page = drawing.properties().page) return page->box();
  Box area = painted_bounds(drawing);
  if (const auto& underlay = drawing.setup().underlay) area.include(underlay->place.box());
  return area.empty() ? Box{{0, 0}, {1, 1}} : area;
}

double longer_side_of(const Box& box) {
  return std::max(box.size().x, box.size().y);
}

// Returns the default number of pixels along a square's side. It is reduced if the picture would be
// too large. `squares` is the number of squares across and down.
int usual_pixels_for(const Drawing& drawing, double square, Point squares) {
  const auto& underlay = drawing.setup().underlay;
  const double wanted =
      underlay ? std::round(underlay->pixels.x / underlay->place.size.x * square) : 100;
  const double most_that_fit =
      (underlay ? largest_picture_side : 4096) / std::max(squares.x, squares.y);
  return static_cast<int>(std::max(std::min(wanted, most_that_fit), 1.0));
}

class MapExport {
 public:
  // Throws an Error if the picture would be too large.
  MapExport(Drawing drawing, const MapSize& size);

  std::string summary() const;
  // This must run on the thread that has OpenGL. `write` may follow on any.
  void paint(const RenderImage& render_image);
  LossReport write(Output& out) const;

 private:
  // Whether the underlay is already the right size and in the right place, so that it can be copied
  // without being compressed again.
  bool can_copy_underlay() const;
  std::string encode_picture() const;

  Drawing drawing_;
  double square_;
  int pixels_per_square_;
  Box area_;       // the part of the drawing that the picture covers
  Point squares_;  // how many there are, across and down
  Image picture_;
  std::vector<std::string> faults_;  // why any pictures in it are placeholders
};

MapExport::MapExport(Drawing drawing, const MapSize& size)
    : drawing_(std::move(drawing)),
      square_(size.square ? *size.square : usual_square_of(drawing_)),
      pixels_per_square_(size.pixels) {
  if (square_ < Grid::finest) throw Error("a square must be more than 0 wide");
  // The squares line up with the drawing's grid, or else with its page or its origin.
  const auto& grid = drawing_.setup().grid;
  const auto& page = drawing_.properties().page;
  const Point origin = grid ? grid->origin : (page ? page->corner : Point{});
  const Box area = area_to_map(drawing_);
  // A page that was measured or rounded a little large must not gain a row of empty squares.
  constexpr double sliver = 0.05;  // of a square
  const Box in_squares =
      Box{(area.min - origin) / square_, (area.max - origin) / square_}.grown(-sliver);
  const Point first{std::floor(in_squares.min.x), std::floor(in_squares.min.y)};
  squares_ = {std::max(std::ceil(in_squares.max.x) - first.x, 1.0),
              std::max(std::ceil(in_squares.max.y) - first.y, 1.0)};
  area_ = {origin + first * square_, origin + (first + squares_) * square_};
  if (size.pixels == 0) pixels_per_square_ = usual_pixels_for(drawing_, square_, squares_);
  check_png_size(squares_ * pixels_per_square_);
}

std::string MapExport::summary() const {
  return fmt::format("{} x {} squares of {} and {} pixels: {} x {} in all", squares_.x, squares_.y,
                     format_length(square_, drawing_.properties().unit), pixels_per_square_,
                     squares_.x * pixels_per_square_, squares_.y * pixels_per_square_);
}

bool MapExport::can_copy_underlay() const {
  const auto& underlay = drawing_.setup().underlay;
  return underlay && underlay->pixels == squares_ * pixels_per_square_ &&
         distance(underlay->place.corner, area_.min) +
                 distance(underlay->place.box().max, area_.max) <
             1e-6 * square_;
}

void MapExport::paint(const RenderImage& render_image) {
  if (can_copy_underlay()) return;
  const Camera camera{area_.centre(), pixels_per_square_ / square_, squares_ * pixels_per_square_,
                      /*pixels_per_point=*/1, drawing_.properties().y_up};
  picture_ = render_image(
      drawing_, {.camera = camera,
                 .has_underlay = true,
                 .has_lines = !drawing_.setup().underlay,
                 .report_fault = [this](const std::string& fault) { faults_.push_back(fault); }});
}

// A photograph is written as a JPEG, since a PNG of it would be many times larger.
std::string MapExport::encode_picture() const {
  const auto& underlay = drawing_.setup().underlay;
  const bool is_a_photograph = underlay && Picture::media_type_of(*underlay->base64) != "image/png";
  return is_a_photograph ? encode_jpeg(picture_) : encode_png(picture_);
}

LossReport MapExport::write(Output& out) const {
  // Coordinates that are already in squares, with y down, are kept. Any others are measured from
  // the picture's top left corner.
  const bool y_up = drawing_.properties().y_up;
  const bool keeps_its_numbers = square_ == 1 && !y_up;
  const Point corner =
      keeps_its_numbers ? Point{} : Point{area_.min.x, y_up ? area_.max.y : area_.min.y};
  const MapFrame frame{corner,
                       square_,
                       {keeps_its_numbers ? area_.min : Point{}, squares_},
                       static_cast<double>(pixels_per_square_),
                       std::make_shared<const std::string>(
                           can_copy_underlay() ? base64_without_metadata(*drawing_.setup().underlay)
                                               : to_base64(encode_picture()))};
  LossReport losses = write_uvtt_in_frame(frame, drawing_, out);
  for (const std::string& fault : faults_) losses.add_notice(fault);
  losses.add_notice("The map is " + summary());
  return losses;
}

}  // namespace

double usual_square_of(const Drawing& drawing) {
  constexpr double most_squares = 1000;
  const double side = longer_side_of(area_to_map(drawing));
  if (drawing.properties().unit == Unit::none && side <= most_squares) return 1;
  // The 2 allows for a partial square at each end.
  if (const auto& grid = drawing.setup().grid; grid && side / grid->spacing <= most_squares + 2)
    return grid->spacing;
  return side > 0 ? round_step(side / 60) : 1;
}

std::string describe_map(const Drawing& drawing, const MapSize& size) {
  return MapExport(drawing, size).summary();
}

FileWriter paint_map(const Drawing& drawing, const ExportOptions& options,
                     const RenderImage& render_image) {
  const auto map = std::make_shared<MapExport>(drawing, options.map_size);
  map->paint(render_image);
  return [map](Output& out) { return map->write(out); };
}

}  // namespace linepick
