// Reads a tabletop map as a drawing. Its walls and its portals (doors and windows) become hairlines
// on the five standard layers, its rectangle the page, and its image the picture under the lines.
// Lights and other settings are reported as losses. A damaged file is read as far as the damage, if
// that gives any lines.
#include <fmt/core.h>

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/io/uvtt/contents.hpp>
#include <linepick/io/uvtt/uvtt.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::uvtt {
namespace {

void check_is_a_map(const JsonText& json, std::span<const SourceEntry> entries) {
  const auto has_lines = [](const SourceEntry& entry) { return entry.points.size() > 1; };
  if (!json.error().empty() && std::ranges::none_of(entries, has_lines)) throw Error(json.error());
  const auto has = [&](JsonKey key) { return json.root()->find(key) != nullptr; };
  if (!has(JsonKey::resolution) && std::ranges::none_of(line_lists, has))
    throw Error("this JSON is no Universal VTT map, which has a resolution and a line_of_sight");
}

void draw_entries(std::span<const SourceEntry> entries, Importer& importer,
                  const Progress& progress) {
  DrawingBuilder& builder = importer.builder;
  for (const MapLayer layer : all_map_layers) {
    importer.add_layer(
        {.name = std::string(name_of(layer)), .is_a_wall = layer != MapLayer::open_doors},
        LayerLocation{});
  }
  ProgressCounter counter(progress, entries.size());
  for (const SourceEntry& entry : entries) {
    counter.add();
    if (entry.points.size() < 2) {
      const bool is_empty_list =
          entry.value->type == JsonValue::Type::array && entry.value->first_child == nullptr;
      const bool was_unreadable = entry.points.empty() && !is_empty_list;
      importer.losses.add(was_unreadable ? Loss::malformed : Loss::unpainted);
      continue;
    }
    // The layers were added in the order of `MapLayer`.
    builder.layer = static_cast<LayerId>(entry.layer);
    builder.style = {.width = 0, .color = color_of(entry.layer)};
    builder.move_to(entry.points.front());
    for (const Point point : std::span(entry.points).subspan(1)) builder.line_to(point);
    builder.close_if_at_start();
  }
}

void read_picture(const JsonText& json, const std::optional<Resolution>& resolution,
                  Importer& importer) {
  std::string base64 = extract_base64(json.image());
  if (trim(json.image()).empty()) return;
  if (resolution && !Picture::media_type_of(base64).empty()) {
    importer.setup.underlay = {std::make_shared<const std::string>(std::move(base64)),
                               resolution->rectangle.size * resolution->pixels_per_square,
                               resolution->rectangle};
    return;
  }
  importer.losses.add(Loss::images);
  importer.losses.add_notice(fmt::format(
      "The picture cannot be shown: {}",
      resolution ? "it is no PNG, JPEG or WebP in base64" : "the map gives no map_size"));
}

// The environment that linepick writes into a fresh file says nothing, so it is not a loss.
bool is_default_environment(std::string_view value) {
  return std::ranges::equal(value | std::views::filter(std::not_fn(is_space)), default_environment);
}

bool has_lights(const JsonText& json) {
  const JsonValue* const lights = json.root()->find(JsonKey::lights);
  return lights != nullptr && lights->first_child != nullptr;
}

void report_unread_members(const JsonText& json, LossReport& losses) {
  for (const JsonValue* member : json.root()->children()) {
    const bool is_a_list = std::ranges::count(line_lists, member->key) > 0;
    if (member->key == JsonKey::lights) losses.add(Loss::lights, member->children().size());
    if (member->key == JsonKey::other && !is_default_environment(member->bytes.of(json.text())))
      losses.add(Loss::settings);
    if (is_a_list && member->type != JsonValue::Type::array &&
        member->type != JsonValue::Type::null)
      losses.add(Loss::malformed);
  }
  if (json.error().empty()) return;
  losses.add(Loss::malformed);
  losses.add_notice(
      fmt::format("The file is damaged, and is read only as far as {}", json.error()));
}

// Warns that windows block the token, the disc that the user moves through the map. Map makers
// write a window as a portal that is not closed, so that light passes it.
void report_windows(std::span<const SourceEntry> entries, LossReport& losses) {
  if (const auto count = std::ranges::count(entries, MapLayer::windows, &SourceEntry::layer);
      count > 0)
    losses.add_notice(
        fmt::format("Portals that are not closed are windows, and stop the token: {}. Click one "
                    "with the door tool to make it a door",
                    count));
}

ReadResult read_map(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  check_is_text(bytes);
  const JsonText json(bytes, stage(options.progress, 0, 0.8));
  if (json.root() == nullptr) throw Error(json.error());
  const std::vector<SourceEntry> entries = read_entries(json);
  check_is_a_map(json, entries);
  const auto resolution = read_resolution(*json.root());

  const auto draw = [&](Importer& importer, const Progress& progress) {
    importer.builder.properties.unit = options.unit.value_or(Unit::none);
    if (resolution) importer.builder.properties.page = resolution->rectangle;
    importer.setup.grid = Grid{};
    importer.setup.unit_evidence.certain = true;
    importer.setup.is_a_map = true;

    draw_entries(entries, importer, progress);
    read_picture(json, resolution, importer);
    report_unread_members(json, importer.losses);
    importer.setup.has_unpainted_items = has_lights(json);
    if (map != nullptr) map->is_damaged = !json.error().empty();
    report_windows(entries, importer.losses);
  };
  return Importer::run(options, stage(options.progress, 0.8, 1), draw, map);
}

}  // namespace
}  // namespace linepick::uvtt

namespace linepick {

ReadResult read_uvtt(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  return uvtt::read_map(bytes, options, map);
}

}  // namespace linepick
