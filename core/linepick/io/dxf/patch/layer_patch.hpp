// Makes a drawing's changes to its layers in the table, and in all that names them.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>

namespace linepick::dxf {

void patch_layers(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                  PatchResult& patched);

}  // namespace linepick::dxf
