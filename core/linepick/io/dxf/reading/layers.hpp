// A DXF file's layers, and how an entity gets its look from them and from the block around it.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/importing/importer.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {

struct ResolvedStyle {
  Color color{};
  int lineweight = 0;
  std::string_view linetype{};
  const Linetype* pattern = &solid;  // null if the file does not define it

  static inline const Linetype solid;
};

struct FileLayer {
  Layer layer;
  ResolvedStyle style{};  // what ByLayer stands for
  LayerSite site{};
  std::optional<LayerId> id{};  // absent until the layer is added to the drawing

  CadLayer cad() const { return layer.source.cad.value_or(CadLayer{}); }
};

// Where an entity goes and how it looks. That of an INSERT is handed down to its block.
struct ResolvedEntity {
  FileLayer* layer = nullptr;  // null around the model's own entities
  ResolvedStyle style{};
  FileLayer* hidden_by = nullptr;
  CadPen pen{};
};

// What the record says, over `pen`.
CadPen pen_of(const Record& record, CadPen pen = {});
std::uint8_t opacity_of_layer(const Record& layer);
// Absent if it goes by its layer or its block.
std::optional<std::uint8_t> own_opacity_of(const Record& entity);

class LayerResolver {
 public:
  // Adds the table's layers to the drawing, in its order.
  LayerResolver(const Contents& contents, Importer& importer);

  ResolvedEntity resolve(const Record& entity, const ResolvedEntity& insert);
  LayerId id_for(const ResolvedEntity& resolved);

  FileLayer& named(std::string_view bytes);

 private:
  const Contents& contents_;
  Importer& importer_;
  std::map<std::string, FileLayer> by_key_;
  std::map<std::string_view, FileLayer*> by_bytes_;  // spares decoding a name for each entity
  FileLayer invisible_{.layer = {"Hidden", false}, .site = {LayerSite::Kind::hidden}};
};

}  // namespace linepick::dxf
