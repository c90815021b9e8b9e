// The DXF reference names the forms of gradient but does not define them, so those here follow the
// samples that CAD programs show. A gradient is matched by trying each form with colours that are
// taken from it, and comparing the two on a grid of points.
#include <linepick/io/dxf/filled_area.hpp>

#include <linepick/io/text/text.hpp>

namespace linepick::dxf {
namespace {

Color blend_of(Color one, Color other, double share) {
  const auto mix = [&](std::uint8_t Color::* channel) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(one.*channel, other.*channel, share)));
  };
  return {mix(&Color::red), mix(&Color::green), mix(&Color::blue)};
}

// Returns the transform from the unit square to the loops' box, turned by the angle.
Transform frame_around(std::span<const FillLoop> loops, double degrees) {
  const Box box = bounds_of(loops, Transform::rotation(-degrees));
  const bool has_area = std::min(box.size().x, box.size().y) > 1e-12 * length(box.size());
  return Transform::rotation(degrees) * (has_area ? Transform::onto(box) : Transform{});
}

Gradient gradient_in_frame(const NamedGradient& named, const Transform& frame) {
  const std::string full_name = to_lower(named.name);
  const bool is_inverted = full_name.starts_with("inv");
  const std::string_view name = std::string_view(full_name).substr(is_inverted ? 3 : 0);
  const Color outer = is_inverted ? named.second : named.first;
  const Color inner = is_inverted ? named.first : named.second;
  const double middle = 0.5 - std::clamp(named.shift, 0.0, 1.0) / 4;

  Gradient gradient{.stops = {{0, outer}, {1, inner}}, .frame_to_drawing = frame};
  gradient.fits_bounds = true;
  if (name == "cylinder") gradient.stops = {{0, outer}, {middle, inner}, {1, outer}};
  if (name == "curved")
    gradient.stops = {{0, outer}, {0.5, blend_of(outer, inner, 0.75)}, {1, inner}};
  if (name.ends_with("spherical")) {
    const bool is_half = name != "spherical";
    const Point size{length(frame.x_axis), length(frame.y_axis)};
    const double radius = std::max(size.x / 2, is_half ? size.y : size.y / 2);
    gradient.kind = Gradient::Kind::radial;
    gradient.stops = {{0, inner}, {1, outer}};
    gradient.to_frame = {
        {radius / size.x, 0}, {0, radius / size.y}, {middle, is_half ? 0 : 1 - middle}};
  }
  return gradient;
}

// Returns the colours at the middles of a grid of cells over the frame's unit square.
std::vector<Color> sample_colors(const Gradient& gradient, const Transform& frame) {
  constexpr int cells = 7;
  std::vector<Color> colors;
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column)
      colors.push_back(gradient.color_at(frame(Point{column + 0.5, row + 0.5} / cells)));
  }
  return colors;
}

}  // namespace

FillEdge transformed(const FillEdge& edge, const Transform& transform) {
  if (!edge.shape) return {transform(edge.from), transform(edge.to)};
  Curve curve = linepick::transformed(edge.curve(), transform);
  return {curve.from, curve.to, std::move(curve.shape)};
}

Box bounds_of(std::span<const FillLoop> loops, const Transform& transform) {
  Box box;
  for (const FillLoop& loop : loops) {
    for (const FillEdge& edge : loop.edges) {
      box.include(transform(edge.from));
      if (edge.shape) box.include(linepick::bounds_of(transformed(edge, transform).curve()));
    }
  }
  return box;
}

Gradient fit_gradient(const NamedGradient& named, std::span<const FillLoop> loops) {
  return gradient_in_frame(named, frame_around(loops, named.degrees));
}

double degrees_of_gradient(const Gradient& gradient) {
  const Transform to_drawing = gradient.to_drawing();
  const Point across = -perpendicular(to_drawing.y_axis);
  const bool is_reversed =
      gradient.kind == Gradient::Kind::linear && dot(across, to_drawing.x_axis) < 0;
  return degrees_of(is_reversed ? -across : across);
}

GradientMatch match_gradient(const Gradient& gradient, std::span<const FillLoop> loops) {
  const double degrees = degrees_of_gradient(gradient);
  const Transform frame = frame_around(loops, degrees);
  const std::vector<Color> wanted = sample_colors(gradient, frame);
  double mean_alpha = 0;
  for (const Color color : wanted) mean_alpha += color.alpha / static_cast<double>(wanted.size());

  GradientMatch best{.gradient = {}, .alpha = static_cast<std::uint8_t>(std::lround(mean_alpha))};
  double least_error = infinity;
  for (const std::string_view name :
       {"LINEAR", "CYLINDER", "CURVED", "SPHERICAL", "HEMISPHERICAL"}) {
    NamedGradient named{.name = std::string(name), .degrees = degrees};
    const Gradient form = gradient_in_frame(named, frame);
    const auto color_at = [&](double offset) {
      return with_alpha(gradient.color_at(form.to_drawing()({offset, 0})), 255);
    };
    const bool is_radial = form.kind == Gradient::Kind::radial;
    named.first = color_at(is_radial ? 1 : 0);
    named.second = color_at(is_radial ? 0 : (name == "CYLINDER" ? 0.5 : 1));

    const std::vector<Color> colors = sample_colors(gradient_in_frame(named, frame), frame);
    double error = 0;
    int largest = 0;
    for (std::size_t i = 0; i < colors.size(); ++i) {
      const int difference = std::max(
          {std::abs(colors[i].red - wanted[i].red), std::abs(colors[i].green - wanted[i].green),
           std::abs(colors[i].blue - wanted[i].blue), std::abs(best.alpha - wanted[i].alpha)});
      error += difference;
      largest = std::max(largest, difference);
    }
    if (error >= least_error) continue;
    least_error = error;
    best.gradient = std::move(named);
    best.is_exact = largest <= 2;
  }
  return best;
}

}  // namespace linepick::dxf
