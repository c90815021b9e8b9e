// A drawing as a plotter takes it: pen by pen, and stroke by stroke.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/transform.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/plot/machine/machine.hpp>

namespace linepick::plot {

// What is drawn in one colour of one layer.
struct PenWork {
  LayerId layer = 0;  // the lowest, if unnamed layers share the pen
  Color color{};
  std::vector<IndexRange> strokes{};  // of the paint order. The pen lifts after each.
};

struct Plot {
  // Into mm with y up, from the page's bottom left corner. With no page it is from that of the
  // lines of all layers, so that files of single layers line up.
  Transform frame;
  Drawing drawing;            // with its dashes made real lines
  std::vector<PenWork> pens;  // layer by layer, and then as their colours first come
};

// Those that show, and have lines.
std::vector<LayerId> shown_layers(const Drawing& drawing);

// Of those, the ones that are sent to the machine.
std::vector<LayerId> layers_to_plot(const Drawing& drawing);

// Lines that are wholly clear are left out. Unnamed layers share their pens, unless each layer is
// to have a file of its own. Throws an Error if there would be too many dashes.
Plot plot_of(Drawing drawing, std::span<const LayerId> layers, bool one_file_a_layer = false);

// The number of each. For HPGL a layer's name may start with one, and the other pens take those
// that are left.
std::vector<std::size_t> pen_numbers(const Drawing& drawing, std::span<const PenWork> pens,
                                     const Machine& machine);

}  // namespace linepick::plot
