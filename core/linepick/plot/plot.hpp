// Arranges a drawing as a plotter takes it: pen by pen, and stroke by stroke. Each colour of each
// layer has a *pen* of its own, and a *stroke* is what a pen draws between two lifts. The machine
// files and the editor's animated preview, the Plot view, are both made from this, so they agree.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/transform.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/plot/machine/machine.hpp>

namespace linepick::plot {

// Everything that one pen draws.
struct PenWork {
  LayerId layer = 0;  // the lowest, if unnamed layers share the pen
  Color color{};
  std::vector<IndexRange> strokes{};  // ranges of the paint order
};

struct Plot {
  // Maps the drawing to millimetres with y up, from the page's bottom left corner. With no page,
  // the origin is the corner of the lines of all layers, so that files of single layers line up.
  Transform frame;
  Drawing drawing;            // the lines only, with each dash turned into a line of its own
  std::vector<PenWork> pens;  // by layer, and then by each colour's first use

  // Returns the scale of `frame`, which is the same along both axes.
  double mm_per_unit() const { return frame.x_axis.x; }
};

// Whether the layer has any segment that does more than bound a fill.
bool has_lines(const Drawing& drawing, LayerId layer);

// Returns the layers that are visible and not empty.
std::vector<LayerId> shown_layers(const Drawing& drawing);

// Returns those of `shown_layers` that have lines and are sent to the machine.
std::vector<LayerId> layers_to_plot(const Drawing& drawing);

// Fully transparent lines are left out. Layers that stand for unnamed SVG groups share one pen for
// each colour, unless each layer is to have a file of its own. Throws an Error if there would be
// too many dashes.
Plot plot_of(Drawing drawing, std::span<const LayerId> layers, bool one_file_a_layer = false);

// Returns the number of each pen. For HPGL, a layer's name may start with its pen's number, and the
// other pens take the numbers that are left.
std::vector<std::size_t> pen_numbers(const Drawing& drawing, std::span<const PenWork> pens,
                                     const Machine& machine);

}  // namespace linepick::plot
