#include <fmt/core.h>

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/io/uvtt/contents.hpp>
#include <linepick/io/uvtt/uvtt.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::uvtt {
namespace {

void check_is_a_map(const JsonText& json, std::span<const Item> items) {
  const auto has_lines = [](const Item& item) { return item.points.size() > 1; };
  if (!json.fault().empty() && std::ranges::none_of(items, has_lines)) throw Error(json.fault());
  const auto has = [&](Key key) { return json.root()->find(key) != nullptr; };
  if (!has(Key::resolution) && std::ranges::none_of(line_lists, has))
    throw Error("this JSON is no Universal VTT map, which has a resolution and a line_of_sight");
}

void draw_items(std::span<const Item> items, Importer& importer, const Progress& progress) {
  DrawingBuilder& builder = importer.builder;
  for (const MapLayer layer : all_map_layers) {
    importer.add_layer(
        {.name = std::string(name_of(layer)), .is_a_wall = layer != MapLayer::open_doors}, {});
  }
  ProgressCounter counter(progress, items.size());
  for (const Item& item : items) {
    counter.add();
    if (item.points.size() < 2) {
      const bool is_empty =
          item.value->kind == Value::Kind::array && item.value->first_child == nullptr;
      importer.losses.add(is_empty || !item.points.empty() ? Loss::unpainted : Loss::malformed);
      continue;
    }
    builder.layer = static_cast<LayerId>(item.layer);
    builder.style = {.width = 0, .color = color_of(item.layer)};
    builder.move_to(item.points.front());
    for (const Point point : std::span(item.points).subspan(1)) builder.line_to(point);
    builder.close_if_home();
  }
}

void take_picture(const JsonText& json, const std::optional<Resolution>& resolution,
                  Importer& importer) {
  std::string base64 = base64_in(json.image());
  if (trim(json.image()).empty()) return;
  if (resolution && !Underlay::media_type_of(base64).empty()) {
    importer.setup.underlay = {std::make_shared<const std::string>(std::move(base64)),
                               resolution->place.size * resolution->pixels_per_square,
                               resolution->place};
    return;
  }
  importer.losses.add(Loss::images);
  importer.losses.add_notice(fmt::format(
      "The picture cannot be shown: {}",
      resolution ? "it is no PNG, JPEG or WebP in base64" : "the map gives no map_size"));
}

// That which a fresh file gets.
bool is_the_usual_environment(std::string_view value) {
  return std::ranges::equal(value | std::views::filter(std::not_fn(is_space)), usual_environment);
}

void count_the_rest(const JsonText& json, LossReport& losses) {
  for (const Value* member : json.root()->items()) {
    const bool is_a_list = std::ranges::count(line_lists, member->key) > 0;
    if (member->key == Key::lights) losses.add(Loss::lights, member->items().size());
    if (member->key == Key::other && !is_the_usual_environment(member->bytes.of(json.text())))
      losses.add(Loss::settings);
    if (is_a_list && member->kind != Value::Kind::array && member->kind != Value::Kind::null)
      losses.add(Loss::malformed);
  }
  if (json.fault().empty()) return;
  losses.add(Loss::malformed);
  losses.add_notice(
      fmt::format("The file is damaged, and is read only as far as {}", json.fault()));
}

void count_windows(std::span<const Item> items, LossReport& losses) {
  if (const auto count = std::ranges::count(items, MapLayer::windows, &Item::layer); count > 0)
    losses.add_notice(
        fmt::format("Portals that are not closed are windows, and stop the token: {}. Click one "
                    "with the door tool to make it a door",
                    count));
}

ReadResult read_map(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  check_is_text(bytes);
  const JsonText json(bytes, stage(options.progress, 0, 0.8));
  if (json.root() == nullptr) throw Error(json.fault());
  const std::vector<Item> items = items_in(json);
  check_is_a_map(json, items);
  const auto resolution = resolution_in(*json.root());

  const auto draw = [&](Importer& importer, const Progress& progress) {
    importer.builder.properties.unit = options.unit.value_or(Unit::none);
    if (resolution) importer.builder.properties.page = resolution->place;
    importer.setup.grid = Grid{};
    importer.setup.unit_evidence.certain = true;
    importer.setup.is_a_map = true;

    draw_items(items, importer, progress);
    take_picture(json, resolution, importer);
    count_the_rest(json, importer.losses);
    if (map != nullptr) map->is_damaged = !json.fault().empty();
    count_windows(items, importer.losses);
  };
  return Importer::trace(options, stage(options.progress, 0.8, 1), draw, map);
}

}  // namespace
}  // namespace linepick::uvtt

namespace linepick {

ReadResult read_uvtt(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  return uvtt::read_map(bytes, options, map);
}

}  // namespace linepick
