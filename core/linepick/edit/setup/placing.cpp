#include <linepick/edit/setup/placing.hpp>

#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

Edit set_underlay(const Drawing& drawing, std::string name,
                  const std::optional<Underlay>& underlay) {
  if (underlay) {
    check_properties({.page = underlay->place});
    if (std::min(underlay->place.size.x, underlay->place.size.y) < Grid::finest)
      throw Error("the picture would have no size");
  }
  Edit edit{std::move(name)};
  change_setup(edit, drawing).underlay = underlay;
  return edit;
}

Edit transform_underlay(const Drawing& drawing, std::string name, const Transform& transform) {
  auto underlay = drawing.setup().underlay;
  if (!underlay) throw Error("there is no picture");
  if (transform == Transform{}) return {};
  underlay->transform_by(transform);
  Edit edit = set_underlay(drawing, std::move(name), underlay);
  if (drawing.size() == 0 && drawing.properties().page) {
    edit.properties = drawing.properties();
    edit.properties->page = underlay->place;
  }
  return edit;
}

}  // namespace

Edit set_grid(const Drawing& drawing, const std::optional<Grid>& grid) {
  if (grid == drawing.setup().grid) return {};
  Edit edit{"Grid"};
  change_setup(edit, drawing).grid = grid;
  return edit;
}

Edit set_token(const Drawing& drawing, std::string name, const std::optional<Token>& token) {
  Edit edit{.name = std::move(name), .properties = drawing.properties()};
  edit.properties->token = token;
  return edit;
}

Edit place_underlay(const Drawing& drawing, Underlay underlay) {
  const Properties& properties = drawing.properties();
  const auto& old = drawing.setup().underlay;
  const Box room =
      old ? old->place.box() : (properties.page ? properties.page->box() : visible_bounds(drawing));
  if (room.empty() || std::min(room.size().x, room.size().y) == 0) {
    underlay.place = {room.empty() ? Point{} : room.min,
                      underlay.pixels * convert(1, Unit::px, properties.unit)};
  } else {
    const double density =
        std::max(underlay.pixels.x / room.size().x, underlay.pixels.y / room.size().y);
    const Point size = underlay.pixels / density;
    underlay.place = {room.min + (room.size() - size) / 2, size};
  }
  return set_underlay(drawing, "Place Picture", underlay);
}

Edit remove_underlay(const Drawing& drawing) {
  return drawing.setup().underlay ? set_underlay(drawing, "Remove Picture", std::nullopt) : Edit{};
}

Edit move_underlay(const Drawing& drawing, Point by) {
  return transform_underlay(drawing, "Move Picture", Transform::translation(by));
}

Edit scale_underlay(const Drawing& drawing, Point one, Point other, double apart) {
  if (one == other) throw Error("the two points are the same");
  const double scale = apart / distance(one, other);
  return transform_underlay(drawing, "Scale Picture", Transform::scaling(scale, scale).about(one));
}

}  // namespace linepick
