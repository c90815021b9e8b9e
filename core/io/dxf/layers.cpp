#include <linepick/io/dxf/layers.hpp>

#include <linepick/io/dxf/pens.hpp>

namespace linepick::dxf {
namespace {

constexpr int color_by_block = 0;
constexpr int color_by_layer = 256;
constexpr int lineweight_by_layer = -1;
constexpr int lineweight_by_block = -2;
constexpr int opacity_by_block = 0x01000000;
constexpr int own_opacity = 0x02000000;

constexpr std::uint8_t byte_of(int value, int shift) {
  return static_cast<std::uint8_t>(value >> shift);
}

// A true colour comes before the index.
Color own_color(const Record& record, int index) {
  const Tag* tag = record.find(420);
  if (tag == nullptr) return indexed_color(index >= 1 && index <= 255 ? index : 7);
  const int rgb = tag->integer();
  return {byte_of(rgb, 16), byte_of(rgb, 8), byte_of(rgb, 0)};
}

// A layer keeps its opacity in extended data.
std::uint8_t opacity_of_layer(const Record& layer) {
  for (std::size_t i = 1; i < layer.tags.size(); ++i) {
    if (layer.tags[i].code != 1071 || detail::trim(layer.tags[i - 1].bytes) != "AcCmTransparency")
      continue;
    const int opacity = layer.tags[i].integer();
    if ((opacity & own_opacity) != 0) return byte_of(opacity, 0);
  }
  return 255;
}

}  // namespace

Layers::Layers(const Contents& contents, DrawingBuilder& builder)
    : contents_(contents), builder_(builder) {
  constexpr int frozen = 1;
  constexpr int locked = 4;
  for (const Record& record : contents.layers) {
    FileLayer& entry = named(record.text(2, "0"));
    if (entry.id) continue;
    const int index = record.integer(62, 7);
    entry.frozen = (record.integer(70) & frozen) != 0;
    entry.layer.visible = index >= 0 && !entry.frozen;
    entry.layer.locked = (record.integer(70) & locked) != 0;
    entry.look = {
        faded(own_color(record, std::abs(std::max(index, -256))), opacity_of_layer(record)),
        std::max(record.integer(370), 0), is_dashed(record.text(6))};

    // Every file has these two, so they only count if something is on them.
    const std::string key = contents.key_of(record.text(2, "0"));
    if (contents.used_layers.contains(key) || (key != "0" && key != "defpoints")) id_for({&entry});
  }
}

FileLayer& Layers::named(std::string_view bytes) {
  FileLayer*& known = by_bytes_[bytes];
  if (known == nullptr)
    known = &by_key_.try_emplace(contents_.key_of(bytes), FileLayer{{contents_.name_of(bytes)}})
                 .first->second;
  return *known;
}

bool Layers::is_dashed(std::string_view linetype) const {
  return contents_.dashed_linetypes.contains(contents_.key_of(linetype));
}

Placement Layers::place(const Record& entity, const Placement& insert) {
  // In a block, layer 0 stands for the layer that the block is inserted on.
  const std::string_view name = entity.text(8, "0");
  FileLayer& layer = name == "0" && insert.layer != nullptr ? *insert.layer : named(name);
  Placement placed{&layer, layer.look, insert.hidden_by};
  if (placed.hidden_by == nullptr && layer.frozen) placed.hidden_by = &layer;
  if (placed.hidden_by == nullptr && entity.integer(60) == 1) placed.hidden_by = &invisible_;

  Look& look = placed.look;
  const int index = entity.integer(62, color_by_layer);
  if (index == color_by_block) look.color = insert.look.color;
  if ((index != color_by_block && index != color_by_layer) || entity.find(420) != nullptr)
    look.color = own_color(entity, index);

  const int opacity = entity.integer(440);
  look.color.alpha = opacity == opacity_by_block ? insert.look.color.alpha : layer.look.color.alpha;
  if ((opacity & own_opacity) != 0) look.color.alpha = byte_of(opacity, 0);

  const int lineweight = entity.integer(370, lineweight_by_layer);
  if (lineweight != lineweight_by_layer)
    look.lineweight =
        lineweight == lineweight_by_block ? insert.look.lineweight : std::max(lineweight, 0);

  const std::string_view linetype = entity.text(6, "ByLayer");
  if (!detail::same_ignoring_case(linetype, "ByLayer"))
    look.dashed =
        detail::same_ignoring_case(linetype, "ByBlock") ? insert.look.dashed : is_dashed(linetype);
  return placed;
}

LayerId Layers::id_for(const Placement& placement) {
  const bool hidden_from_outside = placement.hidden_by != nullptr && placement.layer->layer.visible;
  FileLayer& entry = hidden_from_outside ? *placement.hidden_by : *placement.layer;
  if (!entry.id) entry.id = builder_.add_layer(entry.layer);
  return *entry.id;
}

}  // namespace linepick::dxf
