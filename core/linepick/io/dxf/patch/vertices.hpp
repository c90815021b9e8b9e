// Gives a polyline other vertices. Those that it had keep their handles and heights.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/patch/placing.hpp>

namespace linepick::dxf {

using Ids = std::span<const SegmentId>;

// As many lines as one entity is to hold.
struct Figure {
  Ids ids;
  const TessellatedCurve* lone_curve = nullptr;  // if it takes an entity of its own kind
  bool closed = false;
  // For a polyline that has widths of its own: the one that a vertex with none is read with.
  std::optional<double> width_of_pen{};
};

// A polyline holds any other curve as its chords.
bool takes_a_bulge(const Curve& curve);

struct Widths {
  double start = 0;
  double end = 0;

  friend bool operator==(Widths, Widths) = default;
};

// A polyline's vertices, each as a record or as the tags that would be one, and the line that each
// began when the file was read.
class OldVertices {
 public:
  OldVertices() = default;
  OldVertices(const Compound& polyline, std::vector<std::pair<SegmentId, LineView>> lines);

  // What a line can keep. The vertices are null if it has none.
  struct Share {
    const Entity* start = nullptr;
    const Entity* end = nullptr;
    std::optional<Widths> widths{};  // if it had any
  };

  Share share_of(const Drawing& drawing, SegmentId id) const;
  bool any_is_wide() const;

 private:
  std::vector<Entity> vertices_;
  std::vector<Widths> widths_;
  std::vector<std::pair<SegmentId, LineView>> lines_;
};

void set_vertices(Compound& polyline, const Figure& figure, const OldVertices& old,
                  const Drawing& drawing, const Placing& placing, PatchedFile& file);

}  // namespace linepick::dxf
