// A DXF file's layers, and how an entity gets its look from them and from the block around it.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/importing/importer.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {

struct Look {
  Color color{};
  int lineweight = 0;
  std::string_view linetype{};
  const Linetype* pattern = &solid;  // null if the file does not define it

  static inline const Linetype solid;
};

struct FileLayer {
  Layer layer;
  Look look{};  // what ByLayer stands for
  LayerSite site{};
  std::optional<LayerId> id{};  // absent until the layer is added to the drawing

  CadLayer cad() const { return layer.source.cad.value_or(CadLayer{}); }
};

// Where an entity goes and how it looks. That of an INSERT is handed down to its block.
struct Placement {
  FileLayer* layer = nullptr;  // null around the model's own entities
  Look look{};
  FileLayer* hidden_by = nullptr;
  CadPen pen{};
};

// What the record says, over `pen`.
CadPen pen_of(const Record& record, CadPen pen = {});
std::uint8_t opacity_of_layer(const Record& layer);
// Absent if it goes by its layer or its block.
std::optional<std::uint8_t> own_opacity_of(const Record& entity);

class Layers {
 public:
  // Adds the table's layers to the drawing, in its order.
  Layers(const Contents& contents, Importer& importer);

  Placement place(const Record& entity, const Placement& insert);
  LayerId id_for(const Placement& placement);

  FileLayer& named(std::string_view bytes);

 private:
  const Contents& contents_;
  Importer& importer_;
  std::map<std::string, FileLayer> by_key_;
  std::map<std::string_view, FileLayer*> by_bytes_;  // spares decoding a name for each entity
  FileLayer invisible_{.layer = {"Hidden", false}, .site = {LayerSite::Kind::hidden}};
};

}  // namespace linepick::dxf
