// What a drawing's file said beyond its lines and its properties, kept so that a save can say it
// again. `Segment` and `Layer` are released and gain no members, so this is a table beside them.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/unit.hpp>

namespace linepick::detail {

// A look in DXF's own terms. Plot styles and cutting operations go by these, and not by the colour
// and the width that they come to.
struct CadPen {
  static constexpr int color_by_layer = 256;
  static constexpr int lineweight_by_layer = -1;

  int color_index = color_by_layer;
  std::optional<int> true_color{};  // 0xRRGGBB
  int lineweight = lineweight_by_layer;
  bool is_point = false;  // the dot was a POINT

  friend bool operator==(const CadPen&, const CadPen&) = default;
};

struct CadLayer {
  CadPen pen{.color_index = 7, .lineweight = -3};
  // The two ways in which a layer that is not visible may be hidden.
  bool frozen = false;
  bool off = false;
  bool plots = true;

  friend bool operator==(const CadLayer&, const CadLayer&) = default;
};

struct LayerDetails {
  // A sublayer lies inside the nearest layer below it that is less deep.
  std::size_t depth = 0;
  std::optional<CadLayer> cad{};

  friend bool operator==(const LayerDetails&, const LayerDetails&) = default;
};

// How far the unit that a drawing was read in can be trusted.
struct SizeEvidence {
  bool certain = false;         // linepick wrote it, or a person has said so
  Unit suggested = Unit::none;  // by a file that states none
  std::optional<double> dpi{};  // what px were read at, if the size depends on that

  Unit likely_unit(Unit stated) const { return stated == Unit::none ? suggested : stated; }
};

class Details {
 public:
  std::vector<LayerDetails> layers;  // by id. Those on top may be missing.
  SizeEvidence size;

  LayerDetails layer(std::size_t id) const {
    return id < layers.size() ? layers[id] : LayerDetails{};
  }
  void set_layer(std::size_t id, const LayerDetails& details);
  // One past the last of the layer's sublayers, and theirs.
  std::size_t family_end(std::size_t id) const;
  std::optional<std::size_t> parent_of(std::size_t id) const;

  // As the segment was read. It may have been restyled since, so check before use.
  CadPen pen_of(SegmentId id) const;
  // For the segments from `first` on. Calls must come in rising order.
  void use_pen_from(SegmentId first, const CadPen& pen);

 private:
  std::vector<std::pair<SegmentId, CadPen>> pens_;
};

}  // namespace linepick::detail
