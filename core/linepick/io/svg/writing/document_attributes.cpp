#include <linepick/io/svg/writing/document_attributes.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/extensions/cad_attribute.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/xml/escaping.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::svg {
namespace {

std::optional<std::string> text_if(bool condition, std::string_view text) {
  return condition ? std::optional<std::string>(text) : std::nullopt;
}

}  // namespace

std::optional<std::string> root_attribute(const Drawing& drawing, Attribute attribute) {
  const Properties& properties = drawing.properties();
  const auto& token = properties.token;
  const auto& grid = drawing.setup().grid;
  switch (attribute) {
    using enum Attribute;
    case linepick_version: return std::to_string(version_needed_by(drawing));
    case linepick_unit: return std::string(name_of(properties.unit));
    case linepick_y: return properties.y_up ? "up" : "down";
    case linepick_page: return properties.page ? view_box_text(*properties.page) : "none";
    case linepick_token:
      if (!token) return std::nullopt;
      return fmt::format("{} {} {}", token->start.x, token->start.y, token->radius);
    case linepick_goal:
      if (!token || !token->goal) return std::nullopt;
      return fmt::format("{} {}", token->goal->x, token->goal->y);
    case linepick_grid:
      if (!grid) return std::nullopt;
      return fmt::format("{} {} {}", grid->spacing, grid->origin.x, grid->origin.y);
    case linepick_map: return text_if(drawing.setup().is_a_map, "yes");
    default: return std::nullopt;
  }
}

std::optional<std::string> layer_attribute(const Layer& layer, Attribute attribute) {
  switch (attribute) {
    using enum Attribute;
    case label: return layer.name;
    case linepick_name: return text_if(!fits_xml(layer.name), percent_encoded(layer.name));
    case linepick_cad:
      if (!layer.source.cad) return std::nullopt;
      return cad_attribute(*layer.source.cad);
    case linepick_wall: return text_if(!layer.is_a_wall, "no");
    case linepick_output:
      return text_if(layer.output.has_value(), layer.output == true ? "yes" : "no");
    case linepick_unnamed: return text_if(layer.source.is_unnamed, "yes");
    case inline_style: return text_if(!layer.visible, "display:none");
    case insensitive: return text_if(layer.locked, "true");
    default: return std::nullopt;
  }
}

// Version 2 covers lines of varying width, and layers that are not obstacles (walls). Version 3
// covers tabletop maps, annotations, and layers that say whether they are sent to a plotter or
// cutter.
int version_needed_by(const Drawing& drawing) {
  if (has_any_output_flag(drawing) || drawing.setup().is_a_map ||
      count_content(drawing, drawing.paint_order()).annotations > 0)
    return third_version;
  return has_tapers(drawing) || !has_only_walls(drawing) ? second_version : first_version;
}

Unit svg_unit_for(Unit unit) {
  if (unit == Unit::none) return Unit::px;
  if (unit == Unit::m) return Unit::cm;
  return unit == Unit::ft ? Unit::in : unit;
}

Page page_around(const Box& bounds) {
  if (bounds.empty()) return {{0, 0}, {100, 100}};
  const double longest = std::max(bounds.size().x, bounds.size().y);
  const double least = longest > 1e-100 ? longest / 1000 : 1;
  return {bounds.min, {std::max(bounds.size().x, least), std::max(bounds.size().y, least)}};
}

std::string view_box_text(const Page& page) {
  return fmt::format("{} {} {} {}", page.corner.x, page.corner.y, page.size.x, page.size.y);
}

}  // namespace linepick::svg
