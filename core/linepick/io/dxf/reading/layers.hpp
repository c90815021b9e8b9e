// Reads a DXF file's layers, and resolves each entity's layer, colour, lineweight and linetype.
// Each of the last three may be explicit, ByLayer, or ByBlock, which means that of the enclosing
// INSERT. A *pen* is the colour and lineweight as the file's own numbers state them.
#pragma once

#include <set>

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
  LayerLocation location{};
  std::optional<LayerId> id{};  // absent until the layer is added to the drawing

  CadLayer cad() const { return layer.source.cad.value_or(CadLayer{}); }
};

// An entity's layer and style, with ByLayer and ByBlock resolved.
struct ResolvedEntity {
  FileLayer* layer = nullptr;  // null only in the default value that model space inherits
  ResolvedStyle style{};
  // A frozen layer hides everything that is inserted on it, even entities on other layers. A layer
  // that is only off hides just its own. This is the frozen layer that hides the entity, or
  // `LayerResolver::invisible_`, or null if neither does.
  FileLayer* hidden_by = nullptr;
  // The pen as the entity states it.
  CadPen pen{};
};

// Returns the record's pen. `pen` supplies what the record does not state.
CadPen pen_of(const Record& record, CadPen pen = {});
std::uint8_t opacity_of_layer(const Record& layer);
// Returns nothing if the opacity is ByLayer or ByBlock.
std::optional<std::uint8_t> own_opacity_of(const Record& entity);

class LayerResolver {
 public:
  // Adds the layers of the LAYER table to the drawing, in the table's order, except that the
  // `lowered` ones come first.
  LayerResolver(const Contents& contents, Importer& importer,
                const std::set<std::string>& lowered = {});

  // `insert` is the enclosing INSERT, or a default value in model space.
  ResolvedEntity resolve(const Record& entity, const ResolvedEntity& insert);
  // Returns the drawing's layer for the entity, and adds it to the drawing if necessary.
  LayerId id_for(const ResolvedEntity& resolved);

  // An entity may name a layer that the table lacks, which is then created.
  FileLayer& named(std::string_view bytes);

 private:
  const Contents& contents_;
  Importer& importer_;
  std::map<std::string, FileLayer> by_key_;
  std::map<std::string_view, FileLayer*> by_bytes_;  // avoids decoding a name for each entity
  // The layer for entities that have their own invisibility flag (group 60) set.
  FileLayer invisible_{.layer = {"Hidden", false}, .location = {LayerLocation::Kind::hidden}};
};

}  // namespace linepick::dxf
