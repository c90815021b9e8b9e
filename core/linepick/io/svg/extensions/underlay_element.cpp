#include <linepick/io/svg/extensions/underlay_element.hpp>

#include <fmt/core.h>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {
namespace {

// The transform must not rotate or shear.
Page mapped(const Page& place, const Transform& transform) {
  const Point size = transform.of_vector(place.size);
  const Point corner = transform(place.corner);
  return {{corner.x + std::min(size.x, 0.0), corner.y + std::min(size.y, 0.0)},
          {std::abs(size.x), std::abs(size.y)}};
}

}  // namespace

std::optional<Underlay> read_underlay(const Element& image, const ElementContext& context,
                                      const LengthBasis& basis, bool y_up) {
  // The attribute holds the picture's width and height in pixels.
  const auto pixels = NumberScanner(image[Attribute::linepick_picture]).point();
  const auto& [across, down, origin] = context.transform;
  const bool is_upright = across.x > 0 && across.y == 0 && down.x == 0 && (down.y < 0) == y_up;
  const bool is_in_the_root = image.parent->parent == nullptr;
  if (!pixels || !is_in_the_root || !is_upright || !context.displayed || context.clips)
    return std::nullopt;

  LengthReader lengths(image, basis);
  const Page stated{lengths.point(Attribute::x, Attribute::y),
                    lengths.point(Attribute::width, Attribute::height)};
  const Page place = mapped(stated, context.transform);
  std::string base64 = extract_base64(image[Attribute::href]);
  if (std::min({stated.size.x, stated.size.y, place.size.y, pixels->x, pixels->y}) <= 0 ||
      Picture::media_type_of(base64).empty())
    return std::nullopt;
  check_properties({.page = place});
  check_point(*pixels);
  return Underlay{std::make_shared<const std::string>(std::move(base64)), *pixels, place};
}

Page user_place_of(const Underlay& underlay, const Transform& to_drawing) {
  return mapped(underlay.place, FileCoordinateMapper(to_drawing).from_drawing());
}

std::string underlay_element(const Underlay& underlay, const Transform& to_drawing) {
  const auto [corner, size] = user_place_of(underlay, to_drawing);
  return fmt::format(
      R"(<image xmlns="{}" xmlns:xlink="{}" xmlns:linepick="{}" linepick:picture="{} {}" )"
      R"(x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" )"
      R"(xlink:href="data:{};base64,{}"/>)",
      svg_namespace, xlink_namespace, linepick_namespace, underlay.pixels.x, underlay.pixels.y,
      corner.x + 0.0, corner.y + 0.0, size.x, size.y, Picture::media_type_of(*underlay.base64),
      *underlay.base64);
}

}  // namespace linepick::svg
