#include <linepick/plot/plot.hpp>

#include <charconv>
#include <map>
#include <set>

#include <linepick/edit/styling/dashing.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

void break_layers_into_dashes(Drawing& drawing, std::span<const LayerId> layers) {
  std::vector<SegmentId> ids;
  for (const LayerId layer : layers)
    std::ranges::copy(drawing.ids_in(drawing.layer_range(layer)), std::back_inserter(ids));
  Edit edit = break_into_dashes(drawing, ids);
  drawing.exchange(edit);
}

// Returns the number from 1 to 99 that is the first word of the layer's name. A sublayer that has
// none takes its parent's.
std::optional<std::size_t> number_of_layer(const Drawing& drawing, std::size_t layer) {
  const std::string_view name = drawing.layer(layer).name;
  const std::string_view word = name.substr(0, name.find(' '));
  std::size_t number = 0;
  const char* const end = std::from_chars(word.begin(), word.end(), number).ptr;
  if (end == word.end() && number >= 1 && number <= 99) return number;
  const auto parent = parent_layer(drawing, layer);
  return parent ? number_of_layer(drawing, *parent) : std::nullopt;
}

// `pen_indices` holds the index in `pens` of each pen that has been seen so far.
void add_pens(const Drawing& drawing, LayerId layer, std::map<PenKey, std::size_t>& pen_indices,
              std::vector<PenWork>& pens) {
  const IndexRange all = drawing.layer_range(layer);
  for (std::size_t position = all.first; position < all.last; ++position) {
    const SegmentId id = drawing.paint_order()[position];
    const Color color = drawing[id].style.color;
    if (color.alpha == 0) continue;
    const auto [index, is_new] = pen_indices.try_emplace(pen_of(drawing, drawing[id]), pens.size());
    if (is_new) pens.push_back({layer, with_alpha(color, 255)});
    std::vector<IndexRange>& strokes = pens[index->second].strokes;
    if (is_new || strokes.back().last != position || starts_path(drawing[id], id))
      strokes.push_back({position, position});
    ++strokes.back().last;
  }
}

Transform machine_frame(const Drawing& drawing) {
  const Properties& properties = drawing.properties();
  const Box box = properties.page ? properties.page->box()
                                  : bounds_of_centre_lines(drawing, drawing.paint_order());
  const Point corner =
      box.empty() ? Point{} : Point{box.min.x, properties.y_up ? box.min.y : box.max.y};
  const double scale = millimetres_in(properties.unit);
  return Transform::scaling(scale, properties.y_up ? scale : -scale) *
         Transform::translation(-corner);
}

}  // namespace

bool has_lines(const Drawing& drawing, LayerId layer) {
  return std::ranges::any_of(drawing.ids_in(drawing.layer_range(layer)),
                             [&](SegmentId id) { return !is_boundary(drawing, id); });
}

std::vector<LayerId> shown_layers(const Drawing& drawing) {
  std::vector<LayerId> layers;
  for (LayerId id = 0; const Layer& layer : drawing.properties().layers) {
    if (layer.visible && drawing.layer_range(id).size() > 0) layers.push_back(id);
    ++id;
  }
  return layers;
}

std::vector<LayerId> layers_to_plot(const Drawing& drawing) {
  std::vector<LayerId> layers = shown_layers(drawing);
  std::erase_if(layers, [&](LayerId layer) {
    return !is_output(drawing, layer) || !has_lines(drawing, layer);
  });
  return layers;
}

Plot plot_of(Drawing drawing, std::span<const LayerId> layers, bool one_file_a_layer) {
  drawing = lines_only(std::move(drawing));
  Plot plot{machine_frame(drawing), std::move(drawing), {}};
  if (plot.drawing.strokes() != nullptr) break_layers_into_dashes(plot.drawing, layers);
  std::map<PenKey, std::size_t> pen_indices;
  for (const LayerId layer : layers) {
    if (one_file_a_layer) pen_indices.clear();
    add_pens(plot.drawing, layer, pen_indices, plot.pens);
  }
  return plot;
}

std::vector<std::size_t> pen_numbers(const Drawing& drawing, std::span<const PenWork> pens,
                                     const Machine& machine) {
  std::vector<std::size_t> numbers(pens.size());
  for (std::size_t i = 0; i < pens.size() && machine.language->selects_pens; ++i)
    numbers[i] = number_of_layer(drawing, pens[i].layer).value_or(0);
  const std::set<std::size_t> taken(numbers.begin(), numbers.end());
  // A 0 marks a pen that has no number yet.
  for (std::size_t next = 1; std::size_t& number : numbers) {
    if (number != 0) continue;
    while (taken.contains(next)) ++next;
    number = next++;
  }
  return numbers;
}

}  // namespace linepick::plot
