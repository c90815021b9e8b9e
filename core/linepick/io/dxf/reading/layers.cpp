#include <linepick/io/dxf/reading/layers.hpp>

#include <algorithm>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>

namespace linepick::dxf {
namespace {

constexpr int color_by_block = 0;
constexpr int lineweight_by_block = -2;

}  // namespace

// A negative colour index (group 62) only means that a layer is off, and the bound of -999 keeps
// `abs` from overflowing. The lowest lineweight (370) is -3, which means Default.
CadPen pen_of(const Record& record, CadPen pen) {
  const int index = std::abs(std::max(record.integer(62, pen.color_index), -999));
  pen.color_index = index <= CadPen::color_by_layer ? index : 7;
  if (const Tag* rgb = record.find(420)) pen.true_color = rgb->integer() & 0xFFFFFF;
  pen.lineweight = std::clamp(record.integer(370, pen.lineweight), -3, INT16_MAX);
  pen.is_point = record.type == "point";
  return pen;
}

// A layer keeps its opacity in extended data.
std::uint8_t opacity_of_layer(const Record& layer) {
  for (std::size_t i = 1; i < layer.tags.size(); ++i) {
    if (layer.tags[i].code != 1071 || trim(layer.tags[i - 1].bytes) != "AcCmTransparency") continue;
    const int opacity = layer.tags[i].integer();
    if ((opacity & explicit_opacity_flag) != 0) return static_cast<std::uint8_t>(opacity);
  }
  return 255;
}

std::optional<std::uint8_t> own_opacity_of(const Record& entity) {
  const int opacity = entity.integer(440);
  if ((opacity & explicit_opacity_flag) == 0) return std::nullopt;
  return static_cast<std::uint8_t>(opacity);
}

LayerResolver::LayerResolver(const Contents& contents, Importer& importer,
                             const std::set<std::string>& lowered)
    : contents_(contents), importer_(importer) {
  std::vector<FileLayer*> kept;
  for (const Record& record : contents.layers) {
    FileLayer& entry = named(record.text(2, "0"));
    if (entry.location.kind == LayerLocation::Kind::stated) continue;
    const CadLayer cad{pen_of(record, entry.cad().pen),
                       (record.integer(70) & frozen_layer_flag) != 0, record.integer(62) < 0};
    entry.layer.source.cad = cad;
    const OwnData own = own_data_of(record);
    entry.layer.is_a_wall = own.is_a_wall;
    entry.layer.output = own.output;
    // Group 290 is the plot flag. It matters only if the layer's name does not already say that the
    // layer is not for plotting.
    if (!own.output && record.integer(290, 1) == 0 && is_output_by_name(entry.layer.name))
      entry.layer.output = false;
    entry.location = {LayerLocation::Kind::stated, record.begin};
    entry.layer.visible = !cad.off && !cad.frozen;
    entry.layer.locked = (record.integer(70) & locked_layer_flag) != 0;
    entry.style = {with_alpha(color_of({}, cad.pen), opacity_of_layer(record)),
                   std::max(cad.pen.lineweight, 0), record.text(6),
                   contents.linetype_named(record.text(6))};
    // Every file has the two reserved layers, 0 and Defpoints, so they are kept only if something
    // is on them.
    const std::string key = contents.key_of(record.text(2, "0"));
    if (contents.used_layers.contains(key) || !is_reserved_layer(key)) {
      kept.push_back(&entry);
    } else if (cad.pen != CadLayer{}.pen || !entry.layer.editable()) {
      importer.losses.add(Loss::settings);
    }
  }
  std::ranges::stable_partition(
      kept, [&](const FileLayer* entry) { return lowered.contains(entry->layer.name); });
  for (FileLayer* const entry : kept) id_for({entry});  // adds the layer to the drawing
}

FileLayer& LayerResolver::named(std::string_view bytes) {
  FileLayer*& known = by_bytes_[bytes];
  if (known == nullptr)
    known = &by_key_.try_emplace(contents_.key_of(bytes), FileLayer{{contents_.to_text(bytes)}})
                 .first->second;
  return *known;
}

ResolvedEntity LayerResolver::resolve(const Record& entity, const ResolvedEntity& insert) {
  // In a block, layer 0 stands for the layer that the block is inserted on.
  const std::string_view name = entity.text(8, "0");
  FileLayer& layer = name == "0" && insert.layer != nullptr ? *insert.layer : named(name);
  ResolvedEntity resolved{&layer, layer.style, insert.hidden_by, pen_of(entity, {})};
  if (resolved.hidden_by == nullptr && layer.cad().frozen) resolved.hidden_by = &layer;
  if (resolved.hidden_by == nullptr && entity.integer(60) == 1) resolved.hidden_by = &invisible_;

  ResolvedStyle& style = resolved.style;
  const CadPen& pen = resolved.pen;
  style.color = pen.color_index == color_by_block && !pen.true_color
                    ? insert.style.color
                    : color_of(pen, layer.cad().pen);
  style.color.alpha = own_opacity_of(entity).value_or(
      entity.integer(440) == opacity_by_block ? insert.style.color.alpha : layer.style.color.alpha);

  if (pen.lineweight != CadPen::lineweight_by_layer)
    style.lineweight = pen.lineweight == lineweight_by_block ? insert.style.lineweight
                                                             : std::max(pen.lineweight, 0);
  const std::string_view linetype = entity.text(6, "ByLayer");
  if (same_ignoring_case(linetype, "ByLayer")) return resolved;
  const bool is_by_block = same_ignoring_case(linetype, "ByBlock");
  style.pattern = is_by_block ? insert.style.pattern : contents_.linetype_named(linetype);
  style.linetype = is_by_block ? insert.style.linetype : linetype;
  return resolved;
}

LayerId LayerResolver::id_for(const ResolvedEntity& resolved) {
  // A hidden entity whose own layer is visible goes on the layer that hides it.
  const bool hidden_from_outside = resolved.hidden_by != nullptr && resolved.layer->layer.visible;
  FileLayer& entry = hidden_from_outside ? *resolved.hidden_by : *resolved.layer;
  if (!entry.id) {
    entry.layer.source.cad = entry.cad();
    entry.id = importer_.add_layer(entry.layer, entry.location);
  }
  if (&entry == &invisible_) importer_.losses.add(Loss::hidden_objects);
  return *entry.id;
}

}  // namespace linepick::dxf
